// What a newcomer should be told now. It follows from the state, and no rule reads it.
#ifndef LANDER_MODES_INVASION_HINT_H
#define LANDER_MODES_INVASION_HINT_H

#include "modes/invasion/game.h"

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
