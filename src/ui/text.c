#include "ui/text.h"

#include <string.h>

enum { SMALLEST_PIXELS = 7 };

static const float LINE_SPACING = 1.75F;

static int pixels_for(const sheet *layer, float size) {
    return max32((int)lrintf(size * layer->unit), SMALLEST_PIXELS);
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

static void draw_glyph(const sheet *layer, const font *face, int left, int top, char character,
                       ink colour) {
    pixel_area bounds = {left, top, left + glyph_width(face, character), top + glyph_height(face)};
    paint_primitive(layer, &(primitive){PRIMITIVE_GLYPH, colour, bounds, .capital = face->capital,
                                        .character = (unsigned char)character});
}

static void draw_run(const sheet *layer, vec2 position, const char *text, size_t length,
                     const font *face, lettering style) {
    int left = (int)lrintf(position.x * layer->unit) -
               pixel_width(face, text, length) * (int)style.align / 2;
    int top = (int)lrintf(position.y * layer->unit - (float)face->capital / 2);
    for (size_t i = 0; i < length; left += advance(face, text[i++]))
        if (is_shown(text[i]) && text[i] != ' ')
            draw_glyph(layer, face, left, top, text[i], style.colour);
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

float text_width(const sheet *layer, const char *text, float size) {
    font face = font_of(pixels_for(layer, size));
    return (float)pixel_width(&face, text, strlen(text)) / layer->unit;
}

void text_draw(const sheet *layer, vec2 position, const char *text, lettering style) {
    font face = font_of(pixels_for(layer, style.size));
    size_t length = strlen(text);
    if (style.limit > 0) {
        if (fitting(&face, text, style.limit * layer->unit) < length)
            face = font_of(pixels_for(layer, style.size * 0.8F));
        length = fitting(&face, text, style.limit * layer->unit);
    }
    draw_run(layer, position, text, length, &face, style);
}

float text_paragraph(const sheet *layer, vec2 top, const char *text, lettering style) {
    font face = font_of(pixels_for(layer, style.size));
    float spacing = LINE_SPACING * (float)face.capital / layer->unit;
    float height = 0;
    while (*text) {
        size_t length = fitting(&face, text, style.limit * layer->unit);
        size_t whole_words = length;
        while (whole_words > 0 && text[whole_words] && text[whole_words] != ' ' &&
               text[whole_words] != '\n')
            whole_words--;
        length = whole_words > 0 ? whole_words : length;
        if (style.colour)
            draw_run(layer, (vec2){top.x, top.y + height + spacing / 2}, text, length, &face,
                     style);
        height += spacing;
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return height;
}
