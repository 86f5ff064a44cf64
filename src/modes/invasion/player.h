// The player's ship: the flight of 1987, with a shield, and a pad that does more than refuel.
#ifndef LANDER_MODES_INVASION_PLAYER_H
#define LANDER_MODES_INVASION_PLAYER_H

#include "modes/invasion/game.h"

// Stands a whole ship on the pad.
void player_launch(invasion *game);

// One tick of flight, or of burning.
void player_tick(invasion *game, lander_input input);

bool player_is_parked(const invasion *game);

// Whether enemies should take aim at it.
bool player_is_target(const invasion *game);

// Takes one from the shield, or with none left wrecks the ship. A safe ship ignores it.
void player_hurt(invasion *game, enemy_kind attacker, vec3 source);

#endif
