// The way back to the pad, and the fuel that it takes.
#ifndef LANDER_PILOT_HOME_H
#define LANDER_PILOT_HOME_H

#include "pilot/flight.h"

#define HOMING_SPEED 0.42F
#define GENTLE_SINK 0.16F

// From the ship to the nearest point of the middle of the pad.
flat home_offset(const flight *ship);

// 0 anywhere on the pad.
float home_distance_from_edge(const flight *ship, flat place);

// Whether the ship is over the pad, with its hull clear of the edges and the rockets, and will
// stay so for as long as it takes to come down.
bool home_is_below(const flight *ship);

// Enough for the full assist to fly home and land.
int32_t home_fuel(const flight *ship);

// Whether the pad has given all the fuel that it will.
bool home_has_filled_tank(const flight *ship);

#endif
