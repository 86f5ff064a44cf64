#include "sound/waves.h"

float noise_next(noise_source *noise, float hertz) {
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

// From a table, since powf does not round alike on every platform.
float interval(int32_t semitones) {
    enum { OCTAVES = 6 }; // each way
    static const float RATIOS[OCTAVE] = {1,         1.059463F, 1.122462F, 1.189207F,
                                         1.259921F, 1.334840F, 1.414214F, 1.498307F,
                                         1.587401F, 1.681793F, 1.781797F, 1.887749F};
    int32_t steps = clamp32(semitones, -OCTAVES * OCTAVE, OCTAVES * OCTAVE) + OCTAVES * OCTAVE;
    return RATIOS[steps % OCTAVE] * (float)(1 << steps / OCTAVE) / (1 << OCTAVES);
}

float pentatonic(int32_t step) {
    static const int8_t SEMITONES[] = {0, 2, 4, 7, 9, 12, 14, 16, 19};
    return interval(SEMITONES[clamp32(step, 0, sizeof SEMITONES - 1)]);
}
