// Colours, and the arithmetic on pixels that every kernel must match to the bit.
#ifndef LANDER_RENDER_HORIZON_PAINT_H
#define LANDER_RENDER_HORIZON_PAINT_H

#include "render/colour.h"

typedef uint32_t pixel; // 0x00RRGGBB until it reaches the canvas

#define OPAQUE 0xFF000000U

// Weights, and heights on the canvas, count in 32768ths. A weight stops one short of the whole.
enum { UNIT_BITS = 15, UNIT = 1 << UNIT_BITS, FULL = UNIT - 1 };

enum { LEVEL = 17 }; // one of the classic picture's 16 steps of brightness

static inline pixel pixel_of(int red, int green, int blue) {
    return (pixel)(clamp32(red, 0, 255) << 16 | clamp32(green, 0, 255) << 8 |
                   clamp32(blue, 0, 255));
}

static inline pixel pixel_from(rgb colour) {
    return pixel_of((int)colour.red, (int)colour.green, (int)colour.blue);
}

static inline int32_t weight_from(float fraction) {
    return (int32_t)(clamp(fraction, 0, 1) * FULL);
}

static inline int32_t weigh(int32_t value, int32_t weight) {
    return (value * weight + UNIT / 2) >> UNIT_BITS;
}

static inline int channel(pixel colour, int index) {
    return (int)(colour >> 8 * index & 255);
}

static inline pixel pixel_add(pixel a, pixel b) {
    return pixel_of(channel(a, 2) + channel(b, 2), channel(a, 1) + channel(b, 1),
                    channel(a, 0) + channel(b, 0));
}

static inline pixel pixel_mix(pixel from, pixel to, int32_t weight) {
    pixel mixed = 0;
    for (int i = 0; i < 3; i++)
        mixed |= (pixel)(channel(from, i) + weigh(channel(to, i) - channel(from, i), weight))
                 << 8 * i;
    return mixed;
}

static inline pixel pixel_weigh(pixel colour, int32_t weight) {
    return pixel_mix(0, colour, weight);
}

#endif
