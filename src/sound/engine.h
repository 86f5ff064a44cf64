// The engine: a deep roar for thrust, and a breathy hum for hover.
#ifndef LANDER_SOUND_ENGINE_H
#define LANDER_SOUND_ENGINE_H

#include "sound/signal.h"

typedef struct {
    int32_t level; // a gain
    int32_t phase;
    noise_source noise;
} engine_jet;

typedef struct {
    int32_t burn; // the buttons in effect
    engine_jet thrust, hover;
} engine_sound;

float engine_next(engine_sound *engine);

#endif
