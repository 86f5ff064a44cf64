#include "ui/primitive.h"

#include <string.h>

// The few kinds of thing that menus and gauges are painted with, and their pixels.

enum { WHOLE = 256, LANES = 4, CACHE_LINE_PIXELS = 16, ROWS_AHEAD = 6 };

static const uint32_t OPAQUE = 0xFF000000;

typedef uint32_t four_pixels __attribute__((vector_size(16)));
typedef uint16_t eight_channels __attribute__((vector_size(16)));

// Each channel moves its pixel's weight, in 256ths, of the way to the colour, and alpha as far
// towards opaque. Over an opaque pixel that is the usual blend, and over a clear one it
// premultiplies. Channels are taken alternately, so that each has a byte of room above it.
static inline four_pixels blend(four_pixels under, ink colour, four_pixels weights) {
    eight_channels weight = (eight_channels)(weights | weights << 16);
    eight_channels rest = WHOLE - weight;
    eight_channels below = (eight_channels)under;
    eight_channels above = (eight_channels)((four_pixels){0} + (colour | OPAQUE));
    eight_channels even = (below & 0xFF) * rest + (above & 0xFF) * weight;
    eight_channels odd = (below >> 8) * rest + (above >> 8) * weight;
    return (four_pixels)(even >> 8 | (odd & 0xFF00));
}

static inline void blend_four(uint32_t *pixels, ink colour, four_pixels weights) {
    four_pixels under;
    memcpy(&under, pixels, sizeof under);
    under = blend(under, colour, weights);
    memcpy(pixels, &under, sizeof under);
}

static inline void blend_one(uint32_t *pixel, ink colour, uint32_t weight) {
    *pixel = blend((four_pixels){*pixel}, colour, (four_pixels){weight})[0];
}

static inline uint32_t weight_of(ink colour, float cover) {
    return (uint32_t)(int)((float)(int)(colour >> 24) * (256.0F / 255) * cover + 0.5F);
}

// For a run of pixels that are wholly covered.
static void fill(uint32_t *pixels, int count, ink colour) {
    uint32_t weight = weight_of(colour, 1);
    int x = 0;
    for (; x + LANES <= count; x += LANES)
        blend_four(pixels + x, colour, (four_pixels){0} + weight);
    for (; x < count; x++)
        blend_one(pixels + x, colour, weight);
}

// The pixels of a row from `first` up to `end`.
typedef struct {
    int first, end;
} span;

static span span_within(span part, span whole) {
    int first = clamp32(part.first, whole.first, whole.end);
    return (span){first, clamp32(part.end, first, whole.end)};
}

// Those whose middles lie from `left` to `right`.
static span span_between(float left, float right, span whole) {
    float low = (float)whole.first;
    float high = (float)whole.end;
    span part = {round_down(clamp(left + 0.5F, low, high)),
                 round_down(clamp(right + 0.5F, low, high))};
    return span_within(part, whole);
}

static float half_chord(float radius, float distance) {
    return sqrtf(greater(radius * fabsf(radius) - distance * distance, 0));
}

// A row of a box, or of a ring's disc or hole: a level stretch, with a round cap at each end.
typedef struct {
    float left, right; // of the stretch
    float distance;    // of the row from it
    float radius;
} capsule;

static float capsule_cover(const capsule *shape, int x) {
    float middle = (float)x + 0.5F;
    float beyond = greater(shape->left - middle, 0) + greater(middle - shape->right, 0);
    return saturate(shape->radius + 0.5F -
                    sqrtf(beyond * beyond + shape->distance * shape->distance));
}

// The pixels that lie within `margin` outside its edge.
static span capsule_span(const capsule *shape, float margin, span whole) {
    float reach = half_chord(shape->radius + margin, shape->distance);
    bool is_met = shape->distance < shape->radius + margin;
    return span_between(shape->left - reach, is_met ? shape->right + reach : -INFINITY, whole);
}

// The part of a row that is to be painted. `pixels` is the first of `whole`.
typedef struct {
    uint32_t *pixels;
    int y;
    span whole;
} pixel_row;

static inline void shade(const pixel_row *line, int x, ink colour, float cover) {
    blend_one(line->pixels + (x - line->whole.first), colour, weight_of(colour, cover));
}

// Only the pixels on its edge need their cover worked out.
static void paint_box_row(const primitive *restrict shape, const pixel_row *restrict line) {
    const pixel_area *bounds = &shape->bounds;
    float middle = (float)line->y + 0.5F;
    capsule outline = {(float)bounds->left + shape->radius, (float)bounds->right - shape->radius,
                       greater((float)bounds->top + shape->radius - middle, 0) +
                           greater(middle - (float)bounds->bottom + shape->radius, 0),
                       shape->radius};
    span touched = line->whole;
    span covered = line->whole;
    if (outline.distance > 0) {
        touched = capsule_span(&outline, 0.75F, line->whole);
        covered = span_within(capsule_span(&outline, -0.5F, line->whole), touched);
    }
    for (int x = touched.first; x < covered.first; x++)
        shade(line, x, shape->colour, capsule_cover(&outline, x));
    fill(line->pixels + (covered.first - line->whole.first), covered.end - covered.first,
         shape->colour);
    for (int x = covered.end; x < touched.end; x++)
        shade(line, x, shape->colour, capsule_cover(&outline, x));
}

