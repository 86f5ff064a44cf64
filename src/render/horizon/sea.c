#include "render/horizon/sea.h"

// Whole cycles in a lap of the world and in TIME_LOOP, so that neither has a seam.
static const struct {
    int32_t cycles_x, cycles_z, beats;
    float height; // they add up to less than 256
} WAVES[SEA_WAVES] = {{17, 47, 61, 62}, {-67, 101, 107, 56}, {139, 211, -173, 48}};

enum { SURF_TICKS = 64, MEAN_SWELL = 64 }; // a wave runs from 0 to 128, times its height

static uint16_t in_cycles(float cycles) {
    return (uint16_t)(int32_t)((cycles - (float)round_down(cycles)) * 0x1p16F + 0.5F);
}

// One wave as the eye sees it, in cycles.
typedef struct {
    float here, ahead, aside; // below the eye, and for each tile along the view's two axes
    float frequency;
} seen_wave;

static seen_wave wave_for(const viewpoint *view, const render_scene *scene, int i) {
    vec3 eye = scene->camera.eye;
    angle here = (angle)WAVES[i].cycles_x * (angle)eye.x + (angle)WAVES[i].cycles_z * (angle)eye.z;
    flat cycles = {(float)WAVES[i].cycles_x / WORLD_TILES, (float)WAVES[i].cycles_z / WORLD_TILES};
    float beats = scene->time * (float)WAVES[i].beats / TIME_LOOP;
    return (seen_wave){(float)here * 0x1p-32F + (beats - (float)round_down(beats)),
                       flat_dot(cycles, view->lens.forward), flat_dot(cycles, view->lens.right),
                       flat_length(cycles)};
}

// Returns the mean of the ripple. A wave dies away before it is too fine for the pixels.
static float add_waves(sea_row *row, const viewpoint *view, const seen_wave *waves, float depth,
                       float strength) {
    float across = depth / view->lens.focal; // tiles to a pixel
    float along = across * greater(depth / greater(view->sea_level, 0.1F), 1);
    float mean = 0;
    for (int i = 0; i < SEA_WAVES; i++) {
        row->rate[i] = in_cycles(waves[i].aside * across);
        row->phase[i] = (uint16_t)(in_cycles(waves[i].here + waves[i].ahead * depth) -
                                   row->rate[i] * (view->lens.width / 2));
        float fade = smoothstep(0.3F, 0.06F, waves[i].frequency * along);
        row->height[i] = (uint16_t)(WAVES[i].height * fade * strength);
        mean += (float)(row->height[i] * MEAN_SWELL);
    }
    return mean;
}

// The flatter the line of sight, the more the water is a mirror.
static sea_row row_for(const viewpoint *view, const seen_wave *waves, float slope) {
    const daylight *day = view->world->day;
    float depth = clamp(view->sea_level / slope, 0, view->far);
    float openness = saturate(view_openness(view, depth * MOST_OBLIQUE));
    float clarity = openness * openness;
    float grazing = 1 / (1 + 7 * slope);
    float reflected = 0.14F + 0.6F * grazing * grazing;
    rgb overhead = daylight_gradient(day->away, 0.25F + slope);
    rgb own = rgb_mix(rgb_from(day->deep_sea), overhead, 0.5F * grazing);

    sea_row row;
    float mean = add_waves(&row, view, waves, depth, clarity);
    float mirror = mix(1, reflected, clarity);
    row.mirror = (uint16_t)clamp(mirror * 0xFFFF - mean, 0, 0xFFFF - 2 * mean);
    float dullness = 1 - 1 / (1 + 2 * fabsf(slope - day->sun_height));
    row.glint_from =
        (uint16_t)(2 * mean + mix(0, 9000, dullness) + MOST_GLITTER * smoothstep(0.5F, 0, clarity));
    ink rest = ink_from(rgb_times(own, 1 - mirror));
    for (int c = 0; c < CHANNELS; c++)
        row.own[c] = (uint16_t)(rest.channel[c] * WHOLE + WHOLE - 1);
    return row;
}

void sea_prepare(sea_plan *sea, const viewpoint *view, const render_scene *scene) {
    const camera_lens *lens = &view->lens;
    const daylight *day = view->world->day;
    lighting light = lighting_of(day);
    sea->shallows = ink_from(rgb_from(day->shallows));
    sea->surf = ink_from(light_on(&light, (point){0, -1, 0}));
    sea->glint = ink_from(rgb_from(day->glint));
    sea->surf_from = (uint16_t)(200 + 12 * sinf(scene->time * (2 * HALF_TURN / SURF_TICKS)));
    seen_wave waves[SEA_WAVES];
    for (int i = 0; i < SEA_WAVES; i++)
        waves[i] = wave_for(view, scene, i);
    for (int y = 0; y < lens->height; y++) {
        float slope = ((float)y + 0.5F - lens->horizon) / lens->focal;
        sea->rows[y] =
            slope > 0 || y == 0 ? row_for(view, waves, greater(slope, 1e-5F)) : sea->rows[0];
    }
}
