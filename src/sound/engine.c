#include "sound/engine.h"

#include <lander/game.h>

// Time constants, in frames. The fall is slow, so that an assist's pulses merge into a throb.
enum { RISE = 60 * FRAMES_PER_MS, FALL = 240 * FRAMES_PER_MS };

// Pitches, in hertz, are those at full blast, and sink as the jet dies.
typedef struct {
    float roar_pitch, roar_level;
    float hum_pitch, hum_level;
} jet_recipe;

static const jet_recipe THRUST = {620, 0.40F, 62, 0.07F};
static const jet_recipe HOVER = {1700, 0.09F, 131, 0.05F};

static float jet_next(engine_jet *jet, const jet_recipe *recipe, bool burning) {
    // The extra step brings a dying jet all the way to silence.
    int32_t level = clamp32(jet->level, 0, UNITY);
    jet->level = burning ? level + (UNITY - level) / RISE : max32(level - level / FALL - 2, 0);
    if (jet->level == 0)
        return 0;
    float gain = gain_of(jet->level);
    float roar = noise_next(&jet->noise, recipe->roar_pitch * (0.6F + 0.4F * gain));
    float hum = tone_next(&jet->phase, recipe->hum_pitch * (0.85F + 0.15F * gain));
    return gain * (roar * recipe->roar_level + hum * recipe->hum_level);
}

float engine_next(engine_sound *engine) {
    return jet_next(&engine->thrust, &THRUST, engine->burn & LANDER_THRUST) +
           jet_next(&engine->hover, &HOVER, engine->burn & LANDER_HOVER);
}
