// One game in storage: its name, its text, its journal, and whose it is.
#ifndef LANDER_STORE_STORED_GAME_H
#define LANDER_STORE_STORED_GAME_H

#include "replay/replay.h"
#include "store/io.h"
#include "store/scores.h"

// One game in storage: its name, its text and its journal.

// The names of stored games, such as "000123-2030-01-31.replay": a count, and the player's date.

// The count in a name, or 0 if the app cannot have chosen it. Files that a player has renamed, or
// has put in the folder, are never written to.
int64_t game_name_count(const char *name);

// The length of a name up to its tag or its extension.
size_t game_name_stem(const char *name);

// The name with a tag, as in "000123-2030-01-31-1a2b3c4d.replay", for when another game may have
// the plain one.
void game_name_tagged(char *out, size_t capacity, const char *plain, uint32_t tag);

// Claims a name that has never been used, even by a game that has since been renamed or deleted.
// While the count cannot be stored another copy may come to the same, so the flight tags it.
void game_name_claim_new(store_io *io, const score_list *scores, uint32_t flight,
                         char name[REPLAY_NAME_SIZE]);

// The last count given, or 0. It is raised so that it never falls back to that of a game that was.
int64_t game_count_read(store_io *io);
void game_count_raise(store_io *io, int64_t count);

// The text of one stored game.

// What the store knows of a game besides its replay, and keeps in comments after the first line.
typedef struct {
    uint32_t flight;            // its number among the player's own games, or 0
    int32_t day;                // on which a daily course was begun, in UTC; 0 if it is not known
    char rival[FILE_NAME_SIZE]; // the stored run that it was raced against, or ""
} game_notes;

// The start of a text is enough.
game_notes game_notes_read(slice text);

// Adds the whole of a game's text.
void stored_game_write(buffer *out, const game_replay *replay, const game_notes *notes,
                       bool is_finished);

// Zero it first, and free it whether or not it loads.
typedef struct {
    buffer text;
    game_replay replay; // after CAUSE_MALFORMED, all that comes before the bad line
    game_notes notes;
    bool is_torn; // the writing of its last line was cut off, and that line is left out
    lander_replay_reader reader;
    size_t unread; // bytes at the end of the text
} stored_game;

enum { BYTES_EACH_FRAME = 512 << 10 }; // some 5 ms of reading

bool stored_game_load(stored_game *game, store_io *io, const char *name, fault *why);

// The same, but it reads no more than a frame may, and fails with CAUSE_PENDING if some is left.
// Then it must be called again, and `game` must stay where it is.
bool stored_game_load_part(stored_game *game, store_io *io, const char *name, fault *why);

static inline bool stored_game_is_part_read(const stored_game *game) {
    return game->unread > 0;
}

// Whether its file has been written to since it was loaded.
bool stored_game_has_changed(const stored_game *game, store_io *io, const char *name);

// Leaves it as if zeroed.
void stored_game_free(stored_game *game);

// Whether a line is a result, with all of its fields.
bool stored_line_is_result(slice line);

// A game's journal in storage. It goes by the name that the game's first replay has, or would have.

// Adds the replay's inputs from a tick on.
void journal_file_add_inputs(store_io *io, const char *game, game_replay *replay,
                             uint32_t first_tick);
void journal_file_add_replay(store_io *io, const char *game, const char *name);

// Adds nothing if there is none.
void journal_file_read(store_io *io, const char *game, buffer *text);

// Which games are the player's own: those that this store wrote, or received from a backup.
//
// A flight is one game from its start, however often it is rewound, copied or continued. It has a
// random number, which stands in each of its replays and in a list that only grows. A replay from
// before flights had numbers is listed by its name.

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
