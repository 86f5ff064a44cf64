// What the camera behind the modern ship remembers from tick to tick.
#ifndef LANDER_MODES_MODERN_BOOM_H
#define LANDER_MODES_MODERN_BOOM_H

#include "modes/chase.h"
#include "world/modern/solids.h"

// The eye's own size, for keeping it out of things.
static const body_size EYE_SIZE = {TILES(0.3), TILES(0.3)};

// A cable, a mast or a spar. It hides so little that the eye passes through it.
static inline bool is_slender(const solid_block *solid) {
    const fixed most = TILES(0.3);
    return (solid->half.x < most) + (solid->half.y < most) + (solid->half.z < most) >= 2;
}

// Leaves only what the eye must keep clear of.
void boom_overlook_slender(surroundings *around);

// From the ship to where the eye would like to be.
vec3 boom_of(const chase_camera *camera);

// The share of the way from the ship along a boom for which the eye is clear of everything.
int32_t boom_room(const surroundings *around, vec3 ship, vec3 boom);

enum { BOOM_REACH = 20 * TILE };

// What a game asks of the camera.
typedef struct {
    bool is_loaded;  // it draws back, to show what hangs
    bool looks_down; // it draws back and rises, for something to pick up or to land on
    bool is_flying;
    bool cuts;    // to a ship that has just appeared
    bool lingers; // it hangs back, to show what is falling behind the ship
    vec3 goal;    // from the ship to what it looks down for, or zero
} boom_wish;

void boom_follow(chase_camera *camera, const lander_ship *ship, const surroundings *around,
                 boom_wish wish);

#endif
