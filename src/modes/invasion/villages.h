// Villages draw the enemy, and are worth points for as long as a house stands.
#ifndef LANDER_MODES_INVASION_VILLAGES_H
#define LANDER_MODES_INVASION_VILLAGES_H

#include "modes/invasion/game.h"

// A standing village at random, or any dry place if none is left.
vec3 villages_pick(invasion *game);

// Ruins the house on a tile, if it has one.
void villages_ruin(invasion *game, vec3 place);

// The same for a tree, which is all that a stray bullet can harm. Returns whether there was one.
bool villages_fell_tree(invasion *game, vec3 place);

// Keeps `is_threatened` up to date.
void villages_watch(invasion *game);

#endif
