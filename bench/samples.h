// Moments spread evenly over a replay, for a benchmark to draw.
#ifndef LANDER_BENCH_SAMPLES_H
#define LANDER_BENCH_SAMPLES_H

#include "render/instant.h"
#include "replay/replay.h"

enum { SAMPLE_TICKS = 32 };

typedef struct {
    simulation now;
    instant before, timed;             // two pictures in a row; they point at `now`
    lander_input inputs[SAMPLE_TICKS]; // what the player did next
} sample;

// The replay must have at least one tick.
void samples_take(sample *samples, int count, const game_replay *flight);

#endif
