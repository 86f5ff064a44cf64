// A tape to record sound on, and instruments to measure it with. Times are in frames, and every
// measure but `level_of_ear` is of both channels as one.
#ifndef LANDER_TESTS_SOUND_RIG_H
#define LANDER_TESTS_SOUND_RIG_H

#include "sound/output.h"
#include "testing.h"

enum { LEFT, RIGHT, MS = FRAMES_PER_MS, TAPE = 12 * SAMPLE_RATE };

extern int16_t tape[TAPE][2];
extern int recorded;

// Makes room for so many more frames.
int16_t *tape_extend(int frames);

// In decibels below full scale.
double level(int from, int to);
double level_of_ear(int ear, int from, int to);
double level_above(double hertz, int from, int to);
double level_at(double hertz, int from, int to);

// The fourth difference, which ignores all but the top octave. A step of n shows as n.
int sharpest_edge(int from, int to);

// Of a pitch as MIDI counts it.
double hertz_of(double pitch);

// The strongest of the pitches from `lowest` to `highest`.
int loudest_pitch(int lowest, int highest, int from, int to);

#endif
