// Which games are the player's own: those that this store wrote, or received from a backup.
//
// A flight is one game from its start, however often it is rewound, copied or continued. It has a
// random number, which stands in each of its replays and in a list that only grows. A replay from
// before flights had numbers is listed by its name.
#ifndef LANDER_STORE_OWN_GAMES_H
#define LANDER_STORE_OWN_GAMES_H

#include "store/scores.h"

enum { MAX_OWN_GAMES_FILE = 64 << 20 };

// One line of the list, which has a flight, a flight and an ending, or a name.
typedef struct {
    uint32_t flight;
    uint32_t ending; // the checksum with which the flight entered the high scores
    char name[REPLAY_NAME_SIZE];
} own_game;

// Zeroed, it is empty.
typedef struct {
    buffer entries;  // in order
    bool has_legacy; // the games that an earlier release stored have been listed
} own_games;

// Passes over any line that it cannot read.
void own_games_read(own_games *list, slice text);
void own_games_write(const own_games *list, buffer *out);

// Fills an empty list from storage, where it first lists any games that an earlier release left.
// False if the list may lack some.
bool own_games_load(own_games *list, store_io *io);

size_t own_games_count(const own_games *list);
own_game *own_games_nth(const own_games *list, size_t index);

// `flight` is what the replay of that name states, or 0.
bool own_games_include(const own_games *list, uint32_t flight, const char *name);

// 0 if it is not known.
uint32_t own_games_flight_ending_in(const own_games *list, uint32_t checksum);

// Stores those of the entries that are not stored yet.
void own_games_add(store_io *io, const own_game *entries, size_t count);

#endif
