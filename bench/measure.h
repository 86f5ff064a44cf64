// The timings. Each is in microseconds, and is the median over the samples of each sample's
// least over several rounds.
#ifndef LANDER_BENCH_MEASURE_H
#define LANDER_BENCH_MEASURE_H

#include <lander/horizon.h>

#include "samples.h"

enum { MAX_SAMPLES = 120 };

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

#endif
