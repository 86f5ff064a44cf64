// A panorama of cloud, right round the horizon. It is painted once for each sky, in perspective,
// and then only drifts.
#ifndef LANDER_RENDER_HORIZON_CLOUDS_H
#define LANDER_RENDER_HORIZON_CLOUDS_H

#include "render/horizon/daylight.h"
#include "render/horizon/units.h"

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

#endif
