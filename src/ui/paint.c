#include "ui/paint.h"

#include <math.h>
#include <string.h>

// Smooth-edged drawing over a finished picture, in units that scale with its size.

// Below this the lettering could not be read.
static const float SMALLEST_UNIT = 0.8F;

static const float FARTHEST = 1 << 20; // in pixels

ui_canvas ui_canvas_over(lander_canvas canvas, float finger_pixels, struct glyph_cache *glyphs) {
    float width = (float)canvas.width;
    float height = (float)canvas.height;
    float unit =
        fmaxf(fminf(width / 300, height / (finger_pixels > 0 ? 290.0F : 380.0F)), SMALLEST_UNIT);
    return (ui_canvas){canvas, unit, width / unit, height / unit, finger_pixels / unit,
                       glyphs, NULL};
}

// Keeps what is far off the canvas within the range of an integer.
static int32_t whole_pixel(float coordinate) {
    return round_down(clamp(coordinate, -FARTHEST, FARTHEST));
}

static paint_surface surface_of(const ui_canvas *ui) {
    const lander_canvas *canvas = &ui->canvas;
    return (paint_surface){canvas->pixels, canvas->pitch, {0, 0, canvas->width, canvas->height}};
}

static void paint_primitive(const ui_canvas *ui, const primitive *shape) {
    paint_surface target = surface_of(ui);
    if (ui->apart)
        overlay_add(ui->apart, shape);
    else
        primitive_paint(shape, &target, ui->glyphs);
}

// A box's edges are moved to whole pixels, so only its corners need any care.
static pixel_area pixels_of(const ui_canvas *ui, box area) {
    int32_t left = whole_pixel(area.x * ui->unit + 0.5F);
    int32_t top = whole_pixel(area.y * ui->unit + 0.5F);
    return (pixel_area){left, top,
                        max32(whole_pixel((area.x + area.width) * ui->unit + 0.5F), left + 1),
                        max32(whole_pixel((area.y + area.height) * ui->unit + 0.5F), top + 1)};
}

lander_canvas paint_patch(const ui_canvas *ui, box area) {
    paint_surface target = surface_of(ui);
    pixel_area bounds = pixels_of(ui, area);
    int width = bounds.right - bounds.left;
    int height = bounds.bottom - bounds.top;
    if (bounds.left < 0 || bounds.top < 0 || bounds.right > target.area.right ||
        bounds.bottom > target.area.bottom)
        return (lander_canvas){0};
    if (!ui->apart)
        return (lander_canvas){surface_pixel(&target, bounds.left, bounds.top), width, height,
                               target.pitch};
    uint32_t *pixels = overlay_add_patch(ui->apart, bounds);
    return pixels ? (lander_canvas){pixels, width, height, width} : (lander_canvas){0};
}

void paint_box(const ui_canvas *ui, box area, float corner, ink colour) {
    pixel_area bounds = pixels_of(ui, area);
    int32_t shorter = min32(bounds.right - bounds.left, bounds.bottom - bounds.top);
    float radius = floorf(lesser(corner * ui->unit, (float)shorter / 2));
    paint_primitive(ui, &(primitive){PRIMITIVE_BOX, colour, bounds, .radius = radius});
}

static void paint_stroke(const ui_canvas *ui, primitive shape) {
    float reach = shape.radius + 1;
    shape.bounds = (pixel_area){whole_pixel(lesser(shape.start.x, shape.end.x) - reach),
                                whole_pixel(lesser(shape.start.y, shape.end.y) - reach),
                                whole_pixel(greater(shape.start.x, shape.end.x) + reach) + 1,
                                whole_pixel(greater(shape.start.y, shape.end.y) + reach) + 1};
    paint_primitive(ui, &shape);
}

static vec2 in_pixels(const ui_canvas *ui, vec2 position) {
    return (vec2){position.x * ui->unit, position.y * ui->unit};
}

void paint_line(const ui_canvas *ui, vec2 start, vec2 end, float thickness, ink colour) {
    paint_stroke(ui, (primitive){PRIMITIVE_LINE, colour, .start = in_pixels(ui, start),
                                 .end = in_pixels(ui, end), .radius = thickness * ui->unit / 2});
}

void paint_disc(const ui_canvas *ui, vec2 middle, float radius, ink colour) {
    paint_box(ui, (box){middle.x - radius, middle.y - radius, 2 * radius, 2 * radius}, radius,
              colour);
}

void paint_ring(const ui_canvas *ui, vec2 middle, float radius, float thickness, ink colour) {
    vec2 position = in_pixels(ui, middle);
    paint_stroke(ui, (primitive){PRIMITIVE_RING, colour, .start = position, .end = position,
                                 .radius = (radius + thickness / 2) * ui->unit,
                                 .hollow = (radius - thickness / 2) * ui->unit});
}

void paint_chevron(const ui_canvas *ui, vec2 position, vec2 way, float size, ink colour) {
    vec2 tip = {position.x + way.x * size / 2, position.y + way.y * size / 2};
    for (int side = -1; side <= 1; side += 2) {
        vec2 wing = {tip.x - (way.x + (float)side * way.y) * size,
                     tip.y - (way.y - (float)side * way.x) * size};
        paint_line(ui, tip, wing, size * 0.45F, colour);
    }
}

void paint_cross(const ui_canvas *ui, vec2 position, float size, ink colour) {
    paint_line(ui, (vec2){position.x - size, position.y - size},
               (vec2){position.x + size, position.y + size}, size * 0.45F, colour);
    paint_line(ui, (vec2){position.x - size, position.y + size},
               (vec2){position.x + size, position.y - size}, size * 0.45F, colour);
}

