// One seat's sounds, which are all made from what each tick reports.
#ifndef LANDER_SOUND_MIXER_H
#define LANDER_SOUND_MIXER_H

#include "sound/engine.h"
#include "sound/sounds.h"

typedef struct {
    int32_t frames_left; // the voice is free unless this is above 0
    int32_t sound, layer;
    int32_t left, right; // gains
    int32_t sharpen;     // as a gain; UNITY triples the pitch
    int32_t phase;
    noise_source noise;
    int32_t transpose; // semitones
} voice;

// How one playing of a sound differs from its recipe.
typedef struct {
    float left, right, sharpen; // each from 0 to 1
    int32_t transpose;
} voicing;

// Keeps the voice's noise running on, so that no two bursts are alike.
void voice_start(voice *free_voice, sound_id sound, int layer, voicing how);

enum { MIXER_RATE = SAMPLE_RATE, MIXER_MAX_VOLUME = 100, MIXER_VOICES = 64 };

// Sounds that do not come from a tick.
typedef enum { CUE_MOVE, CUE_CHOOSE, CUE_SUCCESS } mixer_cue;

// Zeroed, it is silent. It has only int32_t members (in arrays and structs too), so that snapshots
// can store it as words, and whatever values they hold are safe.
typedef struct {
    int32_t loudness;           // the volume as eased so far
    int32_t airborne;           // so that only the first of a run of landings is heard
    int32_t rests[SOUND_COUNT]; // frames until each sound may start again
    engine_sound engine;
    voice voices[MIXER_VOICES];
    int32_t facing;        // an angle: the listener's yaw
    int32_t key_shift;     // semitones from C to the key of its chimes
    int32_t charge_fifths; // of the modern ship, when it was last heard
} mixer;

// Turns the listener with the camera, for the sounds that start from now on.
void mixer_face(mixer *sound, float yaw);

// Call after each tick that should be heard. The engine sounds on until told otherwise.
void mixer_hear(mixer *sound, const simulation_status *status);

// Lets the engine die away, for a pause.
void mixer_hush(mixer *sound);

void mixer_play(mixer *sound, mixer_cue cue);

// For how long a warning will go on sounding, or 0.
int32_t mixer_warning_frames(const mixer *sound);

// Writes `frames` pairs of left and right samples. A change of volume is eased in.
void mixer_render(mixer *sound, int volume, int16_t *samples, size_t frames);

#endif
