#include "ui/overlay.h"

#include <string.h>

enum { TILE_SIDE = 64, LONGEST_RUN = 16, NO_PATCH = -1 };

typedef struct {
    primitive shape; // of a patch, only the bounds
    int32_t patch;   // where its pixels begin among the others
} entry;

// Both are 0 for a clear tile.
typedef struct {
    uint64_t shown, wanted;
} tile_hashes;

static int tiles_over(int pixels) {
    return (pixels + TILE_SIDE - 1) / TILE_SIDE;
}

static size_t pixel_count(pixel_area area) {
    return (size_t)(area.right - area.left) * (size_t)(area.bottom - area.top);
}

static void add_zeros(buffer *bytes, size_t size) {
    static const char ZEROS[4096];
    for (size_t piece; size > 0; size -= piece) {
        piece = size < sizeof ZEROS ? size : sizeof ZEROS;
        buffer_add(bytes, ZEROS, piece);
    }
}

void overlay_free(overlay *layer) {
    buffer_free(&layer->list);
    buffer_free(&layer->patches);
    buffer_free(&layer->hashes);
    buffer_free(&layer->strip);
    *layer = (overlay){0};
}

void overlay_begin(overlay *layer, int width, int height, bool is_blank) {
    if (is_blank || width != layer->width || height != layer->height) {
        overlay_free(layer);
        layer->width = width;
        layer->height = height;
        add_zeros(&layer->hashes,
                  (size_t)tiles_over(width) * (size_t)tiles_over(height) * sizeof(tile_hashes));
        add_zeros(&layer->strip, sizeof(uint32_t) * LONGEST_RUN * TILE_SIDE * TILE_SIDE);
    }
    buffer_cut(&layer->list, 0);
    buffer_cut(&layer->patches, 0);
}

void overlay_add(overlay *layer, const primitive *shape) {
    buffer_add(&layer->list, &(entry){*shape, NO_PATCH}, sizeof(entry));
}

static uint32_t *patch_of(const overlay *layer, const entry *item) {
    return (uint32_t *)layer->patches.bytes + item->patch;
}

uint32_t *overlay_add_patch(overlay *layer, pixel_area bounds) {
    entry item = {{.bounds = bounds}, (int32_t)(layer->patches.size / sizeof(uint32_t))};
    add_zeros(&layer->patches, pixel_count(bounds) * sizeof(uint32_t));
    buffer_add(&layer->list, &item, sizeof item);
    return layer->patches.failed ? NULL : patch_of(layer, &item);
}

// The multiplier, 2^64 over the golden ratio, carries each bit upwards, and the shift brings the
// top ones back down.
static uint64_t hash_in(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 32;
}

// Two at a time, as a patch has many.
static uint64_t hash_words(uint64_t hash, const void *words, size_t size) {
    uint64_t pair = 0;
    const char *bytes = words;
    for (; size >= sizeof pair; size -= sizeof pair, bytes += sizeof pair) {
        memcpy(&pair, bytes, sizeof pair);
        hash = hash_in(hash, pair);
    }
    memcpy(&pair, bytes, size);
    return hash_in(hash, pair);
}

static tile_hashes *tile_row(const overlay *layer, int row) {
    return (tile_hashes *)layer->hashes.bytes + (ptrdiff_t)row * tiles_over(layer->width);
}

static void hash_into_tiles(overlay *layer, const entry *item) {
    pixel_area part =
        area_overlap(item->shape.bounds, (pixel_area){0, 0, layer->width, layer->height});
    if (area_is_empty(part))
        return;
    uint64_t hash = hash_words(1, &item->shape, sizeof item->shape);
    if (item->patch != NO_PATCH)
        hash = hash_words(hash, patch_of(layer, item),
                          pixel_count(item->shape.bounds) * sizeof(uint32_t));
    for (int row = part.top / TILE_SIDE; row < tiles_over(part.bottom); row++) {
        tile_hashes *tiles = tile_row(layer, row);
        for (int column = part.left / TILE_SIDE; column < tiles_over(part.right); column++)
            tiles[column].wanted = hash_in(tiles[column].wanted, hash);
    }
}

static void copy_patch(const overlay *layer, const entry *item, const paint_surface *target) {
    pixel_area bounds = item->shape.bounds;
    pixel_area part = area_overlap(bounds, target->area);
    paint_surface patch = {patch_of(layer, item), bounds.right - bounds.left, bounds};
    for (int y = part.top; y < part.bottom && part.left < part.right; y++)
        memcpy(surface_pixel(target, part.left, y), surface_pixel(&patch, part.left, y),
               (size_t)(part.right - part.left) * sizeof(uint32_t));
}

static size_t entry_count(const overlay *layer) {
    return layer->list.size / sizeof(entry);
}

const primitive *overlay_shape(const overlay *layer, size_t index) {
    return index < entry_count(layer) ? &((const entry *)layer->list.bytes)[index].shape : NULL;
}

static void redraw(overlay *layer, pixel_area area, struct glyph_cache *glyphs,
                   overlay_sink *show) {
    paint_surface target = {(uint32_t *)layer->strip.bytes, area.right - area.left, area};
    memset(target.pixels, 0, pixel_count(area) * sizeof *target.pixels);
    const entry *items = (const entry *)layer->list.bytes;
    for (size_t i = 0; i < entry_count(layer); i++) {
        if (items[i].patch == NO_PATCH)
            primitive_paint(&items[i].shape, &target, glyphs);
        else
            copy_patch(layer, &items[i], &target);
    }
    show(area.left, area.top,
         (lander_canvas){target.pixels, target.pitch, area.bottom - area.top, target.pitch});
}

// Also readies the tile for the next frame.
static bool take_change(tile_hashes *tile) {
    bool has_changed = tile->wanted != tile->shown;
    *tile = (tile_hashes){tile->wanted, 0};
    return has_changed;
}

static void redraw_row(overlay *layer, int row, struct glyph_cache *glyphs, overlay_sink *show) {
    tile_hashes *tiles = tile_row(layer, row);
    int columns = tiles_over(layer->width);
    for (int first = 0, column = 0; column < columns; column++) {
        bool has_changed = take_change(&tiles[column]);
        int end = column + has_changed;
        if (has_changed && end < columns && end - first < LONGEST_RUN)
            continue;
        pixel_area run = {first * TILE_SIDE, row * TILE_SIDE, min32(end * TILE_SIDE, layer->width),
                          min32((row + 1) * TILE_SIDE, layer->height)};
        if (end > first)
            redraw(layer, run, glyphs, show);
        first = column + 1;
    }
}

bool overlay_show_changes(overlay *layer, struct glyph_cache *glyphs, overlay_sink *show) {
    if (layer->list.failed || layer->patches.failed || layer->hashes.failed || layer->strip.failed)
        return false;
    for (size_t i = 0; i < entry_count(layer); i++)
        hash_into_tiles(layer, (const entry *)layer->list.bytes + i);
    for (int row = 0; row < tiles_over(layer->height); row++)
        redraw_row(layer, row, glyphs, show);
    return true;
}
