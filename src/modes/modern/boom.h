// What the camera behind the modern ship remembers from tick to tick.
#ifndef LANDER_MODES_MODERN_BOOM_H
#define LANDER_MODES_MODERN_BOOM_H

#include "modes/chase.h"
#include "world/modern/solids.h"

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

void boom_follow(chase_camera *camera, const lander_ship *ship, surroundings *around,
                 boom_wish wish);

#endif
