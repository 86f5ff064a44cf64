// The player's ship under the 1987 rules: what landing earns, what shooting costs, and what kills.
#ifndef LANDER_MODES_ORIGINAL_SHIP_H
#define LANDER_MODES_ORIGINAL_SHIP_H

#include <lander/game.h>

#include "modes/original/land.h"
#include "world/ship.h"

enum { SHIP_ON_PAD = PAD_LEVEL - SHIP_LEGS };

// Puts the ship in the scene.
void ship_show(const lander_game *game, lander_scene *scene, lander_orientation orientation);

// One tick of flight. Returns false if the ship crashes.
bool ship_fly(lander_game *game, lander_scene *scene, lander_input input);

#endif
