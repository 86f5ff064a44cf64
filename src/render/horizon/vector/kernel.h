// The vector kernel. Each instruction set includes this once, to make its own VECTOR_KERNEL.
#ifndef LANDER_RENDER_HORIZON_VECTOR_KERNEL_H
#define LANDER_RENDER_HORIZON_VECTOR_KERNEL_H

#include "render/horizon/vector/landscape.h"
#include "render/horizon/vector/sprites.h"

enum { CACHE_LINE = 64 };

INLINE void blit_row(uint32_t *row, const colours *sheet, bool red_first, const colours *flash,
                     bool streams) {
    UNROLLED
    for (int x = 0; x < BAND_WIDTH; x += LANES) {
        colours pixel = sheet[x / LANES * BAND_HEIGHT];
        for (int c = 0; c < CHANNELS && flash; c++)
            pixel.channel[c] = added(pixel.channel[c], flash->channel[c] << 8);
        words low = pixel.channel[red_first ? RED : BLUE] >> 8 | (pixel.channel[GREEN] & 0xFF00);
        words high = pixel.channel[red_first ? BLUE : RED] >> 8 | 0xFF00;
        for (int half = 0; half < HALVES; half++)
            (streams ? stream : store)(&row[x + half * LANES / HALVES], pixels_of(low, high, half));
    }
}

INLINE void blit_rows(const band_buffer *band, uint32_t *row, ptrdiff_t pitch, bool red_first,
                      bool streams) {
    const colours *sheet = sheet_group(band, 0);
    for (const colours *end = sheet + band->height; sheet < end; sheet++, row += pitch)
        blit_row(row, sheet, red_first, NULL, streams);
}

static TARGET void blit(const band_buffer *band, const blit_target *target) {
    ptrdiff_t pitch = target->canvas.pitch;
    uint32_t *corner = target->canvas.pixels + band->top * pitch + band->left;
    const uint16_t *light = target->flash.channel;
    if (band->width < BAND_WIDTH || light[RED] || light[GREEN] || light[BLUE]) {
        colours flash = all_colours(target->flash);
        for (int y = 0; y < band->height; y++) {
            uint32_t row[BAND_WIDTH];
            blit_row(row, sheet_group(band, 0) + y, target->red_first, &flash, false);
            memcpy(&corner[y * pitch], row, sizeof *row * (size_t)band->width);
        }
    } else if (target->red_first) {
        blit_rows(band, corner, pitch, true, false);
    } else if (((uintptr_t)corner | (uintptr_t)pitch * sizeof *corner) % CACHE_LINE == 0) {
        blit_rows(band, corner, pitch, false, true);
        finish_streams();
    } else {
        blit_rows(band, corner, pitch, false, false);
    }
}

static const pixel_kernel VECTOR_KERNEL = {draw_landscape, draw_figure, draw_blob, blit};

#endif
