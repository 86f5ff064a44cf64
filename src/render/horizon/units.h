// The whole numbers in which the kernels count. Each fits 16 bits, so that a vector holds many.
#ifndef LANDER_RENDER_HORIZON_UNITS_H
#define LANDER_RENDER_HORIZON_UNITS_H

#include <stdint.h>

#include "render/colour.h"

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

// Four numbers at a time, for the work that all the kernels share. The compiler uses a vector if
// the processor has one. These never branch, as `lesser` and `greater` do in WebAssembly.

enum { FOUR = 4 };

typedef float four_floats __attribute__((vector_size(16), may_alias));
typedef int32_t four_ints __attribute__((vector_size(16), may_alias));

// One lane of a vector in memory. A subscript would copy the whole vector, unless it were constant.
#define FLOAT_LANE(vector, lane) (((float *)&(vector))[lane])
#define INT_LANE(vector, lane) (((const int32_t *)&(vector))[lane])

// These are macros since not every processor has a way to pass a vector to a function.
#define FOUR_OF(value) ((value) - (four_floats){0})
#define FOUR_CHOSEN(mask, a, b)                                                                    \
    ((four_floats)(((mask) & (four_ints)(a)) | (~(mask) & (four_ints)(b))))
#define FOUR_LEAST(a, b) FOUR_CHOSEN((a) < (b), a, b)
#define FOUR_MOST(a, b) FOUR_CHOSEN((b) < (a), a, b)
#define FOUR_CLAMPED(values, low, high) FOUR_LEAST(FOUR_MOST(values, FOUR_OF(low)), FOUR_OF(high))
#define FOUR_SIZES(values) ((four_floats)((four_ints)(values)&INT32_MAX))
#define FOUR_TRUNCATED(values) __builtin_convertvector(values, four_ints)
#define FOUR_FLOATED(values) __builtin_convertvector(values, four_floats)

#endif
