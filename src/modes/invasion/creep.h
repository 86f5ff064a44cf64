// What the blight does by itself: it ripens, creeps, twists trees into spires, and ruins houses.
#ifndef LANDER_MODES_INVASION_CREEP_H
#define LANDER_MODES_INVASION_CREEP_H

#include "modes/invasion/game.h"

enum { CREEP_PERIOD = 128 }; // ticks from one visit of a tile to the next

void creep_tick(invasion *game);

#endif
