// Finding the past of a save point in storage, and running it, a frame's worth at a time. It
// changes no game, so it can be given up at any moment.
#ifndef LANDER_APP_SNAPSHOT_PAST_SEARCH_H
#define LANDER_APP_SNAPSHOT_PAST_SEARCH_H

#include "app/snapshot/snapshot.h"
#include "replay/journal.h"

typedef enum {
    SEARCH_IDLE,
    SEARCH_FIRST_FILE,
    SEARCH_JOURNAL,
    SEARCH_OTHER_FILES, // only so that they are known when the game is next stored
    SEARCH_RUNNING,
    SEARCH_FOUND,
    SEARCH_FAILED,
} search_stage;

// Zeroed, it is idle. It must not be moved.
struct past_search {
    search_stage stage;
    stored_game stored; // the file that is being read
    bool has_first_file;
    buffer journal_text;
    journal_search journal;
    slice other_files; // the part of the journal that names those still to be read
    game_replay inputs;

    // What is found.
    game_past past;
    game_notes notes;
};

// Begins or goes on, and returns true once it has found the past or failed. Each call must be given
// the same snapshot.
bool past_search_advance(past_search *search, const app_snapshot *snapshot, player_store *store);

// Makes it idle.
void past_search_free(past_search *search);

#endif
