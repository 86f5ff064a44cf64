// What the scripted players of the modern ship have in common, on a course and in a battle. Lengths
// are in tiles, times in seconds and heights over the sea.
#ifndef LANDER_PILOT_MODERN_HELM_H
#define LANDER_PILOT_MODERN_HELM_H

#include "pilot/flight.h"

static const float CRAFT_TOP = 13.8F, CRAFT_TURN_RATE = 110 * DEGREE, CRAFT_RIDE = 2.8F,
                   CRAFT_HUG = 0.8F;
static const float CRAFT_CLIMB = 5.5F, CRAFT_DIVE = 5; // on which a pilot counts

static inline float height_of_y(fixed y) {
    return in_tiles(MODERN_SEA) - in_tiles(y);
}

static inline vec3 moved_by(vec3 place, flat way) {
    return vec_add(place, (vec3){(fixed)(way.x * TILE), 0, (fixed)(way.z * TILE)});
}

static inline flat level_speed(vec3 velocity) {
    return flat_scale((flat){in_tiles(velocity.x), in_tiles(velocity.z)}, LANDER_TICKS_PER_SECOND);
}

// From the nose to a way, anticlockwise.
static inline float helm_error(const modern_ship *ship, flat way) {
    return turn_between(bearing_of_heading(ship->body.heading), flat_bearing(way));
}

// What will be left of that once the ship's present turn has died away, and the turning that a slow
// hand has `asked` for, in whole ticks of the stick, is done.
static inline float helm_error_to_come(const modern_ship *ship, flat way, float asked) {
    return helm_error(ship, way) + 1.1F * (float)ship->turn * (HALF_TURN / 0x1p31F) +
           0.9F * asked * CRAFT_TURN_RATE / LANDER_TICKS_PER_SECOND;
}

// The most that it may do, if the turn that reaches a place is to be no tighter than its own.
static inline float helm_speed(const modern_ship *ship, flat way) {
    float error = fabsf(helm_error(ship, way));
    float distance = flat_length(way);
    float aside = distance * (error > HALF_TURN / 2 ? 1 : flat_towards(error).z);
    float most = aside > 1 ? 0.8F * CRAFT_TURN_RATE * distance * distance / (2 * aside) : INFINITY;
    return error > 1.2F ? lesser(most, distance < 8 ? 0 : 5) : most;
}

// From -1 to 1.
static inline float helm_lean(const modern_ship *ship, float speed, bool is_slow) {
    float forward = flat_dot(level_speed(ship->body.velocity),
                             flat_towards(bearing_of_heading(ship->body.heading)));
    return clamp(speed / CRAFT_TOP + (is_slow ? 0.06F : 0.3F) * (speed - forward), -1, 1);
}

#endif
