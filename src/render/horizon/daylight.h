// The times of day. Each has one sun or moon, with which its sky, haze, land and sea agree.
#ifndef LANDER_RENDER_HORIZON_DAYLIGHT_H
#define LANDER_RENDER_HORIZON_DAYLIGHT_H

#include "render/scene.h"

enum { SKY_STOPS = 6 };

// Colours are 0xRRGGBB. A height in the sky is a slope from the eye, with up positive.
typedef struct {
    uint32_t towards[SKY_STOPS], away[SKY_STOPS]; // from the horizon up, by the sun and opposite it
    flat sun;                                     // its direction, of length 1
    float sun_height, sun_radius;
    uint32_t disc, halo;
    float halo_radius;
    uint32_t sunlight, skylight;
    float light_height; // above the sun's own, so that a low sun still reaches level ground
    uint32_t cloud_lit, cloud_shaded;
    float cloud_cover, stars; // 0 to 1
    float lamps;              // the share of windows that are lit
    uint32_t deep_sea, shallows, glint;
} daylight;

const daylight *daylight_of(sky_kind sky);

// The colour of a clear sky at a height, from one of the two lists of stops.
rgb daylight_gradient(const uint32_t stops[SKY_STOPS], float height);

// The same light, ready for use.
typedef struct {
    point sunwards; // of length 1
    rgb sun, sky;
} lighting;

lighting lighting_of(const daylight *day);

// The light that falls on a surface. It multiplies the surface's colour, and so keeps its hue.
static inline rgb light_on(const lighting *light, point normal) {
    float sun = greater(point_dot(normal, light->sunwards), 0);
    float sky = 0.8F - 0.2F * normal.y;
    return rgb_add(rgb_times(light->sun, sun), rgb_times(light->sky, sky));
}

#endif
