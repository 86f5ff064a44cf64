// All that is fired or thrown, by either side.
#ifndef LANDER_MODES_INVASION_SHOTS_H
#define LANDER_MODES_INVASION_SHOTS_H

#include "modes/invasion/game.h"

// Room is kept for all that the player can fire, and then for bolts before spores.
void shots_add(invasion *game, projectile fired);

// Throws a spore so that it comes down near `target`.
void shots_throw_spore(invasion *game, enemy_kind source, vec3 start, vec3 target);

// Ends the enemy's within a ball.
void shots_sweep(invasion *game, vec3 centre, fixed radius);

void shots_move(invasion *game);

// How far a tremor has run. It is 0 while the warning lasts.
fixed tremor_radius(const invasion *game, const projectile *tremor);

#endif
