// One game being played: its past, its assist, and its recording.
#ifndef LANDER_APP_ACTIVITIES_SESSION_H
#define LANDER_APP_ACTIVITIES_SESSION_H

#include "app/activities/seat.h"
#include "store/autosave.h"
#include "store/store.h"

// What happened in each tick of a game, for its statistics and its route. It rewinds with the game.

// The totals are of the whole game up to this tick.
typedef struct {
    uint16_t x, z; // in 1/256 of a tile, wrapping as the world does
    bool is_fresh; // the ship has not flown here, but was put here
    bool is_crash, is_airborne, is_wreck;
    int32_t leg;               // of a course: the steps that have been met
    int32_t penalty;           // that has been added to its time
    int32_t island;            // in Invasion
    float distance, top_speed; // in tiles, and in tiles a tick
    int32_t shots, hits, landings;
} track_point;

// Zeroed, it is empty.
typedef struct {
    buffer entries;
} flight_track;

uint32_t track_length(const flight_track *track);

// A zeroed entry, past the end.
track_point track_at(const flight_track *track, uint32_t index);

static inline track_point track_totals(const flight_track *track) {
    return track_at(track, track_length(track) - 1);
}

// A game that is being run from its start to its replay's end, a frame's worth at a time, so that
// it can be played on. Its checks are tested on the way. Zero it first.
typedef struct {
    game_timeline timeline; // it stands at the start until all has been run
    flight_track track;
    bool has_begun;
    replay_verifier verifier;
} game_past;

// Takes the replay over, in place of any before it.
void past_begin(game_past *past, game_replay replay);

// Returns true once all has been run.
bool past_advance(game_past *past);

// From 0 to 1.
float past_progress(const game_past *past);

void past_free(game_past *past);

typedef enum {
    KEEP_NOTHING, // it began midway, from a snapshot whose past is unknown
    KEEP_REPLAY,  // it has a replay, which is not stored: a lesson
    KEEP_STORED,
} session_keeping;

typedef struct {
    player_store *store;
    player_seat *seat;
    int number; // counts the games of this run

    game_timeline timeline;
    flight_track track;
    bool is_ended; // by the player

    session_keeping keeping;
    bool has_begun;        // the ship has moved, the score has changed or a clock has started
    bool is_worth_storing; // it has begun, and has since been played on or finished here
    game_autosave autosave;
    uint32_t journaled; // the ticks that the journal is known to hold
    uint32_t sent;      // and likewise the host, unless it needs all afresh
    bool has_sent_result;
} play_session;

// Each begins a new recording. The first takes over a replay that has no ticks, and the second a
// past that has all been run.
void session_begin(play_session *session, game_replay replay, session_keeping keeping);
void session_begin_after(play_session *session, game_past *past, session_keeping keeping);
void session_begin_midway(play_session *session, lander_start start, play_terms terms,
                          const simulation *now);

// Stores the rest and lets go of the game. Harmless if none was begun.
void session_end(play_session *session);

bool session_is_finished(const play_session *session);

// The input that the next tick would get. The assist's memory is left as it is.
lander_input session_preview(const play_session *session, intent wish);

// Returns false if the game has reached the longest that a replay can be.
bool session_tick(play_session *session, intent wish, lander_input friends);

// Goes back to an earlier tick and forgets what followed. `then` is its state, or NULL.
void session_go_back(play_session *session, uint32_t tick, const simulation *then, way_back way);

// Takes back an ending that the player chose.
void session_undo_ending(play_session *session);

// Stores the game up to the present tick. Ticks do this every second.
void session_save(play_session *session);

// Adds its whole replay. False if it has none.
bool session_write_replay(play_session *session, buffer *out);

#endif
