// What the player is fighting, for the chase camera to watch. No rule reads it.
#ifndef LANDER_MODES_FOCUS_H
#define LANDER_MODES_FOCUS_H

#include "modes/invasion/game.h"

// While the gun fires: the way from the ship to the lock or, for a moment, to a kill that lies
// about the heading `ahead`. Otherwise zero.
vec3 focus_of(const invasion *game, angle ahead);

#endif
