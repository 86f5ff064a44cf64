#include "render/horizon/sky.h"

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
        .away = ink_from(away),
        .towards = ink_from(daylight_gradient(day->towards, height)),
        .halo = ink_from(rgb_times(rgb_from(day->halo), halo * halo)),
        .cloud_shaded = ink_from(rgb_mix(rgb_from(day->cloud_shaded), away, 0.25F)),
        .cloud_lit = ink_from(rgb_mix(rgb_from(day->cloud_lit), away, 0.5F * saturate(height))),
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
