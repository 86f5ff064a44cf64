// The lettering's glyphs as pixels, at any size. Each is drawn when it is first needed.
#ifndef LANDER_UI_GLYPHS_H
#define LANDER_UI_GLYPHS_H

#include <stdint.h>

// One size of the lettering, in pixels.
typedef struct {
    int capital, stem;
    float step; // of the glyphs' grid
} font;

font font_of(int capital);

int glyph_width(const font *face, char character);
int glyph_height(const font *face);
int letter_gap(const font *face);

// NULL if memory has run out.
struct glyph_cache *glyph_cache_create(void);
void glyph_cache_destroy(struct glyph_cache *cache);

// How much of each pixel the glyph covers, out of 255, row by row. Valid until the next call, and
// NULL if memory has run out.
const uint8_t *glyph_covers(struct glyph_cache *cache, int capital, char character);

#endif
