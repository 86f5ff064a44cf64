// Floating-point odds and ends. Lengths in the world are in tiles here.
#ifndef LANDER_RENDER_HORIZON_REAL_H
#define LANDER_RENDER_HORIZON_REAL_H

#include <math.h>

#include "maths/fixed.h"

typedef struct {
    float x, y, z;
} point;

// Unlike fminf and fmaxf, these are one instruction, and agree with the vector ones.
static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

static inline float clamp(float value, float low, float high) {
    return lesser(greater(value, low), high);
}

static inline float mix(float from, float to, float amount) {
    return from + (to - from) * amount;
}

// Eases from 0 at `from` to 1 at `to`.
static inline float smoothstep(float from, float to, float value) {
    float t = clamp((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

static inline int round_down(float value) {
    int whole = (int)value;
    return whole - (value < (float)whole);
}

static inline int round_up(float value) {
    return -round_down(-value);
}

static inline float in_tiles(fixed length) {
    return (float)length / TILE;
}

// `fraction` runs from 0 to 1.
static inline int32_t part_of(int32_t whole, float fraction) {
    return (int32_t)((double)whole * fraction);
}

static inline vec3 vec_part(vec3 v, float fraction) {
    return (vec3){part_of(v.x, fraction), part_of(v.y, fraction), part_of(v.z, fraction)};
}

static inline point point_from(vec3 v) {
    return (point){in_tiles(v.x), in_tiles(v.y), in_tiles(v.z)};
}

static inline point point_times(point p, float factor) {
    return (point){p.x * factor, p.y * factor, p.z * factor};
}

// Goes from `from` along `step`, this many times.
static inline point point_along(point from, point step, float times) {
    return (point){from.x + step.x * times, from.y + step.y * times, from.z + step.z * times};
}

static inline float point_dot(point a, point b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

// Where a shape's origin and its three axes lie, as seen from the eye.
typedef struct {
    point origin, x, y, z;
} pose;

static inline point pose_turn(const pose *by, point p) {
    return point_along(point_along(point_times(by->x, p.x), by->y, p.y), by->z, p.z);
}

#endif
