// The sky and the open sea, and the move to the canvas.
#include <stdlib.h>
#include <string.h>

#include "render/horizon/scalar/scalar.h"

// Each wave is a zigzag, and bends the next, so that the sum does not look ruled.
static int ripple_at(const sea_row *row, int x) {
    int ripple = 0;
    int swell = 0;
    for (int i = 0; i < SEA_WAVES; i++) {
        swell = abs((int16_t)(row->phase[i] + row->rate[i] * x + swell));
        ripple += swell / WHOLE * row->height[i];
    }
    return ripple;
}

// This and sky_colour count in 256ths of a level. `x` is in the band, and `y` on the canvas.
static int sea_colour(const band_buffer *band, const sea_plan *sea, int x, int y, int c) {
    const sea_row *row = &sea->rows[y];
    int ripple = ripple_at(row, band->left + x);
    int mirror = (row->mirror + ripple) / WHOLE;
    int glint = max32(ripple + band->rays.glitter[x] - row->glint_from, 0) >> GLINT_BITS;
    return saturated(row->own[c] + band->rays.haze[c][x] * mirror + sea->glint.channel[c] * glint);
}

static int ring_colour(const band_rays *rays, const sky_ring *ring, int x, int c) {
    const uint16_t *texels = &ring->clouds[rays->cloud.whole[x]];
    int between = rays->cloud.part[x] / WHOLE;
    int opacity = blend(texels[0] >> 8, texels[1] >> 8, between);
    int light = blend(texels[0] & 255, texels[1] & 255, between);
    return blend(clear_sky(ring, (sky_aspect){rays->sunward[x], rays->halo[x]}, c),
                 blend(ring->cloud_shaded.channel[c], ring->cloud_lit.channel[c], light), opacity);
}

static int sky_colour(const band_buffer *band, const sky_plan *sky, int x, int y, int c) {
    sky_row row = sky->rows[y];
    int below = ring_colour(&band->rays, &sky->rings[row.ring], x, c);
    int above = ring_colour(&band->rays, &sky->rings[row.ring + sky->ring_step], x, c);
    return below * WHOLE + (above - below) * row.weight;
}

// Clouds and waves are wide on the canvas, so columns share what lies behind them in pairs.
static uint32_t finished(const band_buffer *band, const landscape *scene, const blit_target *target,
                         int x, int y) {
    const uint16_t *pixel = &band->sheet[sheet_index(x, y - band->top)];
    uint32_t colour = OPAQUE;
    for (int c = 0; c < CHANNELS; c++) {
        int behind = y < scene->sky.bottom ? sky_colour(band, &scene->sky, x & ~1, y, c)
                                           : sea_colour(band, &scene->sea, x & ~1, y, c);
        int level = (pixel[c] + behind / WHOLE * (WHOLE - pixel[COVER])) / WHOLE;
        level = min32(level + target->flash.channel[c], 255);
        colour |= (uint32_t)level << 8 * (target->red_first ? c : BLUE - c);
    }
    return colour;
}

static void blit(band_buffer *band, const landscape *scene, const blit_target *target) {
    lander_canvas canvas = target->canvas;
    for (int x = 0; x < band->width; x++) {
        for (int y = band->top; y < band->top + band->height; y++)
            canvas.pixels[(ptrdiff_t)y * canvas.pitch + band->left + x] =
                finished(band, scene, target, x, y);
        memset(&band->sheet[sheet_index(x, 0)], 0,
               sizeof *band->sheet * SHEET_PLANES * (size_t)band->height);
    }
}

const pixel_kernel *kernel_scalar(void) {
    static const pixel_kernel SCALAR = {scalar_ground, scalar_figure, scalar_blob, blit};
    return &SCALAR;
}
