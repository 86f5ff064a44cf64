// Colours in floating point, and dice for things that should look random and stay put.
#ifndef LANDER_RENDER_COLOUR_H
#define LANDER_RENDER_COLOUR_H

#include "maths/real.h"

typedef struct {
    float red, green, blue; // 0 to 255
} rgb;

// From 0xRRGGBB.
static inline rgb rgb_from(uint32_t colour) {
    return (rgb){(float)(colour >> 16 & 255), (float)(colour >> 8 & 255), (float)(colour & 255)};
}

static inline rgb rgb_mix(rgb start, rgb end, float amount) {
    return (rgb){mix(start.red, end.red, amount), mix(start.green, end.green, amount),
                 mix(start.blue, end.blue, amount)};
}

static inline rgb rgb_times(rgb colour, float factor) {
    return (rgb){colour.red * factor, colour.green * factor, colour.blue * factor};
}

static inline rgb rgb_add(rgb a, rgb b) {
    return (rgb){a.red + b.red, a.green + b.green, a.blue + b.blue};
}

// A surface's colour under a light, of which 255 is the full strength.
static inline rgb rgb_lit(rgb surface, rgb light) {
    rgb product = {surface.red * light.red, surface.green * light.green, surface.blue * light.blue};
    return rgb_times(product, 1.0F / 255);
}

// The same bits always give the same well-stirred bits.
static inline uint32_t scramble(uint32_t bits) {
    for (int round = 0; round < 2; round++)
        bits = (bits ^ bits >> 15) * 0x9E3779B1U;
    return bits ^ bits >> 15;
}

// One of the four bytes of some scrambled bits, from 0 to 1.
static inline float chance(uint32_t bits, int index) {
    return (float)(bits >> 8 * index & 255) / 255;
}

static const rgb WHITE = {255, 255, 255};

#endif
