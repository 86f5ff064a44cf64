// The units of the modern ship's rules. They are whole numbers throughout, and each tick is cut
// into steps so short that nothing can pass through a wall within one.
#ifndef LANDER_WORLD_MODERN_UNITS_H
#define LANDER_WORLD_MODERN_UNITS_H

#include <lander/world.h>

#include "maths/angle.h"

enum {
    TICKS_A_SECOND = 15,
    TICK_STEPS = 6,
    STEPS_A_SECOND = TICK_STEPS * TICKS_A_SECOND,
    ENTIRE = 1 << 16, // as a share, and the length of a direction
};

// For constants: a length; tiles a second, as a tick's travel; tiles a second squared, as what a
// step adds to that; a share; the share of a gap that a step closes, from its rate in a second; and
// degrees a second, as a tick's turn.
#define TILES(tiles) ((fixed)((tiles)*TILE))
#define SPEED(tiles) TILES((double)(tiles) / TICKS_A_SECOND)
#define PUSH(tiles) SPEED((double)(tiles) / STEPS_A_SECOND)
#define SHARE(part) ((int32_t)((part)*ENTIRE))
#define RATE(each_second) SHARE((double)(each_second) / STEPS_A_SECOND)
#define TURN(degrees) ((int32_t)((double)(degrees)*QUARTER_TURN / 90 / TICKS_A_SECOND))

static inline int32_t portion(int32_t whole, int32_t share) {
    return (int32_t)((int64_t)whole * share / ENTIRE);
}

static inline int32_t closed_on(int32_t value, int32_t goal, int32_t share) {
    return (int32_t)(value + ((int64_t)goal - value) * share / ENTIRE);
}

static inline vec3 vec_portion(vec3 v, int32_t share) {
    return (vec3){portion(v.x, share), portion(v.y, share), portion(v.z, share)};
}

// The part of `v` that lies along a direction.
static inline fixed vec_along(vec3 v, vec3 direction) {
    return (fixed)(((int64_t)v.x * direction.x + (int64_t)v.y * direction.y +
                    (int64_t)v.z * direction.z) /
                   ENTIRE);
}

// Rounded down. Newton's method, from a power of two that is too large.
static inline uint32_t whole_root(uint32_t square) {
    if (square == 0)
        return 0;
    uint32_t root = 1U << (33 - leading_zeros(square)) / 2;
    for (uint32_t better; (better = (root + square / root) / 2) < root;)
        root = better;
    return root;
}

// To about one part in 10,000, and no more than 127 tiles.
static inline fixed vec_size(vec3 v) {
    uint32_t bits = magnitude(v.x) | magnitude(v.y) | magnitude(v.z) | 1;
    int dropped = max32(18 - leading_zeros(bits), 0);
    vec3 coarse = vec_shrink(v, dropped);
    uint32_t root = whole_root((uint32_t)(coarse.x * coarse.x + coarse.y * coarse.y) +
                               (uint32_t)(coarse.z * coarse.z));
    return (fixed)(((uint64_t)root << dropped) < 127U * TILE ? root << dropped : 127U * TILE);
}

static inline fixed level_size(vec3 v) {
    return vec_size((vec3){v.x, 0, v.z});
}

// Of length ENTIRE, given the vector's own. It is straight up if that is 0.
static inline vec3 vec_direction(vec3 v, fixed size) {
    if (size == 0)
        return (vec3){0, -ENTIRE, 0};
    return (vec3){(int32_t)((int64_t)v.x * ENTIRE / size), (int32_t)((int64_t)v.y * ENTIRE / size),
                  (int32_t)((int64_t)v.z * ENTIRE / size)};
}

// The level direction of a ship's nose.
static inline vec3 heading_direction(angle heading) {
    return (vec3){cosine(heading) / (INT32_MAX / ENTIRE), 0, -sine(heading) / (INT32_MAX / ENTIRE)};
}

// A quarter turn clockwise, from above.
static inline vec3 to_the_right_of(vec3 direction) {
    return (vec3){direction.z, 0, -direction.x};
}

#endif
