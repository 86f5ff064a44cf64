// Distances, directions and chance, in integers. "Level" means over the ground, ignoring height.
#ifndef LANDER_MODES_INVASION_GEOMETRY_H
#define LANDER_MODES_INVASION_GEOMETRY_H

#include "maths/random.h"
#include "world/terrain.h"

// Lengths lose this many bits before they are squared, which leaves 4,096 steps to a tile.
enum { COARSE_BITS = 12 };

static inline vec3 vec_level(vec3 v) {
    return (vec3){v.x, 0, v.z};
}

static inline int64_t coarse_dot(vec3 a, vec3 b) {
    a = vec_shrink(a, COARSE_BITS);
    b = vec_shrink(b, COARSE_BITS);
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y + (int64_t)a.z * b.z;
}

static inline bool is_shorter(vec3 v, fixed length) {
    int64_t coarse = length >> COARSE_BITS;
    return coarse_dot(v, v) < coarse * coarse;
}

static inline bool is_near(vec3 a, vec3 b, fixed distance) {
    return is_shorter(vec_sub(a, b), distance);
}

static inline bool is_over(vec3 a, vec3 b, fixed distance) {
    return is_shorter(vec_level(vec_sub(a, b)), distance);
}

static inline vec3 vec_scale(vec3 v, int32_t times, int32_t over) {
    return (vec3){(fixed)((int64_t)v.x * times / over), (fixed)((int64_t)v.y * times / over),
                  (fixed)((int64_t)v.z * times / over)};
}

// No more than 128 tiles.
fixed vec_length(vec3 v);

// The same direction at another length. Nothing stays nothing.
vec3 vec_resize(vec3 v, fixed length);

static inline vec3 vec_limit(vec3 v, fixed length) {
    return is_shorter(v, length) ? v : vec_resize(v, length);
}

static inline vec3 vec_heading(angle heading, fixed length) {
    return (vec3){scale_exactly(cosine(heading), length), 0, -scale_exactly(sine(heading), length)};
}

// The short way round.
static inline uint32_t angle_between(angle a, angle b) {
    return magnitude((int32_t)(a - b));
}

static inline angle turn_towards(angle start, angle end, int32_t most) {
    return start + (angle)clamp32((int32_t)(end - start), -most, most);
}

// One of `count` equal parts of a turn, so many times.
static inline angle turn_share(int32_t index, int32_t count) {
    return (angle)index * (UINT32_MAX / (angle)count);
}

// Whether something that starts at `offset` from a point and moves by `step` comes within `radius`.
bool passes_within(vec3 offset, vec3 step, fixed radius);

// The velocity at which a shot meets a target that is at `offset` and keeps its `velocity`.
vec3 intercept(vec3 offset, vec3 velocity, fixed speed);

static inline int32_t random_below(lander_random *random, int32_t limit) {
    return (int32_t)((uint64_t)random_draw(random) * (uint32_t)limit >> 32);
}

static inline bool random_chance(lander_random *random, int32_t percent) {
    return random_below(random, 100) < percent;
}

// Level, and spread evenly over a disc.
vec3 random_offset(lander_random *random, fixed radius);

// A stream of its own for each `purpose`, well mixed even if the seed is all zeros.
lander_random random_stream(lander_random seed, uint32_t purpose);

#endif
