// A ship from its launch to its wreck. The flight of rules 1 is here, and that of rules 2 in
// craft.c.
#ifndef LANDER_MODES_INVASION_FLIGHT_H
#define LANDER_MODES_INVASION_FLIGHT_H

#include "modes/invasion/game.h"

// Stands a whole ship on the pad.
void player_launch(invasion *game, defender *player);

// One tick of flight, or of burning.
void player_tick(invasion *game, defender *player, lander_input input);

#endif
