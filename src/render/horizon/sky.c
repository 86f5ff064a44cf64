#include "render/horizon/sky.h"

enum { OCTAVES = 5 };

static float lattice(int x, int z) {
    return chance(scramble((uint32_t)x + (uint32_t)z * 7919), 0);
}

// Value noise: random at whole coordinates, and eased between them.
static float noise(flat place) {
    int x = round_down(place.x);
    int z = round_down(place.z);
    float across = smoothstep(0, 1, place.x - (float)x);
    return mix(mix(lattice(x, z), lattice(x + 1, z), across),
               mix(lattice(x, z + 1), lattice(x + 1, z + 1), across),
               smoothstep(0, 1, place.z - (float)z));
}

// From 0 to 1. Octaves finer than `blur` are left out, since the texels could not hold them.
static float thickness(flat place, float blur) {
    float sum = 0.5F;
    float strength = 0.5F;
    for (int octave = 0; octave < OCTAVES && blur < 0.9F; octave++) {
        sum += strength * smoothstep(0.9F, 0.45F, blur) * (noise(place) - 0.5F);
        place = (flat){1.7F * place.x + 1.3F * place.z + 5, 1.7F * place.z - 1.3F * place.x};
        blur *= 2.14F;
        strength *= 0.58F;
    }
    return sum;
}

// How far away the layer of cloud is at a ring. It bends down to the horizon, as on a round world.
static float layer_distance(int ring) {
    return 1.9F / (ring_height(ring) + 0.16F);
}

static flat texel_direction(int texel) {
    float azimuth = (float)texel * (2 * HALF_TURN / CLOUD_TEXELS);
    return (flat){sinf(azimuth), cosf(azimuth)};
}

static void shape_clouds(cloud_panorama *clouds) {
    for (int texel = 0; texel < CLOUD_TEXELS; texel++) {
        flat outwards = texel_direction(texel);
        for (int ring = 0; ring < SKY_RINGS; ring++) {
            float distance = layer_distance(ring);
            float blur = greater(distance - layer_distance(ring + 1), distance / 200);
            clouds->thickness[ring][texel] =
                (uint8_t)byte_from(255 * thickness(flat_scale(outwards, distance), blur));
        }
    }
}

// A cloud is lit at its thin edges, and towards the sun. A low sun lights the undersides, and a
// high one the tops.
static void light_ring(cloud_panorama *clouds, int ring, const float sunny[CLOUD_TEXELS]) {
    const daylight *day = clouds->day;
    const uint8_t *here = clouds->thickness[ring];
    const uint8_t *below = clouds->thickness[max32(ring - 2, 0)];
    float clear = 255 * (0.78F - 0.55F * day->cloud_cover);
    // The highest ring stands for all the sky above it, where a cloud would be a streak.
    float most = 235 * smoothstep(0.012F, 0.1F, ring_height(ring)) *
                 smoothstep(HIGHEST_RING, 0.7F * HIGHEST_RING, ring_height(ring));
    float embossing = day->sun_height < 0.3F ? 1.7F : -1.7F;
    uint16_t *texels = clouds->texels[0][ring];
    for (int i = 0; i < CLOUD_TEXELS; i++) {
        float opacity = most * smoothstep(clear, clear + 42, here[i]);
        float light = 165 + 80 * sunny[i] - 1.9F * (here[i] - clear) +
                      embossing * (float)(here[i] - below[i]);
        texels[i] = (uint16_t)(byte_from(opacity) << 8 | byte_from(light));
    }
    for (int i = 0; i < CLOUD_PITCH; i++) {
        texels[i] = texels[i % CLOUD_TEXELS];
        clouds->texels[1][ring][i] = texels[2 * i % CLOUD_TEXELS];
    }
}

void clouds_update(cloud_panorama *clouds, const daylight *day) {
    if (clouds->day == day)
        return;
    if (!clouds->day)
        shape_clouds(clouds);
    clouds->day = day;
    float sunny[CLOUD_TEXELS];
    for (int texel = 0; texel < CLOUD_TEXELS; texel++)
        sunny[texel] = 0.5F + 0.5F * flat_dot(texel_direction(texel), day->sun);
    for (int ring = 0; ring < SKY_RINGS; ring++)
        light_ring(clouds, ring, sunny);
}

