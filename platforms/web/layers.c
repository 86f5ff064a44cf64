// The world and the overlay, each for its own canvas. A page's pixels have red in the low byte, and
// their alpha is not premultiplied.
#include <stdlib.h>

#include "page.h"

void IMPORT(page_put_world)(int left, int top, int width, int height, const uint32_t *pixels);
void IMPORT(page_put_overlay)(int left, int top, int width, int height, const uint32_t *pixels);

// False if that size cannot be drawn.
bool EXPORT(draw_world)(int width, int height) {
    static uint32_t *pixels;
    static int capacity;
    if (width * height > capacity) {
        free(pixels);
        pixels = malloc((size_t)(width * height) * sizeof *pixels);
        capacity = pixels ? width * height : 0;
    }
    if (!pixels || !lander_horizon_fits(width, height))
        return false;
    app_draw_world(the_app, (lander_canvas){pixels, width, height, width}, true);
    page_put_world(0, 0, width, height, pixels);
    return true;
}

static uint32_t for_page(uint32_t pixel) {
    uint32_t alpha = pixel >> 24;
    if (alpha == 0 || alpha == 0xFF)
        return (pixel & 0xFF00FF00) | (pixel & 0xFF) << 16 | (pixel >> 16 & 0xFF);
    uint32_t straight = alpha;
    for (int shift = 0; shift < 24; shift += 8)
        straight = straight << 8 | ((pixel >> shift & 0xFF) * 0xFF + alpha / 2) / alpha;
    return straight;
}

// Nearly every pixel is the same as the one before.
static void show_part(int left, int top, lander_canvas part) {
    uint32_t last = 0;
    uint32_t converted = 0;
    for (int i = 0; i < part.width * part.height; i++) {
        if (part.pixels[i] != last) {
            last = part.pixels[i];
            converted = for_page(last);
        }
        part.pixels[i] = converted;
    }
    page_put_overlay(left, top, part.width, part.height, part.pixels);
}

bool EXPORT(draw_overlay)(int width, int height, float density, bool is_blank) {
    app_set_density(the_app, density);
    return app_draw_overlay(the_app, width, height, is_blank, show_part);
}
