// The few kinds of thing that menus and gauges are painted with, and their pixels.
#ifndef LANDER_UI_PRIMITIVE_H
#define LANDER_UI_PRIMITIVE_H

#include <stddef.h>

#include "ui/geometry.h"
#include "ui/glyphs.h"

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
