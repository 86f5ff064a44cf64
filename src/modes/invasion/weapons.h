// All that is fired or thrown, and the ship's weapons.
#ifndef LANDER_MODES_INVASION_WEAPONS_H
#define LANDER_MODES_INVASION_WEAPONS_H

#include "modes/invasion/game.h"

// Room is kept for all that the player can fire, and then for bolts before spores.
void shots_add(invasion *game, projectile fired);

// Throws a spore so that it comes down near `target`.
void shots_throw_spore(invasion *game, enemy_kind source, vec3 start, vec3 target);

// Ends the bolts and spores within a ball.
void shots_sweep(invasion *game, vec3 centre, fixed radius);

void shots_move(invasion *game);

// The gun fires while its button is held, and the others once for each press.
void weapons_tick(invasion *game, uint8_t buttons);

// Whether there is a lock that is near enough for the gun, but too steeply above it.
bool weapons_lock_is_too_high(const invasion *game);

#endif
