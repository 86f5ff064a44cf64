// One game being played: its assist, its recording, and its place in storage.
#ifndef LANDER_APP_PLAY_SESSION_H
#define LANDER_APP_PLAY_SESSION_H

#include "app/archive.h"
#include "app/pilot/assist.h"
#include "app/play/recorder.h"

// Rewinding reaches the start of the game, and this far back it also restores what the assist had
// in mind: over a minute at the highest speed.
enum { ASSIST_HISTORY = 4096 };

typedef struct {
    archive *archive;
    const app_host *host;
    int number; // counts the games of this run

    timeline line;
    assist_memory assist;
    struct {
        uint32_t tick;
        assist_memory assist;
    } history[ASSIST_HISTORY];

    recorder record;
    bool is_recorded;            // false if it began from a snapshot whose past is unknown
    bool is_kept;                // it goes into storage, which lessons do not
    bool is_closed;              // its result is stored, and that file is not touched again
    char name[REPLAY_NAME_SIZE]; // "" until it is first stored
    size_t stored, announced;    // the bytes of the text that storage, and the host, hold
    int place;                   // in the high scores, once it is over
} session;

// Takes the tape over and plays on from its end. `name` is the stored replay that this continues,
// which must be claimed already, or NULL for a new one.
void session_begin(session *game, tape from, bool is_kept, const char *name);

// Plays on from a world whose past is unknown, recording nothing.
void session_begin_adrift(session *game, lander_replay_info info, const world *now);

// Stores the rest and lets go of the game. Harmless if none was begun.
void session_end(session *game);

// The input that the next tick would get. The assist's memory is left as it is.
lander_input session_preview(const session *game, intent wish);

// Returns false if the game has reached the longest that a replay can be.
bool session_tick(session *game, intent wish);

// Goes back to an earlier tick and forgets what followed.
void session_rewind(session *game, uint32_t tick, bool mark_as_rewound);

// Stores the game up to the present tick. Ticks do this every second.
void session_save(session *game);

#endif
