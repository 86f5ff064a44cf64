#include "sound/engine.h"

// The jets: a deep roar for thrust, and a breathy hum for hover.

// Time constants, in frames. The fall is slow, so that an assist's pulses merge into a throb.
enum { RISE = 60 * FRAMES_PER_MS, FALL = 240 * FRAMES_PER_MS };

// Pitches, in hertz, are those at full blast, and sink as the jet dies.
typedef struct {
    float roar_pitch, roar_level;
    float hum_pitch, hum_level;
} jet_recipe;

static const jet_recipe THRUST_JET = {620, 0.40F, 62, 0.07F};
static const jet_recipe HOVER_JET = {1700, 0.09F, 131, 0.05F};

// The modern ship's have next to no note, which would be out of the music's key.
static const jet_recipe MUFFLED_THRUST_JET = {560, 0.10F, 46, 0.02F};
static const jet_recipe MUFFLED_HOVER_JET = {1100, 0.05F, 46, 0.01F};

static float jet_next(engine_jet *jet, const jet_recipe *recipe, bool is_lit) {
    // The extra step brings a dying jet all the way to silence.
    int32_t level = clamp32(jet->level, 0, UNITY);
    jet->level = is_lit ? level + (UNITY - level) / RISE : max32(level - level / FALL - 2, 0);
    if (jet->level == 0)
        return 0;
    float gain = gain_of(jet->level);
    float roar = noise_next(&jet->noise, recipe->roar_pitch * (0.6F + 0.4F * gain));
    float hum = tone_next(&jet->phase, recipe->hum_pitch * (0.85F + 0.15F * gain));
    return gain * (roar * recipe->roar_level + hum * recipe->hum_level);
}

// The drones. Each is a band of noise, which moves as it grows louder.

typedef struct {
    int32_t ease;      // a time constant, in frames
    float faint, loud; // the middle of the band, in hertz
    float width;       // as a share of that
    float throb;       // how deeply it beats
    stereo level;
} drone_recipe;

// clang-format off
static const drone_recipe DRONE_RECIPES[DRONES] = {
    [DRONE_WIND] =   {150 * FRAMES_PER_MS,  500, 2400, 0.9F, 0,    {0.11F, 0.11F}},
    [DRONE_SKIM] =   { 80 * FRAMES_PER_MS, 4200, 5200, 0.4F, 0,    {0.04F, 0.04F}},
    [DRONE_STRAIN] = {200 * FRAMES_PER_MS,  300,  170, 0.3F, 0.7F, {0.10F, 0.10F}},
    [DRONE_LEFT] =   { 45 * FRAMES_PER_MS,  600, 1300, 0.7F, 0,    {0.28F, 0.02F}},
    [DRONE_RIGHT] =  { 45 * FRAMES_PER_MS,  600, 1300, 0.7F, 0,    {0.02F, 0.28F}},
};
// clang-format on

static const float THROB_HERTZ = 9;
static const float GALE_SPEED = 20;  // tiles a second, which only a boost comes near
static const float RUSH_EARSHOT = 6; // tiles

static float drone_next(engine_drone *drone, const drone_recipe *recipe) {
    int32_t level = clamp32(drone->level, 0, UNITY);
    int32_t gap = clamp32(drone->goal, 0, UNITY) - level;
    drone->level = level + gap / recipe->ease + clamp32(gap, -2, 2);
    if (drone->level == 0)
        return 0;
    float gain = gain_of(drone->level);
    float hertz = mix(recipe->faint, recipe->loud, gain);
    float band = noise_next(&drone->noise, hertz * recipe->width) * tone_next(&drone->phase, hertz);
    return gain * band * (1 + recipe->throb * tone_next(&drone->throb, THROB_HERTZ));
}

// From a place to the nearest part of a block.
static point way_to_block(const solid_block *solid, vec3 place) {
    point ahead = point_unit(point_from(solid->ahead));
    point across = {ahead.z, 0, -ahead.x};
    point way = point_from(vec_sub(solid->middle, place));
    point half = point_from(solid->half);
    way.y -= clamp(way.y, -half.y, half.y);
    way = point_along(way, across, -clamp(point_dot(way, across), -half.x, half.x));
    return point_along(way, ahead, -clamp(point_dot(way, ahead), -half.z, half.z));
}

// How close the solids are on each side, from 0 to 1. One that is overhead is on both.
static stereo solids_beside(const simulation_status *status, flat right) {
    surroundings around;
    status_look_round(&around, status, status->ship.position, TILES(RUSH_EARSHOT));
    stereo nearness = {0, 0};
    for (int i = 0; i < around.count; i++) {
        point way = way_to_block(around.near[i], status->ship.position);
        float distance = point_length(way);
        float pan = flat_dot((flat){way.x, way.z}, right) / (distance + 0.01F);
        float near = linearstep(RUSH_EARSHOT, 0, distance);
        nearness.left = greater(nearness.left, near * near * (1 - pan) / 2);
        nearness.right = greater(nearness.right, near * near * (1 + pan) / 2);
    }
    return nearness;
}

void engine_hear(engine_sound *engine, const simulation_status *status, flat right, float burden) {
    engine_hush(engine);
    engine->buttons = status->burn;
    engine->is_muffled = status->craft != NULL;
    if (!status->craft || status->phase != LANDER_PHASE_FLY)
        return;
    float pace = saturate(speed_of_ship(&status->ship) / GALE_SPEED);
    stereo solids = solids_beside(status, right);
    const float goals[DRONES] = {[DRONE_WIND] = pace * pace,
                                 [DRONE_SKIM] = (float)status->craft->is_skimming,
                                 [DRONE_STRAIN] = sqrtf(burden),
                                 [DRONE_LEFT] = 2 * pace * solids.left,
                                 [DRONE_RIGHT] = 2 * pace * solids.right};
    for (int i = 0; i < DRONES; i++)
        engine->drones[i].goal = (int32_t)(saturate(goals[i]) * UNITY);
}

void engine_hush(engine_sound *engine) {
    engine->buttons = 0;
    for (int i = 0; i < DRONES; i++)
        engine->drones[i].goal = 0;
}

stereo engine_next(engine_sound *engine) {
    float jets = jet_next(&engine->thrust, engine->is_muffled ? &MUFFLED_THRUST_JET : &THRUST_JET,
                          engine->buttons & LANDER_THRUST) +
                 jet_next(&engine->hover, engine->is_muffled ? &MUFFLED_HOVER_JET : &HOVER_JET,
                          engine->buttons & LANDER_HOVER);
    stereo sum = {jets * CENTRE_GAIN, jets * CENTRE_GAIN};
    for (int i = 0; i < DRONES; i++) {
        float sample = drone_next(&engine->drones[i], &DRONE_RECIPES[i]);
        sum.left += sample * DRONE_RECIPES[i].level.left;
        sum.right += sample * DRONE_RECIPES[i].level.right;
    }
    return sum;
}
