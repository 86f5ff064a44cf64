// The lock, the gun that swivels to it, the missiles and the blast.
#ifndef LANDER_MODES_INVASION_WEAPONS_H
#define LANDER_MODES_INVASION_WEAPONS_H

#include "modes/invasion/game.h"

// The gun fires while its button is held, and the others once for each press.
void weapons_tick(invasion *game, uint8_t buttons);

// How far the blast's front has spread; 0 while there is none.
fixed weapons_blast_radius(const invasion *game);

fixed weapons_gun_range(const invasion *game);

// Whether there is a lock that is near enough for the gun, but too steeply above it.
bool weapons_lock_is_too_high(const invasion *game);

#endif
