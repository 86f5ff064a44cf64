// Pixels of a canvas, which are 0xFFRRGGBB, and rectangles of them.
#ifndef LANDER_RENDER_PIXEL_H
#define LANDER_RENDER_PIXEL_H

#include <stdbool.h>
#include <stdint.h>

#include "maths/fixed.h"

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
