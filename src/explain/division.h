// The ARM2 had no instruction to divide. These two reach the renderer's answers as the original
// had to, one binary digit at a time, and keep their working. docs/engine.md explains them.
#ifndef LANDER_EXPLAIN_DIVISION_H
#define LANDER_EXPLAIN_DIVISION_H

#include "maths/projection.h"

enum { PROJECTION_ROUNDS = 10, SLOPE_ROUNDS = 32, SLOPE_TABLE_SIDE = 64 };

typedef struct {
    uint32_t divisor, quotient;
    int round_count;
    struct {
        uint32_t tried; // the remainder once it has been doubled
        bool fits;      // the divisor does, so it is taken away and the digit is 1
    } rounds[SLOPE_ROUNDS];
} long_division;

typedef struct {
    int doublings;    // of all three coordinates
    uint32_t x, y, z; // their sizes after that
    long_division across, down;
    screen_point point;
} projection_working;

// `view` must be within 45 degrees of straight ahead.
projection_working project_by_hand(vec3 view);

typedef struct {
    bool is_from_table;
    long_division division; // if it is not
    int32_t slope;
} slope_working;

// `run` must be under 32,768 either way, and `rise` from 1 to 32,767.
slope_working slope_by_hand(int32_t run, int32_t rise);

#endif
