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
void score_store_sync(score_store *store);

// Dates the entry, and returns its place as scores_add does.
int score_store_add(score_store *store, score_entry entry);

// The top of one table, or `otherwise` if that is higher.
int32_t score_store_best(const score_store *store, score_table table, int32_t otherwise);

#endif
