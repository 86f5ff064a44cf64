// Plays the music. It keeps its own time, so a game's speed and its rewinding do not disturb it.
#ifndef LANDER_SOUND_MUSIC_H
#define LANDER_SOUND_MUSIC_H

#include "sound/score.h"

// What should be heard.
typedef struct {
    piece_id piece;
    int32_t layers; // a bit for each music_layer
} music_cue;

enum {
    LAYERS_AT_REST = 1 << LAYER_HARMONY | 1 << LAYER_BASS, // for a pause or a wreck
    ALL_LAYERS = (1 << LAYERS) - 1,
};

static const music_cue TITLE_CUE = {PIECE_TITLE, ALL_LAYERS};

enum { MUSIC_NOTES = 32, USUAL_MUSIC_VOLUME = 70 };

// Snapshots hold its words in this order.
typedef struct {
    int32_t wanted_piece, wanted_layers;
    int32_t gathered_layers; // all that were wanted in this bar, which the next will have
    int32_t piece, layers;   // as heard
    int32_t bar, pulse;      // of the next notes
    int32_t wait;            // frames until those
    int32_t faded;           // frames, of a piece that is no longer wanted
    int32_t loudness;        // the volume as eased so far
    int32_t ducking;         // as a gain: how far it has given way to a warning
} music_state;

// It is all zeros whenever it is silent. As with the mixer, it has only int32_t members, and
// whatever values they hold are safe.
typedef struct {
    music_state now;
    sounding_note notes[MUSIC_NOTES];
} music_player;

// Another piece begins as soon as this one has faded. Layers change with the next bar.
void music_follow(music_player *music, music_cue cue);

// Adds to `frames` pairs of samples, which cannot make them clip. `gain` is from 0 to 1, and a
// change in it is eased in. The music gives way for the first `warning_frames`.
void music_add(music_player *music, float gain, int32_t warning_frames, int16_t *samples,
               size_t frames);

#endif
