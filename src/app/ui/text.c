#include "app/ui/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "app/ui/strokes.h"
#include "maths/fixed.h"

enum { CACHED_SIZES = 12, GLYPH_COUNT = 128, SMALLEST_PIXELS = 7 };

static const float LINE_SPACING = 1.75F;

// One size of the lettering, in pixels. Each glyph is drawn when it is first needed.
typedef struct {
    int capital, stem;
    float step; // of the glyphs' grid
    uint8_t *covers[GLYPH_COUNT];
} font;

struct glyph_cache {
    font fonts[CACHED_SIZES];
    int next;
};

struct glyph_cache *glyph_cache_create(void) {
    return calloc(1, sizeof(struct glyph_cache));
}

static void font_clear(font *face) {
    for (int i = 0; i < GLYPH_COUNT; i++)
        free(face->covers[i]);
    *face = (font){0};
}

void glyph_cache_destroy(struct glyph_cache *cache) {
    for (int i = 0; cache && i < CACHED_SIZES; i++)
        font_clear(&cache->fonts[i]);
    free(cache);
}

static int pixels_for(const sheet *layer, float size) {
    return max32((int)lrintf(size * layer->unit), SMALLEST_PIXELS);
}

static font font_of(int capital) {
    int stem = max32((capital + 4) / 8, 1);
    return (font){
        .capital = capital, .stem = stem, .step = (float)(capital - stem) / CAPITAL_HEIGHT};
}

static font *cached_font(struct glyph_cache *cache, int capital) {
    for (int i = 0; i < CACHED_SIZES; i++)
        if (cache->fonts[i].capital == capital)
            return &cache->fonts[i];
    font *face = &cache->fonts[cache->next++ % CACHED_SIZES];
    font_clear(face);
    *face = font_of(capital);
    return face;
}

// Grid lines are moved to whole pixels, which keeps upright and level strokes sharp.
static int grid_pixel(const font *face, int line) {
    return (int)((float)line * face->step + 0.5F);
}

static vec2 grid_point(const font *face, const char *digits) {
    int y = digits[1] >= 'a' ? digits[1] - 'a' + 10 : digits[1] - '0';
    float half_stem = (float)face->stem / 2;
    return (vec2){(float)grid_pixel(face, digits[0] - '0') + half_stem,
                  (float)grid_pixel(face, y) + half_stem};
}

static int glyph_width(const font *face, char character) {
    int widest = character == ' ' ? 1 : 0;
    for (const char *digits = glyph_strokes(character); *digits; digits += *digits == ' ' ? 1 : 2)
        widest = max32(widest, *digits - '0');
    return grid_pixel(face, widest) + face->stem;
}

static int glyph_height(const font *face) {
    return grid_pixel(face, DESCENDER_DEPTH) + face->stem;
}

static int letter_gap(const font *face) {
    return max32(grid_pixel(face, 3) / 2, 1);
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

static uint8_t *rasterise(const font *face, char character) {
    int width = glyph_width(face, character);
    int count = width * glyph_height(face);
    uint8_t *covers = calloc((size_t)count, 1);
    for (const char *digits = glyph_strokes(character); covers && *digits;
         digits += *digits == ' ' ? 1 : 2) {
        if (*digits == ' ' || digits[2] == ' ' || digits[2] == '\0')
            continue;
        vec2 start = grid_point(face, digits);
        vec2 end = grid_point(face, digits + 2);
        for (int i = 0; i < count; i++) {
            int row = i / width;
            vec2 middle = {(float)(i % width) + 0.5F, (float)row + 0.5F};
            float cover = stroke_cover(middle, start, end, (float)face->stem / 2);
            covers[i] = (uint8_t)max32(covers[i], (int32_t)(cover * UINT8_MAX));
        }
    }
    return covers;
}

static void draw_glyph(const sheet *layer, font *face, int left, int top, char character,
                       ink colour) {
    uint8_t **covers =
        &face->covers[(unsigned char)character < GLYPH_COUNT ? (unsigned char)character : '?'];
    if (!*covers)
        *covers = rasterise(face, character);
    int width = glyph_width(face, character);
    int right = min32(width, layer->canvas.width - left);
    int bottom = *covers ? min32(glyph_height(face), layer->canvas.height - top) : 0;
    for (int y = max32(-top, 0); y < bottom; y++) {
        uint32_t *row = layer->canvas.pixels + (size_t)(top + y) * (size_t)layer->canvas.pitch;
        for (int x = max32(-left, 0); x < right; x++) {
            uint32_t cover = ((*covers)[y * width + x] * ((colour >> 24) + 1) + UINT8_MAX) >> 8;
            row[left + x] = pixel_blend(row[left + x], colour, cover + (cover >> 7));
        }
    }
}

static void draw_run(const sheet *layer, vec2 position, const char *text, size_t length,
                     int capital, lettering style) {
    font *face = cached_font(layer->glyphs, capital);
    int left = (int)lrintf(position.x * layer->unit) -
               pixel_width(face, text, length) * (int)style.align / 2;
    int top = (int)lrintf(position.y * layer->unit - (float)capital / 2);
    for (size_t i = 0; i < length; left += advance(face, text[i++]))
        if (is_shown(text[i]))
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
    draw_run(layer, position, text, length, face.capital, style);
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
            draw_run(layer, (vec2){top.x, top.y + height + spacing / 2}, text, length, face.capital,
                     style);
        height += spacing;
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return height;
}
