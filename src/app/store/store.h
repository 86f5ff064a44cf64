// All that the player has made: settings, scores, records and games. Only the player deletes or
// replaces any of it. When writing fails they are told once and play on, and it is tried again
// until it works.
#ifndef LANDER_APP_STORE_STORE_H
#define LANDER_APP_STORE_STORE_H

#include "app/store/catalogue.h"
#include "app/store/record_store.h"
#include "app/store/score_store.h"
#include "app/store/settings_store.h"

typedef struct {
    store_io io;
    settings_store settings;
    score_store scores;
    record_store records;
    catalogue games;
    uint32_t since_retry; // microseconds
    bool is_failing;      // and the player has been told
} store;

// `kept` must be zeroed.
void store_open(store *kept, const app_host *host, notices *board);

// Call for each frame.
void store_advance(store *kept, uint32_t microseconds);

// Deletes the catalogue's selected game.
void store_delete_selected(store *kept);

// Keeps a friend's finished run among the games. False if it was there already.
bool store_keep_rival(store *kept, const tape *run);

// Has a last try at what is owed.
void store_close(store *kept);

#endif
