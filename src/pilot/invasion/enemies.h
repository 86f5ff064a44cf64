// What a pilot knows of each enemy: the words for a player, and the figures for an assist or a
// script.
#ifndef LANDER_PILOT_INVASION_ENEMIES_H
#define LANDER_PILOT_INVASION_ENEMIES_H

#include "modes/invasion/game.h"

typedef struct {
    const char *advice;          // a line for its card, if it has one
    const char *habits, *answer; // and more, for its page in the guide
    const char *blow;            // how it wrecked the ship
    float harm;                  // the detour, in tiles, that it is worth
    // The ship flies no lower than this, in tiles above it. So as not to ram, it passes over what
    // keeps near the ground and under the rest.
    float lowest;
    bool is_hardy;    // it is worth a missile
    bool is_pressing; // it is worth a spare one, when the gun cannot reach it
} enemy_profile;

extern const enemy_profile ENEMY_PROFILES[ENEMY_KINDS];

#endif
