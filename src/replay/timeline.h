// Running a replay: to any tick, and against its own checksums.
#ifndef LANDER_REPLAY_TIMELINE_H
#define LANDER_REPLAY_TIMELINE_H

#include "modes/simulation.h"
#include "replay/replay.h"

// A game together with its past, so that it can be taken to any tick. It keeps a copy of the
// state at intervals, and runs forward from the nearest.

// When the copies run out, every second one is dropped, so they never take more than 17 MB.
enum { MAX_KEYFRAMES = 128 };

// The most that a frame runs of a long game. With their checks they take some 10 ms.
enum { TICKS_EACH_FRAME = 3000 };

typedef struct {
    game_replay replay;
    simulation origin, now;
    uint32_t tick;
    uint32_t interval, keyframe_count; // keyframe n is the state at tick (n + 1) * interval
    simulation *keyframes[MAX_KEYFRAMES];
} game_timeline;

// Takes the replay over, and stands at its start. `timeline` must be zeroed or have been begun
// before.
void timeline_begin(game_timeline *timeline, game_replay replay);

// The same with an empty replay, which leads on from the middle of some game.
void timeline_begin_midway(game_timeline *timeline, lander_start start, play_terms terms,
                           const simulation *origin);

void timeline_free(game_timeline *timeline);

// Runs the replay's next tick.
void timeline_step(game_timeline *timeline);

// `tick` must be on the replay.
void timeline_seek(game_timeline *timeline, uint32_t tick);

// Whether that would run no more ticks than a frame may.
bool timeline_is_near(const game_timeline *timeline, uint32_t tick);

// Seeks at no cost, for a caller that has the state of that tick.
void timeline_jump(game_timeline *timeline, uint32_t tick, const simulation *then);

// Adds a check of the state at a tick, or of the present one, unless the replay has a later check.
void replay_check_state(game_replay *replay, const simulation *then, uint32_t tick);
void timeline_add_check(game_timeline *timeline);

// Forgets all that comes after the present tick.
void timeline_cut(game_timeline *timeline);

// Offers the state at some tick as a keyframe. They are only taken in order.
void timeline_remember(game_timeline *timeline, const simulation *then, uint32_t tick);

// Running a replay again against its own checksums. Whatever reads a replay does it with this.

typedef enum {
    VERDICT_VERIFIED,
    VERDICT_PARTLY_CHECKED, // the checks hold, but more ticks follow the last
    VERDICT_UNCHECKED,
    VERDICT_DIFFERS
} verdict;

typedef struct {
    simulation now;
    uint32_t tick;
    size_t next_check;
    bool differs;
    bool is_cut_short;   // it differs only in that its last number lacks some digits
    uint32_t good_until; // the last tick whose checks held, before any that did not
    uint32_t bad_at;     // the tick of the first that did not
} replay_verifier;

// Each of these must be given the same replay.
void verifier_begin(replay_verifier *verifier, const game_replay *replay);

// Runs one tick, or returns false at the end.
bool verifier_step(replay_verifier *verifier, const game_replay *replay);

// Begins, and runs to the end.
verdict verifier_run(replay_verifier *verifier, const game_replay *replay);

// If it differs, the fault lies from this tick to `bad_at`.
uint32_t verifier_first_doubtful(const replay_verifier *verifier);

// Words for the same.
lander_error verifier_complaint(const replay_verifier *verifier, const game_replay *replay);

#endif
