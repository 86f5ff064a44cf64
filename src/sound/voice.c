#include "sound/voice.h"

void voice_start(voice *free_voice, sound_id sound, int layer, voicing how) {
    const sound_layer *recipe = &SOUNDS[sound].layers[layer];
    *free_voice = (voice){
        .frames_left = (recipe->delay + recipe->length) * FRAMES_PER_MS,
        .sound = (int32_t)sound,
        .layer = layer,
        .left = (int32_t)(how.left * UNITY),
        .right = (int32_t)(how.right * UNITY),
        .sharpen = (int32_t)(how.sharpen * UNITY),
        .noise.random = wrap_add(free_voice->noise.random, (int32_t)sound * SOUND_LAYERS + layer),
    };
}

// Starts and ends at 0 with no corner, so it cannot click.
static float envelope(float swollen, float remaining) {
    float swell = swollen < 1 ? swollen * swollen * (3 - 2 * swollen) : 1;
    return swell * remaining * remaining * remaining;
}

// A slow sine wave, which starts with the layer.
static float tremble(int32_t age, uint32_t hertz) {
    return sine_between((angle)age * hertz * (UINT32_MAX / SAMPLE_RATE));
}

// A polynomial of a sine wave has no overtone beyond its degree, so a reed cannot alias.
static float wave_next(voice *playing, sound_wave wave, float hertz, int32_t age) {
    enum { WARBLE_HERTZ = 11, FLUTTER_HERTZ = 31 };
    if (wave == WAVE_NOISE)
        return noise_next(&playing->noise, hertz);
    if (wave == WAVE_WARBLE)
        hertz *= 1 + 0.08F * tremble(age, WARBLE_HERTZ);
    float tone = tone_next(&playing->phase, hertz);
    if (wave != WAVE_REED && wave != WAVE_BUZZ)
        return tone;
    float square = tone * tone;
    float reed = tone * (3.5F + square * (4.2F * square - 6.8F)) + 0.3F * (2 * square - 1);
    return wave == WAVE_BUZZ ? reed * (0.6F + 0.4F * tremble(age, FLUTTER_HERTZ)) : reed;
}

stereo voice_next(voice *playing) {
    const sound_layer *recipe = &SOUNDS[(uint32_t)playing->sound % SOUND_COUNT]
                                     .layers[(uint32_t)playing->layer % SOUND_LAYERS];
    int32_t length = recipe->length * FRAMES_PER_MS;
    playing->frames_left = min32(playing->frames_left - 1, length + recipe->delay * FRAMES_PER_MS);
    int32_t age = length - playing->frames_left;
    if (age <= 0)
        return (stereo){0, 0};

    float remaining = (float)playing->frames_left / (float)length;
    float hertz =
        recipe->end_pitch + (recipe->start_pitch - recipe->end_pitch) * remaining * remaining;
    hertz *= 1 + 2 * gain_of(playing->sharpen);
    float sample = wave_next(playing, recipe->wave, hertz, age);
    sample *=
        recipe->level * envelope((float)age / (float)(recipe->swell * FRAMES_PER_MS), remaining);
    return (stereo){sample * gain_of(playing->left), sample * gain_of(playing->right)};
}
