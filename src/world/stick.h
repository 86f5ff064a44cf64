// How the stick turns the ship. Its direction is the heading and its distance the pitch, so
// pushed to the edge it turns the ship upside down.
#ifndef LANDER_WORLD_STICK_H
#define LANDER_WORLD_STICK_H

#include <lander/world.h>

#include "maths/angle.h"

typedef struct {
    uint32_t radius; // 2^30 at the middle of an edge
    angle direction; // 0 is to the right, and a quarter turn is towards the player
} polar;

polar stick_polar(int x, int y);

// The pitch that a stick at this radius asks for.
angle stick_pitch(uint32_t radius);

// Moves the ship's pitch and heading one tick's way towards what the stick asks for.
void stick_steer(lander_ship *ship, lander_input input);

#endif
