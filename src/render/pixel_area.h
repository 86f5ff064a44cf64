// A rectangle of whole pixels.
#ifndef LANDER_RENDER_PIXEL_AREA_H
#define LANDER_RENDER_PIXEL_AREA_H

#include <stdbool.h>

#include "maths/fixed.h"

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
