// The high scores and their file, which is read again before each change.
#ifndef LANDER_APP_STORE_SCORE_STORE_H
#define LANDER_APP_STORE_SCORE_STORE_H

#include "app/store/scores.h"

typedef struct {
    store_io *io;
    score_list list;
    buffer unsaved; // entries that are in the list, but not yet in the file
    bool has_told;
} score_store;

// Brings the list up to date with other copies, and writes whatever could not be written before.
// False if the file may hold more than the list.
bool score_store_sync(score_store *store);

// Dates the entry, and returns its place in its table, from 1, or 0 if it has none.
int score_store_add(score_store *store, score_entry entry, uint32_t flight);

void score_store_merge(score_store *store, const score_entry *entries, int count);

// The top of one table, or `otherwise` if that is higher.
int32_t score_store_best(const score_store *store, score_table table, int32_t otherwise);

#endif
