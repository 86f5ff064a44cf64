// The file that a game in play goes into.
//
// It grows by appending. What it holds is replaced only after the player has rewound over that,
// and never once it has a result. After a snapshot is loaded, the game's furthest line of play
// keeps its file, and the other lines share a second one.
#ifndef LANDER_STORE_RECORDING_H
#define LANDER_STORE_RECORDING_H

#include "replay/timeline.h"
#include "store/store.h"

typedef enum {
    WENT_BACK_UNSEEN, // over frames that were only run ahead
    WENT_BACK_BY_REWIND,
    WENT_BACK_BY_SNAPSHOT
} way_back;

typedef struct {
    store *kept;
    char game[REPLAY_NAME_SIZE]; // its first name, by which snapshots know it; "" until it has one
    char name[REPLAY_NAME_SIZE]; // the file in hand, which is claimed; "" for none
    char undone[REPLAY_NAME_SIZE]; // the file of an ending that the player has taken back
    game_notes notes;
    game_replay filed; // the inputs that the file holds
    uint32_t agreed;   // how many of them are known to be the game's
    uint32_t result;   // the checksum in the file's result, if it has one
    bool is_torn, has_snapshots;
    bool is_listed;                         // among the own games
    bool is_rewound_over, is_from_snapshot; // since the file was last written
    int place; // in the high scores once it is over, or 1 for a challenge's best run
} recording;

// Each of these begins a recording that is zeroed, or was ended.
void recording_begin(recording *record, store *kept);

// `name` must be claimed already, and `stored` is what it holds.
void recording_begin_from_file(recording *record, store *kept, const char *name,
                               const stored_game *stored);
void recording_begin_from_snapshot(recording *record, store *kept, const char *game);

// Call when the player takes back an ending. If the game then passes through that ending to
// another, the first file goes, unless a score needs it.
void recording_undo_ending(recording *record);

// The name for a snapshot to know the game by.
const char *recording_name_game(recording *record);

void recording_go_back(recording *record, uint32_t tick, way_back way);

// Stores the game up to its last check. With `is_finished`, its score goes in first.
void recording_save(recording *record, const timeline *line, bool is_finished);

// Adds the whole text of the game, as its file would have it.
void recording_write(recording *record, const game_replay *replay, bool is_finished, buffer *out);

void recording_end(recording *record);

#endif
