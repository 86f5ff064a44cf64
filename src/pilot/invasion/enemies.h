// What a pilot knows of each enemy: the words for a player, and the figures for an assist or a
// script.
#ifndef LANDER_PILOT_INVASION_ENEMIES_H
#define LANDER_PILOT_INVASION_ENEMIES_H

#include "modes/invasion/game.h"

typedef struct {
    const char *habits, *answer; // for its page in the guide, if the newest rules give it one
    const char *blow;            // how it wrecked the ship
    float harm;                  // the detour, in tiles, that it is worth
    // The assist flies no lower than this, in tiles above it. So as not to ram, it passes over what
    // keeps near the ground and under the rest.
    float lowest;
    bool is_hardy; // it is worth a missile

} enemy_profile;

extern const enemy_profile ENEMY_PROFILES[ENEMY_KINDS];

#endif
