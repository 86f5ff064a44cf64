// The few kinds of thing that menus and gauges are painted with, and their pixels.
#ifndef LANDER_UI_PRIMITIVE_H
#define LANDER_UI_PRIMITIVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "maths/real.h"
#include "render/pixel.h"

// Places and boxes on a flat picture, with y downwards.

typedef struct {
    float x, y;
} vec2;

typedef struct {
    float x, y, width, height;
} box;

static inline bool box_holds(box area, vec2 position) {
    return position.x >= area.x && position.x < area.x + area.width && position.y >= area.y &&
           position.y < area.y + area.height;
}

static inline vec2 box_middle(box area) {
    return (vec2){area.x + area.width / 2, area.y + area.height / 2};
}

// How much of the pixel whose middle is `position` a round-ended stroke covers, from 0 to 1.
static inline float stroke_cover(vec2 position, vec2 start, vec2 end, float radius) {
    vec2 along = {end.x - start.x, end.y - start.y};
    vec2 off = {position.x - start.x, position.y - start.y};
    float share = saturate((off.x * along.x + off.y * along.y) /
                           (along.x * along.x + along.y * along.y + 1e-6F));
    off = (vec2){off.x - share * along.x, off.y - share * along.y};
    return saturate(radius + 0.5F - sqrtf(off.x * off.x + off.y * off.y));
}

// The lettering's glyphs as pixels, at any size. Each is drawn when it is first needed.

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

// 0xAARRGGBB, where an alpha of FF is opaque.
typedef uint32_t ink;

typedef enum { PRIMITIVE_BOX, PRIMITIVE_LINE, PRIMITIVE_RING, PRIMITIVE_GLYPH } primitive_kind;

// Lengths are in pixels. Every field is one word and those not used are 0, so primitives that look
// alike are alike byte for byte.
typedef struct {
    primitive_kind kind;
    ink colour;
    pixel_area bounds;
    vec2 start, end;            // of a line; both are a ring's middle
    float radius;               // of a line, of a ring's outer edge, or of a box's corners
    float hollow;               // the radius of a ring's inner edge
    int32_t capital, character; // of a glyph
} primitive;

// Some of a picture. `pixels` is the top left one of `area`, and alpha is premultiplied.
typedef struct {
    uint32_t *pixels;
    int pitch;
    pixel_area area;
} paint_surface;

static inline uint32_t *surface_pixel(const paint_surface *target, int x, int y) {
    return target->pixels + (ptrdiff_t)(y - target->area.top) * target->pitch +
           (x - target->area.left);
}

// Paints the part that falls on the surface. A pixel comes out the same whichever part that is.
void primitive_paint(const primitive *shape, const paint_surface *target,
                     struct glyph_cache *glyphs);

#endif
