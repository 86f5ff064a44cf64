// The floating-point toolkit, for all that lies above the rules: no rule may use it. Lengths are
// in tiles here, and angles in radians.
#ifndef LANDER_MATHS_REAL_H
#define LANDER_MATHS_REAL_H

#include <math.h>

#include "maths/fixed.h"

#define HALF_TURN 3.14159265F
#define DEGREE (HALF_TURN / 180)

typedef struct {
    float x, y, z;
} point;

// A vector over the ground. Its bearing is 0 to the right, and a quarter turn away from the player.
typedef struct {
    float x, z;
} flat;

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

static inline float saturate(float value) {
    return clamp(value, 0, 1);
}

static inline float mix(float start, float end, float amount) {
    return start + (end - start) * amount;
}

// Rises in a straight line from 0 at `start` to 1 at `end`, and is level beyond them.
static inline float linearstep(float start, float end, float value) {
    return saturate((value - start) / (end - start));
}

// The same, but it eases in and out.
static inline float smoothstep(float start, float end, float value) {
    float t = linearstep(start, end, value);
    return t * t * (3 - 2 * t);
}

// The shortest turn from one bearing to another.
static inline float turn_between(float start, float end) {
    return remainderf(end - start, 2 * HALF_TURN);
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

static inline point point_sub(point a, point b) {
    return (point){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline point point_cross(point a, point b) {
    return (point){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float point_length(point p) {
    return sqrtf(point_dot(p, p));
}

// Of length 1, or 0 if it had none.
static inline point point_unit(point p) {
    float length = point_length(p);
    return point_times(p, length > 0 ? 1 / length : 0);
}

// Level, of length 1, and at right angles to `way`.
static inline point point_aside(point way) {
    return point_unit((point){way.z, 0, -way.x});
}

static inline point point_lesser(point a, point b) {
    return (point){lesser(a.x, b.x), lesser(a.y, b.y), lesser(a.z, b.z)};
}

static inline point point_greater(point a, point b) {
    return (point){greater(a.x, b.x), greater(a.y, b.y), greater(a.z, b.z)};
}

static inline flat flat_add(flat a, flat b) {
    return (flat){a.x + b.x, a.z + b.z};
}

static inline flat flat_sub(flat a, flat b) {
    return (flat){a.x - b.x, a.z - b.z};
}

static inline flat flat_scale(flat v, float factor) {
    return (flat){v.x * factor, v.z * factor};
}

static inline float flat_dot(flat a, flat b) {
    return a.x * b.x + a.z * b.z;
}

static inline float flat_length(flat v) {
    return sqrtf(flat_dot(v, v));
}

// These two round alike on every platform, which libm's atan2f, cosf and sinf do not.
float flat_bearing(flat v);
flat flat_towards(float bearing);

// From one point of the world to another, the short way round.
static inline flat flat_between(vec3 start, vec3 end) {
    return (flat){in_tiles(wrap_sub(end.x, start.x)), in_tiles(wrap_sub(end.z, start.z))};
}

// Where a shape's origin and its three axes lie, as seen from the eye.
typedef struct {
    point origin, x, y, z;
} pose;

static inline point pose_turn(const pose *by, point p) {
    return point_along(point_along(point_times(by->x, p.x), by->y, p.y), by->z, p.z);
}

#endif
