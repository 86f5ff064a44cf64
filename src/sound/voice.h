// One layer of a sound, as it plays.
#ifndef LANDER_SOUND_VOICE_H
#define LANDER_SOUND_VOICE_H

#include "sound/signal.h"
#include "sound/sounds.h"

typedef struct {
    int32_t frames_left; // the voice is free unless this is above 0
    int32_t sound, layer;
    int32_t left, right; // gains
    int32_t sharpen;     // as a gain; UNITY triples the pitch
    int32_t phase;
    noise_source noise;
} voice;

// How one playing of a sound differs from its recipe. Each is from 0 to 1.
typedef struct {
    float left, right, sharpen;
} voicing;

// Keeps the voice's noise running on, so that no two bursts are alike.
void voice_start(voice *free_voice, sound_id sound, int layer, voicing how);

// The next frame of a voice that is not free.
stereo voice_next(voice *playing);

#endif
