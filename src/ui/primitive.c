#include "ui/primitive.h"

#include <string.h>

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
} row;

static inline void shade(const row *line, int x, ink colour, float cover) {
    blend_one(line->pixels + (x - line->whole.first), colour, weight_of(colour, cover));
}

// Only the pixels on its edge need their cover worked out.
static void paint_box_row(const primitive *restrict shape, const row *restrict line) {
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

static void paint_ring_row(const primitive *restrict shape, const row *restrict line) {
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
static void paint_line_row(const primitive *restrict shape, const row *restrict line) {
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

static void paint_glyph_row(const primitive *shape, const row *line, const uint8_t *covers) {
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
        covers = glyph_covers(glyphs, shape->capital, (char)shape->character);
    for (int y = part.top; y < part.bottom; y++) {
        row line = {surface_pixel(target, part.left, y), y, {part.left, part.right}};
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
