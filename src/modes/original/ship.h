// Flying, landing and shooting.
#ifndef LANDER_MODES_ORIGINAL_SHIP_H
#define LANDER_MODES_ORIGINAL_SHIP_H

#include "world/terrain.h"

enum {
    SHIP_LEGS = 25 * TILE / 64, // from the ship's middle down to the ground that it rests on
    SHIP_ON_PAD = PAD_LEVEL - SHIP_LEGS,
    SHIP_CEILING = -52 * TILE,     // above this the engines cut out
    SHIP_LANDING_SPEED = TILE / 8, // ship_speed must be below this to land
    // Each of these divides a vector by that power of two.
    SHIP_DRAG_BITS = 6,
    SHIP_THRUST_BITS = 11,
    SHIP_HOVER_BITS = 13,
    SHIP_MUZZLE_SPEED_BITS = 8,
};

// Stands the ship on the pad.
void ship_place(lander_game *game);

// Puts the ship in the scene.
void ship_show(const lander_game *game, lander_scene *scene);

// One tick of flight. Returns false if the ship crashes.
bool ship_fly(lander_game *game, lander_scene *scene, lander_input input);

// The speeds along the three axes, added up.
static inline uint32_t ship_speed(const lander_ship *ship) {
    return magnitude(ship->velocity.x) + magnitude(ship->velocity.y) + magnitude(ship->velocity.z);
}

#endif
