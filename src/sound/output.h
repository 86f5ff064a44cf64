// All that is heard: each seat's sounds, and the music under them.
#ifndef LANDER_SOUND_OUTPUT_H
#define LANDER_SOUND_OUTPUT_H

#include "sound/mixer.h"
#include "sound/music.h"

typedef struct {
    mixer *own, *friend; // the second is NULL in a game for one
    music_player *music;
    int volume, music_volume; // each up to MIXER_MAX_VOLUME
} sound_output;

// Sets the music, and puts the seats' chimes in its key.
void output_follow(sound_output output, music_cue cue);

// Writes `frames` pairs of left and right samples.
void output_render(sound_output output, int16_t *samples, size_t frames);

// Joins two sounds without a click, when a saved state takes the place of another: the old one
// fades out, and after a gap the new one fades in. The gap outlasts a picture, so a front end that
// rewinds by loading a state for each is silent meanwhile, whichever way round it plays them.

enum {
    SPLICE_TAIL = 6 * FRAMES_PER_MS,
    SPLICE_GAP = 18 * FRAMES_PER_MS, // these two are counted from the start
    SPLICE_END = 30 * FRAMES_PER_MS,
};

// Zeroed, it changes nothing. No snapshot holds it.
typedef struct {
    int32_t frames_left;
    int16_t tail[2 * SPLICE_TAIL];
} sound_splice;

// `old` is played on a little, so it should be a copy.
void splice_begin(sound_splice *splice, sound_output old);

// Every sample that is rendered must pass through this.
void splice_apply(sound_splice *splice, int16_t *samples, size_t frames);

#endif
