// The sky of one picture. Its colour is worked out on rings round the horizon, for each column,
// and the rows of pixels between two rings blend them.
#ifndef LANDER_RENDER_HORIZON_SKY_H
#define LANDER_RENDER_HORIZON_SKY_H

#include "render/horizon/clouds.h"
#include "render/horizon/view.h"

typedef struct {
    ink away, towards; // the sun
    ink halo;          // straight above or below the sun
    ink cloud_shaded, cloud_lit;
    const uint16_t *clouds;
} sky_ring;

typedef struct {
    uint16_t weight; // of the ring above
    uint16_t ring;   // the one below
    uint16_t end;    // the first row that lies below that ring
} sky_row;

typedef struct {
    const daylight *day;
    float texels;  // round the panorama of clouds that is in use
    float drift;   // of the clouds, in turns
    int ring_step; // only every so many are used, where they lie close on the canvas
    int bottom;    // the first row of pixels below the horizon
    sky_ring rings[SKY_RINGS];
    sky_row rows[LANDER_HORIZON_MAX_LONG];
} sky_plan;

void sky_prepare(sky_plan *sky, const viewpoint *view, const cloud_panorama *clouds, float time);

// Which way a column looks, as weights.
typedef struct {
    uint16_t sunward, halo;
} sky_aspect;

// `outwards` is of length 1.
static inline sky_aspect sky_aspect_of(const daylight *day, flat outwards) {
    float aside = 1 - flat_dot(outwards, day->sun); // about half the square of the angle
    float sunward = 1 / (1 + 1.6F * aside) * (1 - aside / 2);
    float halo = 1 / (1 + aside / (day->halo_radius * day->halo_radius));
    return (sky_aspect){weight_from(sunward), weight_from(halo * halo)};
}

// `weight` is out of WHOLE.
static inline int blend(int start, int end, int weight) {
    return (start * WHOLE + (end - start) * weight) / WHOLE;
}

// One channel of the sky behind the clouds. On ring 0 this is the haze, so that the land and the
// sea fade into the very colour that stands above them.
static inline int clear_sky(const sky_ring *ring, sky_aspect aspect, int c) {
    int away = ring->away.channel[c];
    int colour = away * WHOLE + (ring->towards.channel[c] - away) * aspect.sunward;
    return min32((colour + ring->halo.channel[c] * aspect.halo) / WHOLE, 255);
}

// The colour into which a point of the scene fades.
rgb sky_haze(const sky_plan *sky, point offset);

// Which texel of the clouds lies in a direction: at least 0, and below `texels`.
float sky_texel(const sky_plan *sky, flat outwards);

// How much of a star or the sun the clouds let through.
float sky_gap(const sky_plan *sky, flat outwards, float height);

#endif
