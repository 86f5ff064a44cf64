// The reference kernel: one pixel at a time, with no short cuts.
#ifndef LANDER_RENDER_HORIZON_SCALAR_SCALAR_H
#define LANDER_RENDER_HORIZON_SCALAR_SCALAR_H

#include "render/horizon/kernel.h"

void scalar_ground(band_buffer *band, const landscape *scene);
void scalar_figure(band_buffer *band, const overlay *how, const figure *shape);
void scalar_blob(band_buffer *band, const overlay *how, const blob *shape);

// Where a pixel's planes start in the sheet.
static inline int sheet_index(int x, int y) {
    return (x * SHEET_HEIGHT + y) * SHEET_PLANES;
}

// How many subpixels of row `y` lie between two heights.
static inline int coverage(int top, int bottom, int y) {
    return max32(min32(bottom, (y + 1) * SUBPIXELS) - max32(top, y * SUBPIXELS), 0);
}

static inline uint16_t saturated(int value) {
    return (uint16_t)clamp32(value, 0, UINT16_MAX);
}

#endif
