// Finding the stick position that gives a wanted attitude.
#ifndef LANDER_PILOT_ATTITUDE_H
#define LANDER_PILOT_ATTITUDE_H

#include "pilot/flight.h"

typedef struct {
    float bearing;
    float tilt; // how far the nose dips
} attitude;

// The stick that eases the ship towards `wanted`, and never makes its pitch jump. It keeps the
// ship level close to the ground, where a tilt would dig the nose in.
lander_input attitude_stick(const flight *ship, attitude wanted);

// Turns the nose to `bearing`, and dips it only as far as helps on the way round. While the engine
// gives `lift` upwards, it then gives `push` along the ground.
attitude attitude_for_push(const flight *ship, float bearing, float push, float lift);

#endif
