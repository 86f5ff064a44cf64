// The vector kernel. Each instruction set includes this once, to make its own VECTOR_KERNEL.
#ifndef LANDER_RENDER_HORIZON_VECTOR_KERNEL_H
#define LANDER_RENDER_HORIZON_VECTOR_KERNEL_H

#include "render/horizon/vector/ground.h"
#include "render/horizon/vector/sprites.h"

static TARGET void draw_backdrop(band *to, const pixel *colours, const int32_t *ridge, int top,
                                 int bottom) {
    for (int y = top; y < bottom; y++) {
        for (int x = 0; x < BAND_WIDTH; x += LANES) {
            ints open = (ints)load(&ridge[x]) - y * UNIT;
            add_to(&to->pixels[y * BAND_WIDTH + x], all_tones(colours[y]),
                   weights_of(open, open).first);
        }
    }
}

static TARGET int lowest(const int32_t *ridge, int left, int right) {
    ints rows = {0};
    for (int x = 0; x < BAND_WIDTH; x += LANES) {
        ints columns = x + lane_numbers();
        ints here =
            (((ints)load(&ridge[x]) + FULL) >> UNIT_BITS) & (columns >= left) & (columns < right);
        rows = (ints)most_pair((pairs)rows, (pairs)here);
    }
    return range_of(rows, rows, all_int(-1)).most;
}

static const kernel VECTOR_KERNEL = {draw_ground, draw_backdrop, lowest, draw_faces,
                                     stamp,       draw_blob,     deliver};

#endif
