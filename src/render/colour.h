// Colours, as floats and as pixels, and dice for things that should look random and stay put.
#ifndef LANDER_RENDER_COLOUR_H
#define LANDER_RENDER_COLOUR_H

#include <stdbool.h>
#include <stdint.h>

#include "maths/fixed.h"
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

// Pixels of a canvas, which are 0xFFRRGGBB, and rectangles of them.

// `cover` is out of 256.
static inline uint32_t pixel_blend(uint32_t under, uint32_t over, uint32_t cover) {
    uint32_t outer = (under & 0xFF00FF) * (256 - cover) + (over & 0xFF00FF) * cover;
    uint32_t green = (under & 0xFF00) * (256 - cover) + (over & 0xFF00) * cover;
    return 0xFF000000 | ((outer & 0xFF00FF00) | (green & 0xFF0000)) >> 8;
}

static inline uint32_t pixel_swap_red_and_blue(uint32_t colour) {
    return (colour & 0xFF00FF00) | (colour & 0xFF) << 16 | (colour >> 16 & 0xFF);
}

// From `left` and `top`, up to but not including `right` and `bottom`.
typedef struct {
    int32_t left, top, right, bottom;
} pixel_area;

static inline pixel_area area_overlap(pixel_area a, pixel_area b) {
    return (pixel_area){max32(a.left, b.left), max32(a.top, b.top), min32(a.right, b.right),
                        min32(a.bottom, b.bottom)};
}

static inline pixel_area area_union(pixel_area a, pixel_area b) {
    return (pixel_area){min32(a.left, b.left), min32(a.top, b.top), max32(a.right, b.right),
                        max32(a.bottom, b.bottom)};
}

static inline pixel_area area_moved(pixel_area area, int across, int down) {
    return (pixel_area){area.left + across, area.top + down, area.right + across,
                        area.bottom + down};
}

static inline bool area_is_empty(pixel_area area) {
    return area.left >= area.right || area.top >= area.bottom;
}

#endif
