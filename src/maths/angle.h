// Angles, and the orientation that a pitch and a heading give.
#ifndef LANDER_MATHS_ANGLE_H
#define LANDER_MATHS_ANGLE_H

#include "maths/fixed.h"
#include "maths/tables.h"

typedef uint32_t angle; // a full turn is 2^32

enum { EIGHTH_TURN = 1 << 29, QUARTER_TURN = 1 << 30 };

static inline int32_t sine(angle a) {
    return (int32_t)SINE_TABLE[a >> 22];
}

static inline int32_t cosine(angle a) {
    return sine(a + QUARTER_TURN);
}

lander_orientation orientation_from(angle pitch, angle heading);

// Takes a vector from a body's own axes to the world's.
vec3 orientation_turn(const lander_orientation *orientation, vec3 v);

#endif
