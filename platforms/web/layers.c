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

// It has no branch, so that it is compiled to vectors. A clear pixel's channels are all 0.
static uint32_t for_page(uint32_t pixel) {
    float scale = 255 / ((float)(int)(pixel >> 24) + 0.001F);
    int red = (int)((float)(int)(pixel >> 16 & 0xFF) * scale + 0.5F);
    int green = (int)((float)(int)(pixel >> 8 & 0xFF) * scale + 0.5F);
    int blue = (int)((float)(int)(pixel & 0xFF) * scale + 0.5F);
    return (pixel & 0xFF000000) | (uint32_t)(blue << 16 | green << 8 | red);
}

static void show_part(int left, int top, lander_canvas part) {
    for (int i = 0; i < part.width * part.height; i++)
        part.pixels[i] = for_page(part.pixels[i]);
    page_put_overlay(left, top, part.width, part.height, part.pixels);
}

bool EXPORT(draw_overlay)(int width, int height, float density, bool is_blank) {
    app_set_density(the_app, density);
    return app_draw_overlay(the_app, width, height, is_blank, show_part);
}
