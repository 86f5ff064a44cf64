#include "render/horizon/stars.h"

#include "render/horizon/blobs.h"

enum { STARS = 1400 };

static const float BEYOND_THE_HILLS = 1e4F;

// Like the clouds, the lights stand on a cylinder round the eye: each keeps its height on the
// canvas as the camera turns. False if it is well out of the picture.
static bool find_in_sky(const camera_lens *lens, flat outwards, float height, lander_spot *spot) {
    point seen = lens_turn(lens, (point){outwards.x, 0, outwards.z});
    if (seen.z < 0.05F)
        return false;
    *spot = lens_project(lens, seen);
    spot->y -= height * lens->focal;
    float margin = lens->focal / 10;
    return fabsf(spot->x - lens->centre_x) < lens->centre_x + margin && spot->y > -margin;
}

static void add_light(frame_plan *frame, flat outwards, lander_spot spot,
                      const scene_particle *look) {
    float radius = look->radius * frame->land.view.lens.focal;
    add_ellipse(frame, &(ellipse){spot, {{radius, 0}, {0, radius}}}, look,
                (placing){flat_scale(outwards, BEYOND_THE_HILLS), .depth = IN_THE_SKY,
                          .opacity = look->opacity});
}

static void add_sun(frame_plan *frame, const daylight *day) {
    const float core = 0.4F;
    lander_spot spot;
    if (find_in_sky(&frame->land.view.lens, day->sun, day->sun_height, &spot))
        add_light(frame, day->sun, spot,
                  &(scene_particle){.radius = day->sun_radius / core,
                                    .core = core,
                                    .body = rgb_from(day->disc),
                                    .glow = rgb_times(rgb_from(day->halo), 0.8F),
                                    .opacity = 1});
}

// The brightest come first, so that twilight need look at only a few. Each is turned from the last
// by the golden angle, which spreads them evenly.
static void add_stars(frame_plan *frame, const daylight *day) {
    const flat golden = {-0.73736888F, 0.67549029F};
    flat outwards = {1, 0};
    for (uint32_t i = 0; (float)i < STARS * day->stars * day->stars; i++) {
        outwards = (flat){outwards.x * golden.x - outwards.z * golden.z,
                          outwards.x * golden.z + outwards.z * golden.x};
        uint32_t luck = scramble(i + 1);
        float rise = (float)(luck >> 16) / UINT16_MAX;
        float height = 0.03F + rise * (0.4F + rise * rise);
        lander_spot spot;
        if (!find_in_sky(&frame->land.view.lens, outwards, height, &spot))
            continue;
        float rank = 1 / (1 + (float)i / 150);
        float darkness = smoothstep(0, 0.14F, height * day->stars - 0.02F);
        add_light(frame, outwards, spot,
                  &(scene_particle){
                      .radius = mix(0.0011F, 0.0022F, rank),
                      .glow = rgb_mix((rgb){255, 225, 195}, (rgb){190, 210, 255}, chance(luck, 0)),
                      .opacity = mix(0.35F, 1, rank) * darkness *
                                 sky_gap(&frame->land.sky, outwards, height)});
    }
}

void add_sun_and_stars(frame_plan *frame) {
    add_stars(frame, frame->land.sky.day);
    add_sun(frame, frame->land.sky.day);
}
