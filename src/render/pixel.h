// Pixels of a canvas, which are 0xFFRRGGBB.
#ifndef LANDER_RENDER_PIXEL_H
#define LANDER_RENDER_PIXEL_H

#include <stdint.h>

// `cover` is out of 256.
static inline uint32_t pixel_blend(uint32_t under, uint32_t over, uint32_t cover) {
    uint32_t outer = (under & 0xFF00FF) * (256 - cover) + (over & 0xFF00FF) * cover;
    uint32_t green = (under & 0xFF00) * (256 - cover) + (over & 0xFF00) * cover;
    return 0xFF000000 | ((outer & 0xFF00FF00) | (green & 0xFF0000)) >> 8;
}

static inline uint32_t pixel_swap_red_and_blue(uint32_t colour) {
    return (colour & 0xFF00FF00) | (colour & 0xFF) << 16 | (colour >> 16 & 0xFF);
}

#endif
