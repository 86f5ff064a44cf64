// All that the player has made: settings, scores, records and games. Only the player deletes or
// replaces any of it. When writing fails they are told once and play on, and it is tried again
// until it works.
#ifndef LANDER_STORE_STORE_H
#define LANDER_STORE_STORE_H

#include "store/catalogue.h"
#include "store/courses.h"
#include "store/known_files.h"
#include "store/records.h"
#include "store/scores.h"
#include "store/settings_store.h"
#include "store/shape_store.h"

typedef struct {
    store_io io;
    settings_store settings;
    score_store scores;
    record_store records;
    catalogue games;
    course_store courses;
    shape_store shapes;
    known_files known;
    uint32_t since_retry; // microseconds
    uint32_t flights_begun;
    bool has_sought_legacy;
    char warning[NOTICE_SIZE]; // what the player was told when writing failed, until it works
} player_store;

// `store` must be zeroed.
void store_open(player_store *store, const app_host *host, notice_queue *notices);

// Call for each frame.
void store_advance(player_store *store, uint32_t microseconds);

// Writes what is owed now, and not at the next interval.
void store_retry(player_store *store);

// Whether anything would be lost if the program ended.
bool store_is_unsaved(const player_store *store);

// Takes in all that another copy has stored.
void store_reload(player_store *store);

// Whether the game with these notes, stored under this name, is the player's own.
bool store_owns(player_store *store, const game_notes *notes, const char *name);

// Keeps a friend's run, which ends in `checksum`, among the games, and gives its name. False if it
// was there already.
bool store_keep_rival(player_store *store, const game_replay *run, uint32_t checksum,
                      char name[FILE_NAME_SIZE]);

// Has a last try at what is owed.
void store_close(player_store *store);

#endif
