// Which sounds a tick of Invasion makes.
#ifndef LANDER_SOUND_INVASION_VOICES_H
#define LANDER_SOUND_INVASION_VOICES_H

#include "sound/mode_sounds.h"

typedef struct {
    sound_id call; // if it has a card
    uint8_t step;  // up the scale, for its warning and its bolts: the larger the enemy, the lower
} enemy_voice;

extern const enemy_voice ENEMY_VOICES[ENEMY_KINDS];

#endif
