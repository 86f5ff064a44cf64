// Finding the stick position that gives a wanted attitude.
#ifndef LANDER_APP_PILOT_ATTITUDE_H
#define LANDER_APP_PILOT_ATTITUDE_H

#include "app/pilot/flight.h"

typedef struct {
    float bearing;
    float tilt; // how far the nose dips
} attitude;

// The stick that eases the ship towards `wanted`, and never makes its pitch jump. It keeps the
// ship level close to the ground, where a tilt would dig the nose in.
lander_input attitude_stick(const flight *ship, attitude wanted);

// The bearing that the nose will have after one tick of turning towards `bearing`.
float attitude_next_bearing(const flight *ship, float bearing);

#endif
