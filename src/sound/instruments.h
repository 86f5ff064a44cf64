// What the music is played on.
#ifndef LANDER_SOUND_INSTRUMENTS_H
#define LANDER_SOUND_INSTRUMENTS_H

#include "sound/waves.h"

typedef enum {
    INSTRUMENT_FLUTE,
    INSTRUMENT_HORN,
    INSTRUMENT_REED,
    INSTRUMENT_HARP,
    INSTRUMENT_MARIMBA,
    INSTRUMENT_BELL,
    INSTRUMENT_STRINGS,
    INSTRUMENT_BASS,
    INSTRUMENT_KICK, // this and the rest are drums
    INSTRUMENT_SNARE,
    INSTRUMENT_HAT,
    INSTRUMENT_TOM,
    INSTRUMENTS
} instrument_id;

extern const char *const INSTRUMENT_NAMES[INSTRUMENTS];

// Pitches are counted in semitones, as MIDI counts them.
enum { PITCH_OF_A4 = 69, HIGHEST_PITCH = 116 };

// A note as it sounds. Whatever values it holds are safe.
typedef struct {
    int32_t frames_left; // it is over unless this is above 0
    int32_t age;         // frames
    int32_t instrument, pitch;
    int32_t left, right; // gains
    noise_source noise;
} sounding_note;

// It is held for `frames`, and then dies away.
void note_start(sounding_note *free_note, instrument_id instrument, int pitch, int32_t frames,
                stereo level);

void note_add(sounding_note *note, stereo *sum, int frames);

#endif
