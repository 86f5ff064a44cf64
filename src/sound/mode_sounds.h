// What each mode adds to the sounds that all of them have, and which music it calls for.
#ifndef LANDER_SOUND_MODE_SOUNDS_H
#define LANDER_SOUND_MODE_SOUNDS_H

#include "modes/simulation.h"
#include "sound/music.h"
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
} sound_event;

enum { MOST_TICK_SOUNDS = 256 };

// Lists the sounds of the last tick, and returns how many there are.
typedef int tick_sounds(const simulation_status *status, sound_event sounds[MOST_TICK_SOUNDS]);

// Any of a row may be NULL.
typedef struct {
    tick_sounds *list;
    int32_t (*burden)(
        const simulation_status *status); // on the line, as a share of the ship's mass
    piece_id (*piece)(const simulation_status *status);
    bool (*is_in_danger)(const simulation_status *status);
} mode_sounds;

extern const mode_sounds INVASION_SOUNDS;
extern const mode_sounds *const MODE_SOUNDS[MODE_COUNT];

// The music for a game as it stands.
music_cue music_cue_of(const simulation_status *status);

#endif