static void paint_ring_row(const primitive *restrict shape, const pixel_row *restrict line) {
    float distance = fabsf((float)line->y + 0.5F - shape->start.y);
    capsule disc = {shape->start.x, shape->start.x, distance, shape->radius};
    capsule hole = {shape->start.x, shape->start.x, distance, shape->hollow};
    span touched = capsule_span(&disc, 0.75F, line->whole);
    span clear = span_within(capsule_span(&hole, -0.75F, line->whole), touched);
    const span sides[] = {{touched.first, clear.first}, {clear.end, touched.end}};
    for (int side = 0; side < 2; side++)
        for (int x = sides[side].first; x < sides[side].end; x++)
            shade(line, x, shape->colour,
                  capsule_cover(&disc, x) - (shape->hollow > 0 ? capsule_cover(&hole, x) : 0));
}

// A row is touched only by the part of the line that lies within reach above and below it.
static void paint_line_row(const primitive *restrict shape, const pixel_row *restrict line) {
    float reach = shape->radius + 1;
    float below = (float)line->y + 0.5F - shape->start.y;
    float drop = shape->end.y - shape->start.y;
    bool is_level = fabsf(drop) < 1;
    float a = mix(shape->start.x, shape->end.x, is_level ? 0 : saturate((below - reach) / drop));
    float b = mix(shape->start.x, shape->end.x, is_level ? 1 : saturate((below + reach) / drop));
    span touched = span_between(lesser(a, b) - reach, greater(a, b) + reach, line->whole);
    for (int x = touched.first; x < touched.end; x++) {
        vec2 middle = {(float)x + 0.5F, (float)line->y + 0.5F};
        shade(line, x, shape->colour,
              stroke_cover(middle, shape->start, shape->end, shape->radius));
    }
}

// From a cover out of 255.
static inline four_pixels glyph_weights(ink colour, four_pixels covers) {
    eight_channels cover =
        ((eight_channels)covers * (uint16_t)((colour >> 24) + 1) + UINT8_MAX) >> 8;
    return (four_pixels)(cover + (cover >> 7));
}

static void paint_glyph_row(const primitive *shape, const pixel_row *line, const uint8_t *covers) {
    const pixel_area *bounds = &shape->bounds;
    ink colour = shape->colour;
    uint32_t *pixels = line->pixels;
    int count = line->whole.end - line->whole.first;
    covers += (ptrdiff_t)(line->y - bounds->top) * (bounds->right - bounds->left) +
              (line->whole.first - bounds->left);
    int x = 0;
    for (; x + LANES <= count; x += LANES) {
        four_pixels four = {covers[x], covers[x + 1], covers[x + 2], covers[x + 3]};
        blend_four(pixels + x, colour, glyph_weights(colour, four));
    }
    for (; x < count; x++)
        blend_one(pixels + x, colour, glyph_weights(colour, (four_pixels){covers[x]})[0]);
}

// A panel is the first thing to touch its part of a large frame, which has left the cache by then.
static void prefetch_row(const uint32_t *pixels, int count) {
    for (int x = 0; x < count; x += CACHE_LINE_PIXELS)
        __builtin_prefetch(pixels + x, 1);
}

void primitive_paint(const primitive *shape, const paint_surface *target,
                     struct glyph_cache *glyphs) {
    pixel_area part = area_overlap(shape->bounds, target->area);
    if (area_is_empty(part))
        return;
    const uint8_t *covers = NULL;
    if (shape->kind == PRIMITIVE_GLYPH)
        covers = glyph_covers(glyphs, shape->letter);
    for (int y = part.top; y < part.bottom; y++) {
        pixel_row line = {surface_pixel(target, part.left, y), y, {part.left, part.right}};
        if (shape->kind == PRIMITIVE_BOX && y + ROWS_AHEAD < part.bottom)
            prefetch_row(surface_pixel(target, part.left, y + ROWS_AHEAD), part.right - part.left);
        if (shape->kind == PRIMITIVE_BOX)
            paint_box_row(shape, &line);
        else if (shape->kind == PRIMITIVE_RING)
            paint_ring_row(shape, &line);
        else if (shape->kind == PRIMITIVE_LINE)
            paint_line_row(shape, &line);
        else if (covers)
            paint_glyph_row(shape, &line, covers);
    }
}

// A layer of menus and gauges that stands apart from the world, and is redrawn only where it has
// changed.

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

bool overlay_is_clear(const overlay *layer, pixel_area part) {
    for (int row = part.top / TILE_SIDE; row < tiles_over(part.bottom); row++)
        for (int column = part.left / TILE_SIDE; column < tiles_over(part.right); column++)
            if (tile_row(layer, row)[column].shown != 0)
                return false;
    return true;
}
