// The recipe of every sound but the engine's.
#ifndef LANDER_SOUND_SOUNDS_H
#define LANDER_SOUND_SOUNDS_H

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
    // The rest are Invasion's. First come the enemies' calls.
    SOUND_SOWER,
    SOUND_SPIRE,
    SOUND_GUARD,
    SOUND_BOMBER,
    SOUND_SWARM,
    SOUND_HUNTER,
    SOUND_LEECH,
    SOUND_CARRIER,
    SOUND_RAID,
    SOUND_WARNING,
    SOUND_BOLT,
    SOUND_DIVE,
    SOUND_BEAM,
    SOUND_PUMP,
    SOUND_BOMB_FALL,
    SOUND_THUMP,
    SOUND_SPROUT,
    SOUND_HATCH,
    SOUND_CORE,
    SOUND_CARRIER_FALL,
    SOUND_CARRIER_END,
    SOUND_LOCK,
    SOUND_MISSILE,
    SOUND_BLAST,
    SOUND_EMPTY,
    SOUND_HIT,
    SOUND_RICOCHET,
    SOUND_POP,
    SOUND_KILL,
    SOUND_CHAIN,
    SOUND_HURT,
    SOUND_NO_SHIELD,
    SOUND_CURE,
    SOUND_SUPPLY,
    SOUND_SPARE_SHIP,
    SOUND_BELL,
    SOUND_COLLAPSE,
    SOUND_KNELL,
    SOUND_ALARM,
    SOUND_OVERRUN,
    SOUND_ARRIVAL,
    SOUND_WAVE,
    SOUND_VICTORY,
    SOUND_FIREWORK,
    SOUND_GATES,
    SOUND_DEPARTURE,
    // The modern ship's.
    SOUND_SKIM,
    SOUND_BOOST,
    SOUND_STEP, // of a challenge
    SOUND_COUNT
} sound_id;

enum { SOUND_LAYERS = 4 };

typedef enum {
    WAVE_NONE,
    WAVE_TONE,
    WAVE_NOISE,
    WAVE_REED,   // a tone with overtones
    WAVE_WARBLE, // a tone whose pitch wavers
    WAVE_BUZZ,   // a reed whose loudness flutters
} sound_wave;

// One note or puff. It swells, then dies away to nothing while its pitch glides.
typedef struct {
    sound_wave wave;
    int16_t delay, swell, length; // milliseconds; the length includes the swell
    float start_pitch, end_pitch; // hertz
    float level;
} sound_layer;

typedef struct {
    int16_t rest; // milliseconds before it may start again, which is also a warning's beat
    sound_layer layers[SOUND_LAYERS];
} sound_recipe;

extern const sound_recipe SOUNDS[SOUND_COUNT];

// How a sound and the music get on.
typedef enum {
    ROLE_EFFECT,
    ROLE_CHIME,   // it is written in C major, and played in the music's key
    ROLE_LAMENT,  // the same, but in C minor
    ROLE_WARNING, // it keeps its pitch, and the music gives way to it
} sound_role;

extern const sound_role SOUND_ROLES[SOUND_COUNT];

#endif
