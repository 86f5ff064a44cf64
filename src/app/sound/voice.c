#include "app/sound/voice.h"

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
    float sample = recipe->wave == WAVE_TONE ? tone_next(&playing->phase, hertz)
                                             : noise_next(&playing->noise, hertz);
    sample *=
        recipe->level * envelope((float)age / (float)(recipe->swell * FRAMES_PER_MS), remaining);
    return (stereo){sample * gain_of(playing->left), sample * gain_of(playing->right)};
}