// Lettering at any size.

enum { SMALLEST_PIXELS = 7 };

static const float LINE_SPACING = 1.75F;

static int pixels_for(const ui_canvas *ui, float size) {
    return max32((int)lrintf(size * ui->unit), SMALLEST_PIXELS);
}

// A character of several bytes shows as one question mark.
static bool is_shown(char character) {
    return ((unsigned char)character & 0xC0) != 0x80;
}

static int advance(const font *face, char character) {
    return is_shown(character) ? glyph_width(face, character) + letter_gap(face) : 0;
}

static int pixel_width(const font *face, const char *text, size_t length) {
    int width = 0;
    for (size_t i = 0; i < length; i++)
        width += advance(face, text[i]);
    return max32(width - letter_gap(face), 0);
}

static void draw_glyph(const ui_canvas *ui, const font *face, int left, int top, char character,
                       ink colour) {
    pixel_area bounds = {left, top, left + glyph_width(face, character), top + glyph_height(face)};
    paint_primitive(ui, &(primitive){PRIMITIVE_GLYPH, colour, bounds, .capital = face->capital,
                                     .character = (unsigned char)character});
}

static void draw_run(const ui_canvas *ui, vec2 position, const char *text, size_t length,
                     const font *face, lettering style) {
    int left =
        (int)lrintf(position.x * ui->unit) - pixel_width(face, text, length) * (int)style.align / 2;
    int top = (int)lrintf(position.y * ui->unit - (float)face->capital / 2);
    for (size_t i = 0; i < length; left += advance(face, text[i++]))
        if (is_shown(text[i]) && text[i] != ' ')
            draw_glyph(ui, face, left, top, text[i], style.colour);
}

// How many bytes fit in a width, which is at least one.
static size_t fitting(const font *face, const char *text, float pixels) {
    size_t length = 0;
    for (int width = -letter_gap(face); text[length] && text[length] != '\n'; length++) {
        width += advance(face, text[length]);
        if ((float)width > pixels && length > 0)
            break;
    }
    return length;
}

float text_width(const ui_canvas *ui, const char *text, float size) {
    font face = font_of(pixels_for(ui, size));
    return (float)pixel_width(&face, text, strlen(text)) / ui->unit;
}

void text_draw(const ui_canvas *ui, vec2 position, const char *text, lettering style) {
    font face = font_of(pixels_for(ui, style.size));
    size_t length = strlen(text);
    if (style.limit > 0) {
        if (fitting(&face, text, style.limit * ui->unit) < length)
            face = font_of(pixels_for(ui, style.size * 0.8F));
        length = fitting(&face, text, style.limit * ui->unit);
    }
    draw_run(ui, position, text, length, &face, style);
}

float text_paragraph(const ui_canvas *ui, vec2 top, const char *text, lettering style) {
    font face = font_of(pixels_for(ui, style.size));
    float spacing = LINE_SPACING * (float)face.capital / ui->unit;
    float height = 0;
    while (*text) {
        size_t length = fitting(&face, text, style.limit * ui->unit);
        size_t whole_words = length;
        while (whole_words > 0 && text[whole_words] && text[whole_words] != ' ' &&
               text[whole_words] != '\n')
            whole_words--;
        length = whole_words > 0 ? whole_words : length;
        if (style.colour)
            draw_run(ui, (vec2){top.x, top.y + height + spacing / 2}, text, length, &face, style);
        height += spacing;
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return height;
}

// A paragraph on a plate, in the middle of the canvas's width.

static const float MARGIN = 8, PADDING = 6, HEADING_HEIGHT = 12, CLOSER_WIDTH = 18;

static lettering prose(const ui_canvas *ui, const banner *content) {
    float room = fminf(content->width, ui->width - 2 * MARGIN) - 2 * PADDING;
    return (lettering){TEXT_SMALL * 1.15F, 0, ALIGN_MIDDLE,
                       room - (content->can_close ? CLOSER_WIDTH : 0)};
}

box banner_lay_out(const ui_canvas *ui, const banner *content, float bottom) {
    lettering style = prose(ui, content);
    float head = *content->heading ? HEADING_HEIGHT : 0;
    float height = head + text_paragraph(ui, (vec2){0, 0}, content->text, style) + PADDING;
    float widest = fmaxf(text_width(ui, content->text, style.size),
                         text_width(ui, content->heading, TEXT_SMALL));
    float width =
        fminf(widest, style.limit) + 2 * PADDING + (content->can_close ? CLOSER_WIDTH : 0);
    return (box){(ui->width - width) / 2, bottom - height, width, height};
}

void banner_draw(const ui_canvas *ui, const banner *content, box plate) {
    lettering style = prose(ui, content);
    float middle = ui->width / 2 - (content->can_close ? CLOSER_WIDTH / 2 : 0);
    float head = *content->heading ? HEADING_HEIGHT : 0;
    paint_box(ui, plate, 4, content->can_close ? INK_NOTICE : INK_PANEL);
    text_draw(ui, (vec2){middle, plate.y + 9}, content->heading,
              (lettering){TEXT_SMALL, INK_ACCENT, ALIGN_MIDDLE, style.limit});
    style.colour = INK_TEXT;
    text_paragraph(ui, (vec2){middle, plate.y + head + PADDING / 2}, content->text, style);
    if (content->can_close)
        paint_cross(ui, (vec2){plate.x + plate.width - CLOSER_WIDTH * 0.6F, box_middle(plate).y},
                    2.5F, INK_QUIET);
}
