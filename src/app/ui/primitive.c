#include "app/ui/primitive.h"

#include <string.h>

enum { WHOLE = 256, LANES = 4 };

static const uint32_t OPAQUE = 0xFF000000, EVEN_BYTES = 0x00FF00FF;

typedef uint32_t four_pixels __attribute__((vector_size(16)));
typedef uint16_t eight_channels __attribute__((vector_size(16)));

// Each channel moves `weight` 256ths of the way to the colour, and alpha as far towards opaque.
// Over an opaque pixel that is the usual blend, and over a clear one it premultiplies. Channels are
// taken two at a time, each with a byte of room above it.
static uint32_t blend(uint32_t under, ink colour, uint32_t weight) {
    uint32_t over = colour | OPAQUE;
    uint32_t even = (under & EVEN_BYTES) * (WHOLE - weight) + (over & EVEN_BYTES) * weight;
    uint32_t odd = (under >> 8 & EVEN_BYTES) * (WHOLE - weight) + (over >> 8 & EVEN_BYTES) * weight;
    return (even >> 8 & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}

static uint32_t weight_of(ink colour, float cover) {
    return (uint32_t)(int)((float)(int)(colour >> 24) * cover * (256.0F / 255) + 0.5F);
}

// The same blend, for a run of pixels that are wholly covered.
static void fill(uint32_t *pixels, int count, ink colour) {
    uint16_t weight = (uint16_t)weight_of(colour, 1);
    uint16_t rest = (uint16_t)(WHOLE - weight);
    eight_channels over = (eight_channels)((four_pixels){0} + (colour | OPAQUE));
    eight_channels even = (over & 0xFF) * weight;
    eight_channels odd = (over >> 8) * weight;
    int x = 0;
    for (; x + LANES <= count; x += LANES) {
        eight_channels under;
        memcpy(&under, pixels + x, sizeof under);
        under = ((under & 0xFF) * rest + even) >> 8 | (((under >> 8) * rest + odd) & 0xFF00);
        memcpy(pixels + x, &under, sizeof under);
    }
    for (; x < count; x++)
        pixels[x] = blend(pixels[x], colour, weight);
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

// A row of the surface, by the picture's own x.
typedef struct {
    const paint_surface *target;
    int y;
    span whole;
} row;

static void shade(const row *line, int x, ink colour, float cover) {
    uint32_t *pixel = surface_pixel(line->target, x, line->y);
    *pixel = blend(*pixel, colour, weight_of(colour, cover));
}

// Only the pixels on its edge need their cover worked out.
static void paint_box_row(const primitive *shape, const row *line) {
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
    fill(surface_pixel(line->target, covered.first, line->y), covered.end - covered.first,
         shape->colour);
    for (int x = covered.end; x < touched.end; x++)
        shade(line, x, shape->colour, capsule_cover(&outline, x));
}

static void paint_ring_row(const primitive *shape, const row *line) {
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
static void paint_line_row(const primitive *shape, const row *line) {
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

static void paint_glyph(const primitive *shape, const paint_surface *target, pixel_area part,
                        const uint8_t *covers) {
    const pixel_area *bounds = &shape->bounds;
    ink colour = shape->colour;
    for (int y = part.top; y < part.bottom; y++) {
        const uint8_t *source = covers +
                                (ptrdiff_t)(y - bounds->top) * (bounds->right - bounds->left) +
                                (part.left - bounds->left);
        uint32_t *pixels = surface_pixel(target, part.left, y);
        for (int x = 0; x < part.right - part.left; x++) {
            uint32_t cover = (source[x] * ((colour >> 24) + 1) + UINT8_MAX) >> 8;
            if (cover > 0)
                pixels[x] = blend(pixels[x], colour, cover + (cover >> 7));
        }
    }
}

void primitive_paint(const primitive *shape, const paint_surface *target,
                     struct glyph_cache *glyphs) {
    pixel_area part = area_shared(shape->bounds, target->area);
    if (area_is_empty(part))
        return;
    if (shape->kind == PRIMITIVE_GLYPH) {
        const uint8_t *covers = glyph_covers(glyphs, shape->capital, (char)shape->character);
        if (covers)
            paint_glyph(shape, target, part, covers);
        return;
    }
    for (row line = {target, part.top, {part.left, part.right}}; line.y < part.bottom; line.y++) {
        if (shape->kind == PRIMITIVE_BOX)
            paint_box_row(shape, &line);
        else if (shape->kind == PRIMITIVE_RING)
            paint_ring_row(shape, &line);
        else
            paint_line_row(shape, &line);
    }
}
