// Villages draw the enemy, and are worth points for as long as a house stands.
#ifndef LANDER_MODES_INVASION_VILLAGES_H
#define LANDER_MODES_INVASION_VILLAGES_H

#include "modes/invasion/game.h"

// A standing village at random, or any dry place if none is left.
vec3 villages_pick(invasion *game);

// Ruins the house on a tile, if it has one.
void villages_ruin(invasion *game, vec3 place);

// Keeps `is_threatened` up to date.
void villages_watch(invasion *game);

#endif
