// How a ship flies, meets the ground, and gives off exhaust and bullets. Fuel and score are left
// to each game's rules.
#ifndef LANDER_WORLD_SHIP_H
#define LANDER_WORLD_SHIP_H

#include <lander/world.h>

#include "world/scenery.h"

enum {
    SHIP_LEGS = 25 * TILE / 64,    // from the ship's middle down to the ground that it rests on
    SHIP_CEILING = -52 * TILE,     // above this the engines cut out
    SHIP_LANDING_SPEED = TILE / 8, // ship_speed must be below this to land
    // Each of these divides a vector by that power of two.
    SHIP_DRAG_BITS = 6,
    SHIP_THRUST_BITS = 11,
    SHIP_HOVER_BITS = 13,
    SHIP_MUZZLE_SPEED_BITS = 8,
    SHIP_HULL_POINTS = 9,
};

// The points that must stay above the ground, whatever shape is drawn, on the ship's own axes.
extern const vec3 SHIP_HULL[SHIP_HULL_POINTS];

// The speeds along the three axes, added up.
static inline uint32_t ship_speed(const lander_ship *ship) {
    return magnitude(ship->velocity.x) + magnitude(ship->velocity.y) + magnitude(ship->velocity.z);
}

// A new ship, standing in the middle of the pad.
lander_ship ship_on_pad(const terrain *land);

// Those of thrust, hover and fire that are pressed and can take effect.
uint8_t ship_burn(const lander_ship *ship, lander_input input, int32_t fuel);

// One tick's travel. The engine pushes away from `belly`.
void ship_move(lander_ship *ship, vec3 belly, uint8_t burn, fixed gravity);

typedef enum { SHIP_FLIES_ON, SHIP_LANDS, SHIP_CRASHES } ship_fate;

// Tests the ship's middle against the scenery and the ground, and brings it to rest if it lands.
// Testing SHIP_HULL is left to the caller.
ship_fate ship_meet_ground(lander_ship *ship, const terrain *land, const uint8_t map[MAP_CELLS]);

bool ship_is_parked(const lander_ship *ship, const terrain *land, fixed gravity);

// Gives off nothing unless `burn` has thrust or hover.
void ship_blow_exhaust(const lander_ship *ship, vec3 belly, uint8_t burn,
                       const particle_pool *pool);

// `aim` is a unit vector, such as the nose.
void ship_shoot(const lander_ship *ship, vec3 aim, const particle_pool *pool);

// How the stick turns the ship. Its direction is the heading and its distance the pitch, so
// pushed to the edge it turns the ship upside down.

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
