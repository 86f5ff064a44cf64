#include "reading.h"

#include <string.h>

const overlay *screen_shapes(app *game, int width, int height) {
    static overlay shapes;

    app_inspection seen = app_inspect(game);
    ui_canvas ui =
        ui_canvas_over((lander_canvas){NULL, width, height, width},
                       seen.context.layout.finger > 0 ? 44 : 0, seen.context.layout.glyphs);
    ui.apart = &shapes;
    overlay_begin(&shapes, width, height, true);
    stack_draw(seen.screens, &seen.context, &ui, &seen.hud);
    return &shapes;
}

bool screen_says(app *game, const char *words) {
    const overlay *shapes = screen_shapes(game, 1280, 720);
    char shown[4096] = "";
    char wanted[256] = "";
    for (size_t i = 0, length = 0; overlay_shape(shapes, i); i++)
        if (overlay_shape(shapes, i)->kind == PRIMITIVE_GLYPH)
            shown[length++] = (char)overlay_shape(shapes, i)->character;
    for (size_t length = 0; *words; words++)
        if (*words != ' ')
            wanted[length++] = *words;
    return strstr(shown, wanted);
}

void assert_lettering_fits(app *game, int width, int height) {
    const overlay *shapes = screen_shapes(game, width, height);
    for (size_t i = 0; overlay_shape(shapes, i); i++) {
        const primitive *shape = overlay_shape(shapes, i);
        pixel_area area = shape->bounds;
        if (shape->kind == PRIMITIVE_GLYPH &&
            (area.left < 0 || area.top < 0 || area.right > width || area.bottom > height))
            fail_msg("'%c' is at %d, %d on %dx%d", shape->character, area.left, area.top, width,
                     height);
    }
}
