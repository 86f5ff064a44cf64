// Which sounds a tick of Invasion makes.
#ifndef LANDER_SOUND_BATTLE_H
#define LANDER_SOUND_BATTLE_H

#include "modes/invasion/game.h"
#include "sound/sounds.h"

typedef enum {
    REACH_CENTRE, // it comes from no side
    REACH_NEAR,   // it fades with distance
    REACH_FAR,    // it comes from its side, but is heard from anywhere
    REACH_MURMUR, // it fades with distance, and gives way when voices are short
} sound_reach;

typedef struct {
    sound_id sound;
    sound_reach reach;
    vec3 position;
    float pitch; // times the recipe's, from 1 to 3
} battle_sound;

enum { MOST_BATTLE_SOUNDS = 2 * MAX_REPORTS + 2 * ENEMY_KINDS };

// Returns how many it wrote.
int battle_sounds(const invasion *game, battle_sound sounds[MOST_BATTLE_SOUNDS]);

#endif
