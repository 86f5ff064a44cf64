// Weights that change evenly down each column.
#ifndef LANDER_RENDER_HORIZON_VECTOR_RAMPS_H
#define LANDER_RENDER_HORIZON_VECTOR_RAMPS_H

#include "render/horizon/vector/lanes.h"

typedef struct {
    ints top[HALVES], step[HALVES];
} ramps;

INLINE void set_ramp(ramps *made, int half, floats value, floats y, floats step) {
    made->step[half] = truncated(step * (float)RAMP_WHOLE);
    floats top =
        value * (float)RAMP_WHOLE + (0.5F - y) * __builtin_convertvector(made->step[half], floats);
    made->top[half] = truncated(clamped(top, -FAR_OUTSIDE, FAR_OUTSIDE));
}

// Holds a ramp at 0 in the `low` columns, and at the whole in the `high` ones.
INLINE void pin_ramps(ramps *weights, shorts low, shorts high) {
    for (int half = 0; half < HALVES; half++) {
        ints loose = ~(ints)zipped((words)(low | high), (words)(low | high), half);
        weights->top[half] =
            (weights->top[half] & loose) | (widened((words)high, half) & RAMP_WHOLE);
        weights->step[half] &= loose;
    }
}

INLINE ramps ramps_from_row(const ramps *weights, int y) {
    ramps moved = *weights;
    for (int half = 0; half < HALVES; half++)
        moved.top[half] += moved.step[half] * y;
    return moved;
}

// Gives the ramp's value, and moves it down a row.
INLINE words ramps_next(ramps *weights) {
    words value = least_word(packed(weights->top[0], weights->top[1]), all_words(RAMP_WHOLE));
    for (int half = 0; half < HALVES; half++)
        weights->top[half] += weights->step[half];
    return value;
}

INLINE words next_subpixels(ramps *weights) {
    return ramps_next(weights) >> (RAMP_BITS - SUBPIXEL_BITS);
}

#endif
