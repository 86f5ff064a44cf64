#include "render/horizon/sea.h"

// Whole cycles in a lap of the world and in TIME_LOOP, so that neither has a seam. Each bends the
// next, so the longest comes first.
static const struct {
    int32_t cycles_x, cycles_z, beats;
    float height; // they add up to less than 256
} WAVES[SEA_WAVES] = {
    {-23, 19, 37, 22}, {71, 47, 83, 26}, {-59, 173, -131, 26}, {311, 263, 229, 22}};

enum { GLINT_FLOOR = 3600 }; // how far above the mean the ripple must be, in the best case
enum { SURF_TICKS = 64, MEAN_SWELL = 64 }; // a wave runs from 0 to 128, times its height

static uint16_t in_cycles(float cycles) {
    return (uint16_t)(int32_t)(cycles * 0x1p16F);
}

// The waves as the eye sees them, in cycles.
typedef struct {
    float here[SEA_WAVES];                    // below the eye
    float ahead[SEA_WAVES], aside[SEA_WAVES]; // for each tile along the view's two axes
    float frequency[SEA_WAVES], height[SEA_WAVES];
} seen_waves;

static seen_waves waves_for(const viewpoint *view, const render_scene *scene) {
    vec3 eye = scene->camera.eye;
    seen_waves seen;
    for (int i = 0; i < SEA_WAVES; i++) {
        angle here =
            (angle)WAVES[i].cycles_x * (angle)eye.x + (angle)WAVES[i].cycles_z * (angle)eye.z;
        flat cycles = {(float)WAVES[i].cycles_x / WORLD_TILES,
                       (float)WAVES[i].cycles_z / WORLD_TILES};
        seen.here[i] = (float)here * 0x1p-32F + scene->time * (float)WAVES[i].beats / TIME_LOOP;
        seen.ahead[i] = flat_dot(cycles, view->lens.forward);
        seen.aside[i] = flat_dot(cycles, view->lens.right);
        seen.frequency[i] = flat_length(cycles);
        seen.height[i] = WAVES[i].height;
    }
    return seen;
}

// Returns the mean of the ripple. A wave dies away before it is too fine for the pixels.
static float add_waves(sea_row *row, const viewpoint *view, const seen_waves *waves, float depth,
                       float strength) {
    float across = depth / view->lens.focal; // tiles to a pixel
    float along = across * greater(depth / greater(view->sea_level, 0.1F), 1);
    int heights = 0;
    for (int i = 0; i < SEA_WAVES; i++) {
        row->rate[i] = in_cycles(waves->aside[i] * across);
        row->phase[i] = (uint16_t)(in_cycles(waves->here[i] + waves->ahead[i] * depth) -
                                   row->rate[i] * (view->lens.width / 2));
        float fade = smoothstep(0.3F, 0.06F, waves->frequency[i] * along);
        row->height[i] = (uint16_t)(waves->height[i] * fade * strength);
        heights += row->height[i];
    }
    return (float)(heights * MEAN_SWELL);
}

// The flatter the line of sight, the more the water is a mirror.
static void set_row(sea_row *row, const viewpoint *view, const seen_waves *waves,
                    const rgb water[2], float slope) {
    float depth = clamp(view->sea_level / slope, 0, view->far);
    float openness = saturate(view_openness(view, depth * MOST_OBLIQUE));
    float clarity = openness * openness;
    float grazing = 1 / (1 + 7 * slope);
    float mirror = mix(1, 0.12F + 0.6F * grazing * grazing, clarity);
    float mean = add_waves(row, view, waves, depth, clarity);
    row->mirror = (uint16_t)clamp(mirror * 0xFFFF - mean, 0, 0xFFFF - 2 * mean);

    // The glint is brightest where the water mirrors the sun, and is lost in the haze.
    float shine =
        smoothstep(0, 0.6F, clarity) / (1 + 0.9F * fabsf(slope - view->world->day->sun_height));
    float dull = mean + GLINT_FLOOR * clarity + MOST_GLITTER * (1 - shine);
    row->glint_from = (uint16_t)greater(dull, 2 * mean);
    rgb own = rgb_times(rgb_mix(water[0], water[1], grazing), (1 - mirror) * WHOLE);
    const float channels[CHANNELS] = {own.red, own.green, own.blue};
    for (int c = 0; c < CHANNELS; c++)
        row->own[c] = (uint16_t)(channels[c] + (WHOLE - 1));
}

void sea_prepare(sea_plan *sea, const viewpoint *view, const render_scene *scene) {
    const camera_lens *lens = &view->lens;
    const daylight *day = view->world->day;
    lighting light = lighting_of(day);
    sea->shallows = ink_from(rgb_from(day->shallows));
    sea->surf = ink_from(light_on(&light, (point){0, -1, 0}));
    sea->glint = ink_from(rgb_from(day->glint));
    sea->surf_from = (uint16_t)(200 + 12 * sinf(scene->time * (2 * HALF_TURN / SURF_TICKS)));
    // Seen from straight above, and from level with it.
    const rgb water[2] = {
        rgb_from(day->deep_sea),
        rgb_mix(rgb_from(day->deep_sea), daylight_gradient(day->away, 0.3F), 0.55F)};
    seen_waves waves = waves_for(view, scene);
    for (int y = (int)clamp(lens->horizon, 0, (float)lens->height); y < lens->height; y++) {
        float slope = ((float)y + 0.5F - lens->horizon) / lens->focal;
        set_row(&sea->rows[y], view, &waves, water, greater(slope, 1e-5F));
    }
}
