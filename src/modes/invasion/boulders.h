// Boulders as weapons: their blows on the line, their flight, and their burst.
#ifndef LANDER_MODES_INVASION_BOULDERS_H
#define LANDER_MODES_INVASION_BOULDERS_H

#include "modes/invasion/game.h"

void boulders_tick(invasion *game);

#endif
