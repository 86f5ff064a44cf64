// Holding a height. Thrust is pulsed, which gives the same lift as hover for half the fuel.
#ifndef LANDER_PILOT_LIFT_H
#define LANDER_PILOT_LIFT_H

#include "pilot/flight.h"

// Clear of any scenery, with room for the bob between pulses and for a sudden slope.
#define LOWEST_SAFE_HEIGHT 2.3F

// The rate of climb that keeps `height` over the ground, here and along the ship's path.
float climb_to_hold(const flight *ship, float height);

// The rate of climb, always negative, that ends in a gentle touchdown on the pad.
float climb_to_land(const flight *ship);

// Whether the ship drifts slowly enough for climb_to_land to end in a landing.
bool slow_enough_to_land(const flight *ship);

// This tick's engine buttons, for a rate of climb that averages `climb`.
uint8_t engines_for(const flight *ship, float climb);

#endif
