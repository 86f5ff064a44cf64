// The recipe of every sound but the engine's.
#ifndef LANDER_SOUND_SOUNDS_H
#define LANDER_SOUND_SOUNDS_H

#include <stdint.h>

#include "modes/simulation.h"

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
} sound_event;

enum { MOST_TICK_SOUNDS = 256 };

// A mode's row: it lists the sounds of the last tick, beyond those of the events that every mode
// has, and returns how many there are.
typedef int mode_sounds(const simulation_status *status, sound_event sounds[MOST_TICK_SOUNDS]);

mode_sounds invasion_sounds;

#endif
