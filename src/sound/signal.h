// The two sources of all sound: a sine wave and filtered noise. Any state is a valid one.
#ifndef LANDER_SOUND_SIGNAL_H
#define LANDER_SOUND_SIGNAL_H

#include "maths/angle.h"
#include "maths/real.h"

enum { SAMPLE_RATE = 48000, FRAMES_PER_MS = SAMPLE_RATE / 1000 };

// Gains are stored as fractions of this.
enum { UNITY = 1 << 20 };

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

// The next sample of a sine wave, between -1 and 1.
static inline float tone_next(int32_t *phase, float hertz) {
    *phase = wrap_add(*phase, (int32_t)(hertz * (0x1p32F / SAMPLE_RATE)));
    return sine_between((angle)*phase);
}

// The next sample of noise that falls away above `hertz`. It is about as loud at any pitch, and
// seldom beyond -1 and 1.
static inline float noise_next(noise_source *noise, float hertz) {
    float share = hertz / (hertz + SAMPLE_RATE / 6.283F);
    int64_t weight = (int64_t)(share * UNITY);
    noise->random = (int32_t)((uint32_t)noise->random * 1664525U + 1013904223U);
    int32_t value = noise->random;
    for (size_t i = 0; i < sizeof noise->stages / sizeof *noise->stages; i++) {
        int64_t stage = noise->stages[i];
        value = noise->stages[i] = (int32_t)(stage + (value - stage) * weight / UNITY);
    }
    return (float)value * 0x1p-31F * 1.4F / sqrtf(share);
}

#endif
