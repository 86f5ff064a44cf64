// The backdrop of a picture: clouds, sky and open sea.
#ifndef LANDER_RENDER_HORIZON_SKY_H
#define LANDER_RENDER_HORIZON_SKY_H

#include "render/horizon/world.h"

// A panorama of cloud, right round the horizon. It is painted once for each sky, in perspective,
// and then only drifts.

enum {
    SKY_RINGS = 97,      // from the horizon up
    CLOUD_TEXELS = 1600, // round each, and half as many in the copy for small canvases
    CLOUD_PITCH = CLOUD_TEXELS + BAND_WIDTH + MOST_LANES + 8,
};

#define HIGHEST_RING 1.0F
#define RING_START 0.6F // the larger, the more even their spacing

typedef struct {
    const daylight *day; // NULL until the first picture
    uint8_t thickness[SKY_RINGS][CLOUD_TEXELS];
    uint16_t texels[2][SKY_RINGS][CLOUD_PITCH]; // the opacity in the high byte, and the light below
} cloud_panorama;

void clouds_update(cloud_panorama *clouds, const daylight *day);

// The rings lie closest at the horizon, where the sky changes fastest.
static inline float ring_height(int ring) {
    float part = (float)ring / (SKY_RINGS - 1);
    return HIGHEST_RING * part * (part + RING_START) / (1 + RING_START);
}

static inline float ring_of(float height) {
    float product = saturate(height / HIGHEST_RING) * (1 + RING_START);
    float part = sqrtf(product + RING_START * RING_START / 4) - RING_START / 2;
    return saturate(part) * (SKY_RINGS - 1);
}

// The sky of one picture. Its colour is worked out on rings round the horizon, for each column,
// and the rows of pixels between two rings blend them.

typedef struct {
    rgb16 away, towards; // the sun
    rgb16 halo;          // straight above or below the sun
    rgb16 cloud_shaded, cloud_lit;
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

// The sea of one picture. It is a plane, so a row of pixels crosses it in a straight line at one
// depth, and the phase of each wave changes evenly along the row.

enum {
    SEA_WAVES = 4,
    SHALLOWS = DEPTH_UNITS * 2 / 5,  // the depth to which the sea pales towards the shore
    SHORE_MARGIN = DEPTH_UNITS / 24, // ground this near to sea level may hold the waterline
    PALEST = 170,                    // the weight of the shallows' colour, at the waterline
    SURF_SHARPNESS = 6,
    SHOALS_FROM = WHOLE / 2, // the clarity below which shallows look like the rest of the sea
    GLINT_BITS = 5,
    MOST_GLITTER = (WHOLE << GLINT_BITS) - 1, // so that a glint is at most a byte
};

// The waves add up to a ripple, which tilts the water to show more of the horizon and the sun.
typedef struct {
    uint16_t phase[SEA_WAVES], rate[SEA_WAVES]; // in column 0, and for each column; 2^16 is a cycle
    uint16_t height[SEA_WAVES];
    uint16_t mirror;        // the weight of the horizon's colour with no ripple, times WHOLE
    uint16_t glint_from;    // the ripple at which the sun starts to show; none reaches it unaided
    uint16_t own[CHANNELS]; // the rest of the colour, times WHOLE
} sea_row;

typedef struct {
    rgb16 shallows, surf, glint;
    uint16_t surf_from; // how shallow the water must be for surf, out of 255
    sea_row rows[LANDER_HORIZON_MAX_LONG];
} sea_plan;

void sea_prepare(sea_plan *sea, const viewpoint *view, const render_scene *scene);

// What is added to the ripple in a column, for its nearness to the sun. `outwards` is of length 1.
static inline uint16_t sea_glitter(const daylight *day, flat outwards) {
    float near = saturate(1 - 20 * (1 - flat_dot(outwards, day->sun)));
    float square = near * near;
    return (uint16_t)(int32_t)(MOST_GLITTER *
                               (0.6F * square + 0.4F * square * square * square * square));
}

#endif
