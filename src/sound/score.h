// The pieces in assets/music, read as notes. docs/sound.md describes their notation.
#ifndef LANDER_SOUND_SCORE_H
#define LANDER_SOUND_SCORE_H

#include "base/slice.h"
#include "sound/instruments.h"

// Snapshots hold these numbers.
typedef enum {
    PIECE_NONE,
    PIECE_TITLE,
    PIECE_BOSS,
    PIECE_SEA,
    PIECE_GORGE,
    PIECE_COAST,
    PIECE_HARBOUR,
    PIECE_VOLCANO,
    PIECE_PASS,
    PIECES
} piece_id;

typedef enum {
    LAYER_HARMONY,
    LAYER_TUNE,
    LAYER_BASS,
    LAYER_DRUMS,
    LAYER_RIPPLE, // broken chords
    LAYER_DRIVE,  // more drums
    LAYER_DANGER, // a low, insistent note
    LAYERS
} music_layer;

// A bar is cut into pulses, and any row of it into a number of cells that divides them.
enum { SECTION_BARS = 8, BAR_PULSES = 48, MOST_PULSE_NOTES = LAYERS + 2 };

typedef struct {
    int tonic; // semitones above C
    bool is_minor;
    int beats;
    int32_t pulse_frames;
    int bars;           // in the whole form
    slice rows[LAYERS]; // that of the harmony has the chords' names
    instrument_id instruments[LAYERS];
} score_bar;

typedef struct {
    music_layer layer;
    instrument_id instrument;
    int pitch;
    int pulses;
} score_note;

// Beyond the end of the form, it has no tune and no chords. The piece must not be PIECE_NONE.
score_bar score_read(piece_id piece, int bar);

// The notes that start on a pulse. Returns how many there are.
int score_notes(const score_bar *bar, int pulse, score_note notes[MOST_PULSE_NOTES]);

// The semitones, from -6 to 5, that take the scale of C major to that of a piece; or 0 for none.
int score_key_shift(piece_id piece);

#endif
