// What the camera, the picture and the gauges make of Invasion. No rule reads it.
#ifndef LANDER_MODES_INVASION_SHOW_H
#define LANDER_MODES_INVASION_SHOW_H

#include "modes/invasion/game.h"
#include "modes/recent.h"

// Takes in the reports of the last tick.
void invasion_remember(const invasion *game, recent_events *recent, aftermath *damage);

// The way from the ship to what the chase camera should watch, rather than the way that the ship
// travels, or zero. The camera now looks along the heading `ahead`. Only rules 1 have this.
vec3 invasion_focus(const invasion *game, angle ahead);

// Chooses the one tip to show, if any. Each is given twice at most, and not once it has been
// learnt.
void invasion_advise(invasion *game);

#endif
