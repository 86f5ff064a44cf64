// Where a challenge's next step leads, and how fast it can be taken.
#ifndef LANDER_PILOT_NAVIGATOR_H
#define LANDER_PILOT_NAVIGATOR_H

#include "pilot/flight.h"

// How hard to fly, in tiles and ticks.
typedef struct {
    float speed, climb;
    float push;       // the acceleration over the ground
    float daring;     // the share of that on which to count, in braking and in bends
    float approach;   // the share of the last few tiles to cover in a tick
    int32_t ambition; // in a race for points, the score to spread over the time; 0 for all it can
} racing_pace;

typedef struct {
    flat way;       // to the next goal
    flat velocity;  // to steer for
    float height;   // to be at, over the ground
    float climb;    // that brings the ship there in time
    bool lands;     // the goal is on the pad
    bool sets_down; // and the ship may sink onto it now, or stay there
    bool shoots;    // the goal is `target`
    vec3 target;
    bool dodges; // a rock, which overrides all else
} flight_plan;

// The ship must be in a challenge that has no outcome yet. `refuelling` is false at its start.
flight_plan navigate(const flight *ship, racing_pace pace, bool *refuelling);

#endif
