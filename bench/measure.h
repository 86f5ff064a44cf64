// What lander-bench measures. docs/benchmarks.md gives the method.
#ifndef LANDER_BENCH_MEASURE_H
#define LANDER_BENCH_MEASURE_H

#include <lander/horizon.h>

#include "render/instant.h"
#include "replay/replay.h"

// The blit is quicker to a canvas that is aligned to this, so that is not left to the linker.
enum { CACHE_LINE = 64 };

// Moments spread evenly over a replay, for a benchmark to draw.

enum { SAMPLE_TICKS = 32 };

typedef struct {
    simulation now;
    instant before, timed;             // two pictures in a row; they point at `now`
    lander_input inputs[SAMPLE_TICKS]; // what the player did next
} sample;

// The replay must have at least one tick.
void samples_take(sample *samples, int count, const game_replay *flight);

enum { MAX_SAMPLES = 120 };

// The timings. Each is in microseconds, and is the median over the samples of each sample's
// least over several rounds.
typedef struct {
    double horizon_1080p, fill_1080p;
    double worst_1080p; // the 99th percentile over the samples
    double horizon_4k, fill_4k, two_threads_4k;
    double worst_heading, worst_pack; // each is a ratio to the usual north-facing frame
    double classic, fill_classic;
    // Both are 0 without Mesa. The second is the part of its ground that has our colours.
    double llvmpipe_1080p, llvmpipe_likeness;
} timings;

// It may reorder the values.
double percentile(double *values, int count, int percent);

// False if memory has run out.
bool measure(timings *result, const sample *samples, int count, lander_kernel kernel);

// What a tick of the rules costs, with no picture.

// In microseconds. Both are 0 if memory has run out.
typedef struct {
    double flight;   // under the 1987 rules, as the title's pilot flies without shooting
    double invasion; // in the busiest wave on hard, as the expert fights
} tick_costs;

tick_costs measure_ticks(void);

// What a battle adds to a frame.

// Frames of a run's busiest wave, over the median frame of a free flight.
// Both are in the chase view at 1920 x 1080. They are 0 if memory has run out.
typedef struct {
    double median, worst; // the second is the 95th percentile
    double
        split; // with two seats: both halves of the screen over one view of the whole, as a median
} battle_cost;

battle_cost invasion_frame_cost(lander_kernel kernel);

// What the gauges add to a frame.

// The app's whole frame over its world alone, at 1920 x 1080. It is the median over the seconds of
// a flight, or 0 if that did not last or memory has run out.
double app_frame_ratio(void);

// Editing the largest allowed courses, while a shaping is carried across them.
typedef struct {
    double frame;    // the slowest, from the key to the picture at 1920 x 1080, in microseconds
    double settling; // the most frames for which distant land still changes after the hand stops
} editing_cost;

// Both are 0 if the editor could not be reached.
editing_cost measure_editing(void);

// How much longer the title takes to open with many stored games than with few.

// With 5,000 games ÷ with 50, from real files to the first picture. 0 if it cannot be measured.
double title_ratio(void);

// Over the modern ship's courses, as the expert flies them.
typedef struct {
    double worst_frame; // the heaviest course's 95th percentile, over free flight's median
    double loaded_tick; // in microseconds, as is the next
    double ready;       // from a course to its first picture, at the slowest
} modern_costs;

modern_costs measure_modern(lander_kernel kernel);

// The share of a core, as a percentage, that the costliest piece takes with all its layers.
double music_cost(void);

#endif
