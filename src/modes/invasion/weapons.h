// A ship's weapons: the lock, the gun that swivels to it, the guns that gains add, the missiles and
// the blast.
#ifndef LANDER_MODES_INVASION_WEAPONS_H
#define LANDER_MODES_INVASION_WEAPONS_H

#include "modes/invasion/game.h"

// The gun fires while its button is held, and the others once for each press.
void weapons_tick(invasion *game, defender *player, uint8_t buttons);

void weapons_blast(invasion *game, defender *player);

// Whether there is a lock that is near enough for the gun, but too steeply above it.
bool weapons_lock_is_too_high(const invasion *game, const defender *player);

// Where a ship's wingman flies.
vec3 weapons_wingman(const lander_ship *ship);

fixed weapons_gun_range(const invasion *game, const defender *player);

// Whether the gun leads the lock.
static inline bool weapons_have_aim(const defender *player) {
    return player->in_reach && player->aiming == 0;
}

#endif
