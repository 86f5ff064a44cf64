// A game together with its past, so that it can be taken to any tick. It keeps a copy of the
// state at intervals, and runs forward from the nearest.
#ifndef LANDER_REPLAY_TIMELINE_H
#define LANDER_REPLAY_TIMELINE_H

#include "modes/simulation.h"
#include "replay/replay.h"

// When the copies run out, every second one is dropped, so they never take more than 17 MB.
enum { MAX_KEYFRAMES = 128 };

typedef struct {
    game_replay replay;
    simulation origin, now;
    uint32_t tick;
    uint32_t interval, keyframe_count; // keyframe n is the state at tick (n + 1) * interval
    simulation *keyframes[MAX_KEYFRAMES];
} timeline;

// Takes the replay over, and stands at its start. `line` must be zeroed or have been begun before.
void timeline_begin(timeline *line, game_replay replay);

// The same with an empty replay, which leads on from the middle of some game.
void timeline_begin_midway(timeline *line, lander_start start, play_terms terms,
                           const simulation *origin);

void timeline_free(timeline *line);

// Runs the replay's next tick.
void timeline_step(timeline *line);

// `tick` must be on the replay.
void timeline_seek(timeline *line, uint32_t tick);

// The same at no cost, for a caller that has the state of that tick.
void timeline_jump(timeline *line, uint32_t tick, const simulation *then);

// Adds a check of the present tick, unless the replay has a later one.
void timeline_add_check(timeline *line);

// Forgets all that comes after the present tick.
void timeline_cut(timeline *line);

// Offers the state at some tick as a keyframe. They are only taken in order.
void timeline_remember(timeline *line, const simulation *then, uint32_t tick);

#endif
