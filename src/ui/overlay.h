// A layer of menus and gauges that stands apart from the world, and is redrawn only where it has
// changed. A frame's primitives go into a display list, each tile gets a hash of the primitives
// that touch it, and a tile whose hash is the same as last time is left alone.
#ifndef LANDER_UI_OVERLAY_H
#define LANDER_UI_OVERLAY_H

#include <lander/horizon.h>

#include "base/buffer.h"
#include "ui/primitive.h"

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

#endif
