// The two sources of all sound: a sine wave and filtered noise. Any state is a valid one.
#ifndef LANDER_SOUND_WAVES_H
#define LANDER_SOUND_WAVES_H

#include "maths/angle.h"
#include "maths/real.h"

enum { SAMPLE_RATE = 48000, FRAMES_PER_MS = SAMPLE_RATE / 1000 };

// Gains are stored as fractions of this.
enum { UNITY = 1 << 20 };

enum { OCTAVE = 12 }; // semitones

// The share of each ear in a sound that comes from no side.
#define CENTRE_GAIN 0.7071F

typedef struct {
    float left, right;
} stereo;

typedef struct {
    int32_t random;
    int32_t stages[3];
} noise_source;

static inline float gain_of(int32_t stored) {
    return (float)clamp32(stored, 0, UNITY) / UNITY;
}

static inline float sine_between(angle phase) {
    enum { STEP = 1 << 22 }; // between the entries of the game's table
    float before = (float)sine(phase);
    float after = (float)sine(phase + STEP);
    return (before + (after - before) * (float)(phase & (STEP - 1)) / STEP) * 0x1p-31F;
}

// How far a wave turns in a frame.
static inline angle phase_step(float hertz) {
    return (angle)(int32_t)(hertz * (0x1p32F / SAMPLE_RATE));
}

// The next sample of a sine wave, between -1 and 1.
static inline float tone_next(int32_t *phase, float hertz) {
    *phase = (int32_t)((angle)*phase + phase_step(hertz));
    return sine_between((angle)*phase);
}

// A slow sine wave, which starts at age 0.
static inline float tremble(int32_t age, uint32_t hertz) {
    return sine_between((angle)age * hertz * (UINT32_MAX / SAMPLE_RATE));
}

// Gives a sine wave overtones. A polynomial of one has none beyond its degree, so it cannot alias.
static inline float reed_of(float tone) {
    float square = tone * tone;
    return tone * (3.5F + square * (4.2F * square - 6.8F)) + 0.3F * (2 * square - 1);
}

// The next sample of noise that falls away above `hertz`. It is about as loud at any pitch, and
// seldom beyond -1 and 1. Times a tone, it is a band of noise round that tone.
float noise_next(noise_source *noise, float hertz);

// The ratio of two pitches that are so many semitones apart, in equal temperament.
float interval(int32_t semitones);

// A pitch on the pentatonic scale, in which any run of notes is a tune. Step 0 is 1, and 8 is 3.
float pentatonic(int32_t step);

#endif
