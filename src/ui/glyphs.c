#include "ui/glyphs.h"

#include <stdlib.h>

#include "ui/geometry.h"
#include "ui/strokes.h"

enum { CACHED_SIZES = 12, GLYPH_COUNT = 128 };

font font_of(int capital) {
    int stem = max32((capital + 4) / 8, 1);
    return (font){
        .capital = capital, .stem = stem, .step = (float)(capital - stem) / CAPITAL_HEIGHT};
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

int glyph_width(const font *face, char character) {
    int widest = character == ' ' ? 1 : 0;
    for (const char *digits = glyph_strokes(character); *digits; digits += *digits == ' ' ? 1 : 2)
        widest = max32(widest, *digits - '0');
    return grid_pixel(face, widest) + face->stem;
}

int glyph_height(const font *face) {
    return grid_pixel(face, DESCENDER_DEPTH) + face->stem;
}

int letter_gap(const font *face) {
    return max32(grid_pixel(face, 3) / 2, 1);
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

typedef struct {
    int capital;
    uint8_t *covers[GLYPH_COUNT];
} cached_size;

struct glyph_cache {
    cached_size sizes[CACHED_SIZES];
    unsigned next;
};

struct glyph_cache *glyph_cache_create(void) {
    return calloc(1, sizeof(struct glyph_cache));
}

static void clear_size(cached_size *size) {
    for (int i = 0; i < GLYPH_COUNT; i++)
        free(size->covers[i]);
    *size = (cached_size){0};
}

void glyph_cache_destroy(struct glyph_cache *cache) {
    for (int i = 0; cache && i < CACHED_SIZES; i++)
        clear_size(&cache->sizes[i]);
    free(cache);
}

static cached_size *find_size(struct glyph_cache *cache, int capital) {
    for (int i = 0; i < CACHED_SIZES; i++)
        if (cache->sizes[i].capital == capital)
            return &cache->sizes[i];
    cached_size *oldest = &cache->sizes[cache->next++ % CACHED_SIZES];
    clear_size(oldest);
    oldest->capital = capital;
    return oldest;
}

const uint8_t *glyph_covers(struct glyph_cache *cache, int capital, char character) {
    unsigned char code = (unsigned char)character;
    uint8_t **covers = &find_size(cache, capital)->covers[code < GLYPH_COUNT ? code : '?'];
    if (!*covers) {
        font face = font_of(capital);
        *covers = rasterise(&face, character);
    }
    return *covers;
}
