// The modern ship in a battle: its blows, its ram, its curing, and its visits to the pad.
#ifndef LANDER_MODES_INVASION_CRAFT_H
#define LANDER_MODES_INVASION_CRAFT_H

#include "modes/invasion/game.h"

void craft_launch(invasion *game, defender *player);
void craft_fly(invasion *game, defender *player, lander_input input);

// If they touch: a boosting ship is a ram, and any other glances off.
void craft_meet(invasion *game, defender *player, enemy *foe);

#endif
