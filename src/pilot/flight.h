// The ship as its pilot sees it: in tiles, ticks and radians, with heights measured UP.
#ifndef LANDER_PILOT_FLIGHT_H
#define LANDER_PILOT_FLIGHT_H

#include "maths/real.h"
#include "modes/simulation.h"
#include "world/ship.h"

#define DRAG (1.0F / (1 << SHIP_DRAG_BITS))                      // of the velocity, each tick
#define THRUST (0x1p31F / (float)TILE / (1 << SHIP_THRUST_BITS)) // the speed that one tick adds
#define TOP_SPEED 0.36F    // of the full assist, with the stick right over
#define SPRINT_SPEED 0.72F // once it has been held there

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

// The ground at some distance from the ship, and the ship's present height over that.
vec3 flight_ground_under(const flight *ship, flat offset);
float flight_height_over(const flight *ship, flat offset);

float bearing_of_heading(angle heading);
angle heading_of_bearing(float bearing);

// With these, no pilot calls on libm for an angle, so each flies alike on every platform.
static inline float cosine_of(float radians) {
    return flat_towards(radians).x;
}

static inline float slope_angle(float rise, float run) {
    return flat_bearing((flat){run, rise});
}

#endif
