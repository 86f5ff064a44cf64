// The few kinds of thing that menus and gauges are painted with, their pixels, and a layer
// that repaints only what has changed.
#ifndef LANDER_UI_PRIMITIVE_H
#define LANDER_UI_PRIMITIVE_H

#include <lander/horizon.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "maths/real.h"
#include "render/colour.h"
#include "ui/font.h"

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

// 0xAARRGGBB, where an alpha of FF is opaque.
typedef uint32_t ink;

typedef enum { PRIMITIVE_BOX, PRIMITIVE_LINE, PRIMITIVE_RING, PRIMITIVE_GLYPH } primitive_kind;

// Lengths are in pixels. Every field is one word and those not used are 0, so primitives that look
// alike are alike byte for byte.
typedef struct {
    primitive_kind kind;
    ink colour;
    pixel_area bounds;
    vec2 start, end; // of a line; both are a ring's middle
    float radius;    // of a line, of a ring's outer edge, or of a box's corners
    float hollow;    // the radius of a ring's inner edge
    glyph letter;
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

// A layer of menus and gauges that stands apart from the world, and is redrawn only where it has
// changed. A frame's primitives go into a display list, each tile gets a hash of the primitives
// that touch it, and a tile whose hash is the same as last time is left alone.

// A zeroed overlay is empty.
typedef struct {
    int width, height;
    buffer list, patches;
    buffer hashes; // of each tile: as it was shown, and as it is now
    buffer strip;  // room to paint a run of tiles in
} overlay;

void overlay_free(overlay *layer);

// Starts a frame. At a new size, or if it `is_blank`, nothing is taken to be on show.
void overlay_begin(overlay *layer, int width, int height, bool is_blank);

void overlay_add(overlay *layer, const primitive *shape);

// Adds a block of opaque pixels, to be filled before the next call. NULL if memory has run out.
uint32_t *overlay_add_patch(overlay *layer, pixel_area bounds);

// What was added in this frame, in order, or NULL past the last.
const primitive *overlay_shape(const overlay *layer, size_t index);

// Is given a part that has changed, and may alter its pixels. They are 0xAARRGGBB with alpha
// premultiplied, and there are no gaps between rows.
typedef void overlay_sink(int left, int top, lander_canvas part);

// False if memory has run out.
bool overlay_show_changes(overlay *layer, struct glyph_cache *glyphs, overlay_sink *show);

// Whether nothing that has been shown is near a part of the layer.
bool overlay_is_clear(const overlay *layer, pixel_area part);

#endif
