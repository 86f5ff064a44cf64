// The vector kernel. Each instruction set includes this once, to make its own VECTOR_KERNEL.
#ifndef LANDER_RENDER_HORIZON_VECTOR_KERNEL_H
#define LANDER_RENDER_HORIZON_VECTOR_KERNEL_H

#include "render/horizon/vector/landscape.h"
#include "render/horizon/vector/sprites.h"

enum { ROWS_AHEAD = 8, CACHE_LINE_PIXELS = 16 };

INLINE void blit_row(uint32_t *row, const band_buffer *band, int y, int low, const colours *flash) {
    for (int x = 0; x < BAND_WIDTH; x += LANES) {
        const words *channels = sheet_group(band, x)[y].channel;
        words three[CHANNELS] = {channels[low], channels[GREEN], channels[BLUE - low]};
        for (int c = 0; c < CHANNELS && flash; c++)
            three[c] = added(three[c], flash->channel[c]);
        store_pixels(&row[x], three[0] >> 8 | (three[1] & 0xFF00), three[2] >> 8 | 0xFF00);
    }
}

// The processor cannot guess the next row of the canvas, so it is told.
static TARGET void blit(const band_buffer *band, const blit_target *target) {
    int low = target->red_first ? RED : BLUE;
    const uint16_t *light = target->flash.channel;
    colours flash = {{all_words(light[low] * WHOLE), all_words(light[GREEN] * WHOLE),
                      all_words(light[BLUE - low] * WHOLE)}};
    bool is_plain = band->width == BAND_WIDTH && (light[RED] | light[GREEN] | light[BLUE]) == 0;
    ptrdiff_t pitch = target->canvas.pitch;
    uint32_t *corner = target->canvas.pixels + band->top * pitch + band->left;
    int height = band->height;
    for (int y = 0; y < height && is_plain; y++) {
        for (int x = 0; x < BAND_WIDTH && y + ROWS_AHEAD < height; x += CACHE_LINE_PIXELS)
            __builtin_prefetch(&corner[(y + ROWS_AHEAD) * pitch + x], 1);
        blit_row(&corner[y * pitch], band, y, low, NULL);
    }
    for (int y = 0; y < height && !is_plain; y++) {
        uint32_t row[BAND_WIDTH];
        blit_row(row, band, y, low, &flash);
        memcpy(&corner[y * pitch], row, sizeof *row * (size_t)band->width);
    }
}

static const pixel_kernel VECTOR_KERNEL = {draw_landscape, draw_figure, draw_blob, blit};

#endif
