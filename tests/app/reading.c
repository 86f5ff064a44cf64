#include "reading.h"

#include <wchar.h>

#include "base/utf8.h"
#include "ui/font_table.h"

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

// The first letter of the last place where they stand, or NULL.
static const primitive *find_words(app *game, const char *words, int width, int height) {
    static const primitive *letters[4096];
    const overlay *shapes = screen_shapes(game, width, height);
    wchar_t shown[4096] = L"";
    wchar_t wanted[256] = L"";
    for (size_t i = 0, length = 0; overlay_shape(shapes, i); i++) {
        int32_t code = overlay_shape(shapes, i)->letter.character;
        letters[length] = overlay_shape(shapes, i);
        if (overlay_shape(shapes, i)->kind == PRIMITIVE_GLYPH)
            shown[length++] = code == FONT_BOX ? L'□' : (wchar_t)code;
    }
    size_t length = 0;
    for (slice rest = slice_of(words); rest.size > 0;) {
        int32_t code = utf8_take(&rest);
        if (code != ' ')
            wanted[length++] = (wchar_t)code;
    }
    const primitive *found = NULL;
    for (const wchar_t *at = shown; *at && (at = wcsstr(at, wanted)); at++)
        found = letters[at - shown];
    return found;
}

bool screen_says(app *game, const char *words) {
    return find_words(game, words, 1280, 720);
}

vec2 place_of_words(app *game, const char *words, int width, int height) {
    const primitive *letter = find_words(game, words, width, height);
    float unit = app_inspect(game).context.layout.unit;
    if (letter)
        return (vec2){(float)letter->bounds.right / unit, (float)letter->bounds.bottom / unit};
    fail_msg("\"%s\" is not on the screen while %s", words, app_status(game));
    return (vec2){0, 0};
}

bool screen_covers(app *game, int width, int height, vec2 pixel) {
    const overlay *shapes = screen_shapes(game, width, height);
    for (size_t i = 0; overlay_shape(shapes, i); i++) {
        const primitive *shape = overlay_shape(shapes, i);
        pixel_area area = shape->bounds;
        bool is_solid = shape->kind == PRIMITIVE_GLYPH ||
                        (shape->kind == PRIMITIVE_BOX && area.bottom - area.top > 12);
        if (is_solid && shape->colour >> 24 > 64 && pixel.x >= area.left && pixel.x < area.right &&
            pixel.y >= area.top && pixel.y < area.bottom)
            return true;
    }
    return false;
}

void assert_lettering_fits(app *game, int width, int height) {
    const overlay *shapes = screen_shapes(game, width, height);
    for (size_t i = 0; overlay_shape(shapes, i); i++) {
        const primitive *shape = overlay_shape(shapes, i);
        pixel_area area = shape->bounds;
        if (shape->kind == PRIMITIVE_GLYPH &&
            (area.left < 0 || area.top < 0 || area.right > width || area.bottom > height))
            fail_msg("'%c' is at %d, %d on %dx%d", shape->letter.character, area.left, area.top,
                     width, height);
    }
}

static bool overlap(pixel_area a, pixel_area b) {
    return min32(a.right, b.right) - max32(a.left, b.left) > 2 &&
           min32(a.bottom, b.bottom) - max32(a.top, b.top) > 2;
}

// Words in the world come before the meters' plate, and may pass under anything.
void assert_words_are_uncovered(app *game, int width, int height) {
    static const pixel_area IN_CORNER = {64, 20, 68, 94};
    const overlay *shapes = screen_shapes(game, width, height);
    size_t first = 0;
    while (!overlap(overlay_shape(shapes, first)->bounds, IN_CORNER) ||
           overlay_shape(shapes, first)->kind != PRIMITIVE_BOX)
        first++;
    for (const primitive *word; (word = overlay_shape(shapes, first)); first++) {
        const primitive *mark;
        for (size_t i = first; word->kind == PRIMITIVE_GLYPH && (mark = overlay_shape(shapes, i));
             i++)
            if (mark->kind == PRIMITIVE_BOX && mark->colour >> 24 > 200 &&
                overlap(word->bounds, mark->bounds))
                fail_msg("'%c' is covered at %d, %d on %dx%d", word->letter.character,
                         word->bounds.left, word->bounds.top, width, height);
    }
}
