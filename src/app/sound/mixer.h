// All sound is synthesised from what each tick reports.
#ifndef LANDER_APP_SOUND_MIXER_H
#define LANDER_APP_SOUND_MIXER_H

#include <lander/game.h>

enum { MIXER_RATE = 48000, MIXER_MAX_VOLUME = 100 };

// Sounds that do not come from a tick.
typedef enum { CUE_MOVE, CUE_CHOOSE, CUE_SUCCESS } mixer_cue;

// Zeroed, it is silent. It has only int32_t members (in arrays and structs too), so that snapshots
// can store it as words, and whatever values they hold are safe.
typedef struct {
    int32_t volume;
} mixer;

// Call after each tick that should be heard. The engine sounds on until told otherwise.
void mixer_hear(mixer *sound, const lander_game *game, const lander_scene *scene);

// Lets the engine die away, for a pause.
void mixer_hush(mixer *sound);

void mixer_play(mixer *sound, mixer_cue cue);

// Writes `frames` pairs of left and right samples. A change of volume is eased in.
void mixer_render(mixer *sound, int volume, int16_t *samples, size_t frames);

#endif
