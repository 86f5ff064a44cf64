// The whole numbers in which the kernels count. Each fits 16 bits, so that a vector holds many.
#ifndef LANDER_RENDER_HORIZON_UNITS_H
#define LANDER_RENDER_HORIZON_UNITS_H

#include "render/colour.h"
#include "render/pixel.h"

enum { RED, GREEN, BLUE, CHANNELS };

enum {
    BAND_WIDTH = 64,
    BAND_HEIGHT = 1440, // a taller canvas is drawn in tiers
    MOST_LANES = 32,    // columns in the widest vector
    SUBPIXEL_BITS = 4,
    SUBPIXELS = 1 << SUBPIXEL_BITS, // a height on the canvas counts in these
    WHOLE = 256,                    // and most weights in these
};

// Channels run from 0 to 255.
typedef struct {
    uint16_t channel[CHANNELS];
} rgb16;

static inline uint16_t byte_from(float value) {
    return (uint16_t)(int32_t)(clamp(value, 0, 255) + 0.5F);
}

static inline rgb16 rgb16_from(rgb colour) {
    return (rgb16){{byte_from(colour.red), byte_from(colour.green), byte_from(colour.blue)}};
}

static inline bool is_black(rgb16 colour) {
    return (colour.channel[RED] | colour.channel[GREEN] | colour.channel[BLUE]) == 0;
}

static inline uint16_t weight_from(float fraction) {
    return (uint16_t)(int32_t)(saturate(fraction) * WHOLE + 0.5F);
}

#endif
