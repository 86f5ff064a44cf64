// What the camera, the picture and the gauges make of Invasion. No rule reads it.
#ifndef LANDER_MODES_INVASION_SHOW_H
#define LANDER_MODES_INVASION_SHOW_H

#include "modes/invasion/game.h"
#include "modes/recent.h"

// Takes in the reports of the last tick.
void invasion_remember(const invasion *game, recent_events *recent, aftermath *damage);

// The way from the ship to what the chase camera should watch, rather than the way that the ship
// travels, or zero. The camera now looks along the heading `ahead`.
vec3 invasion_focus(const invasion *game, angle ahead);

// What a newcomer should be told now.
typedef enum {
    HINT_NONE,
    HINT_TAKE_OFF,
    HINT_APPROACH, // fly at the sower
    HINT_SHOOT,    // it is locked and in reach
    HINT_CURE,     // fly over the blight
    HINT_MISSILE,
    HINT_CLIMB, // the lock is too high for the gun
    HINT_BLAST,
    HINT_PAD,  // land to repair and refuel
    HINT_SINK, // the ship is too high to cure, or to pass through a gate
    HINTS
} invasion_hint;

// All but the last stop once the player has done the thing, or has left the first island.
invasion_hint invasion_hint_of(const invasion *game);

#endif
