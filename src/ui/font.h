// Lines of text as glyphs, and glyphs as pixels, at any size. A size is the height of a capital in
// pixels. What the app's font lacks is drawn by the host, or else as a box.
#ifndef LANDER_UI_FONT_H
#define LANDER_UI_FONT_H

#include "base/slice.h"
#include "host/host.h"
#include "render/colour.h"

// Each glyph is drawn when it is first needed. `host` may be NULL. NULL if memory has run out.
struct glyph_cache *glyph_cache_create(host_font *host);
void glyph_cache_destroy(struct glyph_cache *cache);

// Takes the whole table of ui/font_table.h, which must outlast the cache. False if the bytes are
// anything else, or memory has run out.
bool glyph_cache_use_letters(struct glyph_cache *cache, const uint8_t *bytes, size_t size);

// Every field is one word, as in a primitive.
typedef struct {
    int32_t character; // its code; or below 0, the name of a stretch of text that the host drew
    int32_t capital;
    int32_t phase; // the quarters of a pixel by which it is moved to the right
} glyph;

// `bounds` count from the left end of the line's baseline.
typedef void glyph_sink(void *user, glyph which, pixel_area bounds);

// Gives the width of a line in pixels, and hands its glyphs to `place`, unless that is NULL.
int font_set_line(struct glyph_cache *cache, slice text, int capital, glyph_sink *place,
                  void *user);

// How much of each pixel of its bounds a glyph covers, out of 255, row by row. It must have been
// placed in this frame. Valid until the next call, and NULL if memory has run out.
const uint8_t *glyph_covers(struct glyph_cache *cache, glyph which);

#endif
