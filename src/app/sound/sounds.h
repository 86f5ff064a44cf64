// The recipe of every sound but the engine's.
#ifndef LANDER_APP_SOUND_SOUNDS_H
#define LANDER_APP_SOUND_SOUNDS_H

#include <stdint.h>

typedef enum {
    SOUND_SHOT,
    SOUND_BURST,
    SOUND_DESTRUCTION,
    SOUND_SPLASH,
    SOUND_TOUCHDOWN,
    SOUND_REFUEL,
    SOUND_CRASH,
    SOUND_GAME_OVER,
    SOUND_LOW_FUEL,
    SOUND_ROCK,
    SOUND_MOVE,
    SOUND_CHOOSE,
    SOUND_SUCCESS,
    SOUND_COUNT
} sound_id;

enum { SOUND_LAYERS = 4 };

// One note or puff. It swells, then dies away to nothing while its pitch glides.
typedef struct {
    enum { WAVE_NONE, WAVE_TONE, WAVE_NOISE } wave;
    int16_t delay, swell, length; // milliseconds; the length includes the swell
    float start_pitch, end_pitch; // hertz
    float level;
} sound_layer;

typedef struct {
    int16_t rest; // milliseconds before it may start again, which is also a warning's beat
    sound_layer layers[SOUND_LAYERS];
} sound_recipe;

extern const sound_recipe SOUNDS[SOUND_COUNT];

#endif