// The sky of one picture.

static const float CLOUD_SWAY = 0.03F; // turns, to and fro, in TIME_LOOP
// Pixels. With less, a vector could not find all the full panorama's texels in one load.
static const float FINE_CLOUD_FOCAL = 310;
static const float EVERY_RING_FOCAL = 500;

static sky_ring ring_for(const cloud_panorama *clouds, int ring) {
    const daylight *day = clouds->day;
    float height = ring_height(ring);
    float above_sun = (height - day->sun_height) / day->halo_radius;
    float halo = 1 / (1 + 1.5F * above_sun * above_sun);
    rgb away = daylight_gradient(day->away, height);
    return (sky_ring){
        .away = rgb16_from(away),
        .towards = rgb16_from(daylight_gradient(day->towards, height)),
        .halo = rgb16_from(rgb_times(rgb_from(day->halo), halo * halo)),
        .cloud_shaded = rgb16_from(rgb_mix(rgb_from(day->cloud_shaded), away, 0.25F)),
        .cloud_lit = rgb16_from(rgb_mix(rgb_from(day->cloud_lit), away, 0.5F * saturate(height))),
    };
}

void sky_prepare(sky_plan *sky, const viewpoint *view, const cloud_panorama *clouds, float time) {
    const camera_lens *lens = &view->lens;
    if (sky->day != clouds->day)
        for (int ring = 0; ring < SKY_RINGS; ring++)
            sky->rings[ring] = ring_for(clouds, ring);
    sky->day = clouds->day;
    bool is_coarse = lens->focal < FINE_CLOUD_FOCAL;
    sky->ring_step = lens->focal < EVERY_RING_FOCAL ? 2 : 1;
    sky->texels = (float)(CLOUD_TEXELS >> is_coarse);
    for (int ring = 0; ring < SKY_RINGS; ring++)
        sky->rings[ring].clouds = clouds->texels[is_coarse][ring];
    sky->drift = CLOUD_SWAY * sinf(time * (2 * HALF_TURN / TIME_LOOP));
    sky->bottom = (int)clamp(lens->horizon, 0, (float)lens->height);
    for (int y = sky->bottom - 1; y >= 0; y--) {
        float ring = ring_of((lens->horizon - (float)y - 0.5F) / lens->focal);
        int fine = min32((int)(ring * WHOLE), (SKY_RINGS - 1) * WHOLE - 1) / sky->ring_step;
        sky_row *row = &sky->rows[y];
        *row = (sky_row){(uint16_t)(fine % WHOLE), (uint16_t)(fine / WHOLE * sky->ring_step),
                         (uint16_t)(y + 1)};
        if (y + 1 < sky->bottom && row[1].ring == row->ring)
            row->end = row[1].end;
    }
}

rgb sky_haze(const sky_plan *sky, point offset) {
    flat outwards = {offset.x, offset.z};
    sky_aspect aspect =
        sky_aspect_of(sky->day, flat_scale(outwards, 1 / greater(flat_length(outwards), 1e-3F)));
    return (rgb){(float)clear_sky(sky->rings, aspect, RED),
                 (float)clear_sky(sky->rings, aspect, GREEN),
                 (float)clear_sky(sky->rings, aspect, BLUE)};
}

float sky_texel(const sky_plan *sky, flat outwards) {
    float turns = atan2f(outwards.x, outwards.z) / (2 * HALF_TURN) + sky->drift + 1;
    return (turns < 1 ? turns : turns - 1) * sky->texels;
}

float sky_gap(const sky_plan *sky, flat outwards, float height) {
    float texel = sky_texel(sky, outwards);
    const uint16_t *pair = &sky->rings[(int)ring_of(height)].clouds[(int)texel];
    return 1 - mix((float)(pair[0] >> 8), (float)(pair[1] >> 8), texel - (float)(int)texel) / 255;
}

// The sea of one picture.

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
    sea->shallows = rgb16_from(rgb_from(day->shallows));
    sea->surf = rgb16_from(light_on(&light, (point){0, -1, 0}));
    sea->glint = rgb16_from(rgb_from(day->glint));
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
