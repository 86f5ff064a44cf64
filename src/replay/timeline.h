// A game together with its past, so that it can be taken to any tick. It keeps a copy of the
// state at intervals, and runs forward from the nearest.
#ifndef LANDER_REPLAY_TIMELINE_H
#define LANDER_REPLAY_TIMELINE_H

#include "modes/simulation.h"
#include "replay/tape.h"

typedef struct {
    lander_game game;
    lander_scene scene;
} world;

// Good until the next call. `scene` may be NULL where the last tick's events do not matter.
const simulation_status *status_of(const lander_game *game, const lander_scene *scene);

// When the copies run out, every second one is dropped, so they never take more than 13 MB.
enum { MAX_KEYFRAMES = 128 };

typedef struct {
    tape tape;
    world now;
    uint32_t tick;
    uint32_t interval, keyframe_count; // keyframe n is the world at tick (n + 1) * interval
    world *keyframes[MAX_KEYFRAMES];
} timeline;

// Takes the tape over, and stands at its start. `line` must be zeroed or have been begun before.
void timeline_begin(timeline *line, tape from);
void timeline_free(timeline *line);

// Runs the tape's next tick.
void timeline_step(timeline *line);

// `tick` must be on the tape.
void timeline_seek(timeline *line, uint32_t tick);

// Forgets all that comes after the present tick.
void timeline_cut(timeline *line);

// Offers the world at some tick as a keyframe. They are only taken in order.
void timeline_remember(timeline *line, const world *then, uint32_t tick);

#endif
