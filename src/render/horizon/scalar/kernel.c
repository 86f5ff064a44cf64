#include "render/horizon/scalar/scalar.h"

static void blit(const band_buffer *band, const blit_target *target) {
    lander_canvas canvas = target->canvas;
    for (int y = 0; y < band->height; y++) {
        uint32_t *row = canvas.pixels + (ptrdiff_t)(band->top + y) * canvas.pitch + band->left;
        for (int x = 0; x < band->width; x++) {
            row[x] = OPAQUE;
            for (int c = 0; c < CHANNELS; c++) {
                int level = band->sheet[sheet_index(x, y) + c] / WHOLE + target->flash.channel[c];
                row[x] |= (uint32_t)min32(level, 255) << 8 * (target->red_first ? c : BLUE - c);
            }
        }
    }
}

const pixel_kernel *kernel_scalar(void) {
    static const pixel_kernel SCALAR = {scalar_landscape, scalar_figure, scalar_blob, blit};
    return &SCALAR;
}
