// The ship as its pilot sees it: in tiles, ticks and radians, with heights measured UP.
#ifndef LANDER_APP_PILOT_FLIGHT_H
#define LANDER_APP_PILOT_FLIGHT_H

#include <math.h>

#include "modes/original/ship.h"
#include "modes/simulation.h"

#define HALF_TURN 3.14159265F
#define DEGREE (HALF_TURN / 180)
#define DRAG (1.0F / (1 << SHIP_DRAG_BITS))                      // of the velocity, each tick
#define THRUST (0x1p31F / (float)TILE / (1 << SHIP_THRUST_BITS)) // the speed that one tick adds
#define TOP_SPEED 0.36F // of the full assist, with the stick right over

// A vector over the ground. Its bearing is 0 to the right, and a quarter turn away from the player.
typedef struct {
    float x, z;
} flat;

typedef struct {
    const simulation_status *status;
    flat place; // from the pad's corner, the short way round
    flat velocity;
    float height; // of the ship's middle over the ground
    float climb;
    float tilt, bearing; // of the nose
    float gravity;
} flight;

flight flight_of(const simulation_status *status);

// The ship's present height over the ground at some distance from it.
float flight_height_over(const flight *ship, flat offset);

float bearing_of_heading(angle heading);
angle heading_of_bearing(float bearing);

// The shortest turn from one bearing to another.
static inline float turn_between(float from, float to) {
    return remainderf(to - from, 2 * HALF_TURN);
}

static inline float in_tiles(fixed length) {
    return (float)length / (float)TILE;
}

static inline float limited(float value, float least, float most) {
    return fminf(fmaxf(value, least), most);
}

// 0 at `from`, 1 at `to`, and level beyond them.
static inline float ramp(float value, float from, float to) {
    return limited((value - from) / (to - from), 0, 1);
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

static inline float flat_bearing(flat v) {
    return atan2f(v.z, v.x);
}

static inline flat flat_towards(float bearing) {
    return (flat){cosf(bearing), sinf(bearing)};
}

// From one point of the world to another, the short way round.
static inline flat flat_between(vec3 from, vec3 to) {
    return (flat){in_tiles(wrap_sub(to.x, from.x)), in_tiles(wrap_sub(to.z, from.z))};
}

#endif
