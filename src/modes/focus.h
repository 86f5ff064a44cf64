// What the chase camera should watch in Invasion, rather than the way that the ship travels. No
// rule reads it.
#ifndef LANDER_MODES_FOCUS_H
#define LANDER_MODES_FOCUS_H

#include "modes/invasion/game.h"

// The way to it from the ship, or zero. The camera now looks along the heading `ahead`.
vec3 focus_of(const invasion *game, angle ahead);

#endif
