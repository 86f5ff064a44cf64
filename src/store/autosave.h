// The file that a game in play goes into.
//
// It grows by appending. Its inputs are replaced only after the player has rewound over them,
// and never once it has a result. After a snapshot is loaded, the game's furthest line of play
// keeps its file, and the other lines share a second one.
#ifndef LANDER_STORE_AUTOSAVE_H
#define LANDER_STORE_AUTOSAVE_H

#include "replay/timeline.h"
#include "store/store.h"

typedef enum {
    WENT_BACK_UNSEEN, // over frames that were only run ahead
    WENT_BACK_BY_REWIND,
    WENT_BACK_BY_SNAPSHOT
} way_back;

typedef struct {
    player_store *store;
    char first_name[REPLAY_NAME_SIZE]; // by which snapshots know it; "" until it has one
    char name[REPLAY_NAME_SIZE];       // the file in hand, which is claimed; "" for none
    char undone[REPLAY_NAME_SIZE];     // the file of an ending that the player has taken back
    game_notes notes;
    game_replay saved_replay; // the inputs that the file holds
    uint32_t ticks_in_common; // how many of them are known to be the game's
    placed_check last_check;  // in the file, which may be its result
    bool is_torn, has_snapshots;
    bool is_listed;                         // among the own games
    bool is_rewound_over, is_from_snapshot; // since the file was last written
    int place; // in the high scores once it is over, or 1 for a challenge's best run
} game_autosave;

// Each of these begins a recording that is zeroed, or was ended.
void autosave_begin(game_autosave *autosave, player_store *store);

// `name` must be claimed already, and `replay` is what it holds.
void autosave_begin_from_file(game_autosave *autosave, player_store *store, const char *name,
                              const game_replay *replay, bool is_torn);
void autosave_begin_from_snapshot(game_autosave *autosave, player_store *store, const char *game);

// Call when the player takes back an ending. If the game then passes through that ending to
// another, the first file goes, unless a score needs it.
void autosave_undo_ending(game_autosave *autosave);

// The name for a snapshot to know the game by.
const char *autosave_name_game(game_autosave *autosave);

void autosave_go_back(game_autosave *autosave, uint32_t tick, way_back way);

// Stores the game up to its last check. With `is_finished`, its score goes in first.
void autosave_save(game_autosave *autosave, const game_timeline *timeline, bool is_finished);

// Adds the whole text of the game, as its file would have it.
void autosave_write(game_autosave *autosave, const game_replay *replay, bool is_finished,
                    buffer *out);

void autosave_end(game_autosave *autosave);

#endif
