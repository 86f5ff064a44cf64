// Angles, and the orientation that a pitch and a heading give.
#ifndef LANDER_MATHS_ANGLE_H
#define LANDER_MATHS_ANGLE_H

#include "base/table_word.h"
#include "maths/fixed.h"

typedef uint32_t angle; // a full turn is 2^32

enum { EIGHTH_TURN = 1 << 29, QUARTER_TURN = 1 << 30 };

// The original's three tables, in which M is 2^31 - 1. The build makes the roots. The other two
// stray from their formulas by up to 3, and the game depends on every bit, so tables.c lists them.
extern table_word SINE_TABLE[1024];  // M sin(2 pi i / 1024), in two's complement
extern table_word ARCTAN_TABLE[128]; // M atan(i / 128) / pi
extern table_word ROOT_TABLE[1024];  // M sqrt(i / 1024)

static inline int32_t sine(angle a) {
    return (int32_t)SINE_TABLE[a >> 22];
}

static inline int32_t cosine(angle a) {
    return sine(a + QUARTER_TURN);
}

// The angle of the point (run, rise).
angle angle_of(int32_t rise, int32_t run);

// Headings are as the ship's: 0 is along x, and a quarter turn is towards the player.
static inline angle heading_of(vec3 v) {
    return angle_of(wrap_negate(v.z), v.x);
}

lander_orientation orientation_from(angle pitch, angle heading);

static inline vec3 axis_times(vec3 axis, fixed distance) {
    return (vec3){multiply(axis.x, distance), multiply(axis.y, distance),
                  multiply(axis.z, distance)};
}

// Takes a vector from a body's own axes to the world's: so far along the nose, so far along the
// belly, and so far along the side. It is inline so that a loop takes the axes' digits only once.
static inline vec3 orientation_turn(const lander_orientation *orientation, vec3 v) {
    return vec_add(vec_add(axis_times(orientation->nose, v.x), axis_times(orientation->belly, v.y)),
                   axis_times(orientation->side, v.z));
}

#endif
