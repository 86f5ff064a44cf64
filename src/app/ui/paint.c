#include "app/ui/paint.h"

#include <math.h>

// Below this the lettering could not be read.
static const float SMALLEST_UNIT = 0.8F;

sheet sheet_over(lander_canvas canvas, bool for_fingers, struct glyph_cache *glyphs) {
    float width = (float)canvas.width;
    float height = (float)canvas.height;
    float unit = fmaxf(fminf(width / 300, height / (for_fingers ? 290.0F : 380.0F)), SMALLEST_UNIT);
    return (sheet){canvas, unit, width / unit, height / unit, glyphs};
}

// These run for every pixel, where fminf and fmaxf would be calls.
static float positive(float value) {
    return value > 0 ? value : 0;
}

static float saturated(float value) {
    return value < 1 ? positive(value) : 1;
}

static int pixel_within(float coordinate, int limit) {
    return (int)fminf(fmaxf(coordinate, 0), (float)limit);
}

static uint32_t *row_of(const sheet *on, int y) {
    return on->canvas.pixels + (size_t)y * (size_t)on->canvas.pitch;
}

static uint32_t weight(ink colour, float cover) {
    return (uint32_t)((float)(colour >> 24) * cover * (256.0F / 255) + 0.5F);
}

float stroke_cover(place at, place from, place to, float radius) {
    place along = {to.x - from.x, to.y - from.y};
    place off = {at.x - from.x, at.y - from.y};
    float share = saturated((off.x * along.x + off.y * along.y) /
                            (along.x * along.x + along.y * along.y + 1e-6F));
    off = (place){off.x - share * along.x, off.y - share * along.y};
    return saturated(radius + 0.5F - sqrtf(off.x * off.x + off.y * off.y));
}

// A box's edges are moved to whole pixels, so only its corners need any care.
void paint_box(const sheet *on, box area, float corner, ink colour) {
    float left = roundf(area.x * on->unit);
    float top = roundf(area.y * on->unit);
    float right = fmaxf(roundf((area.x + area.width) * on->unit), left + 1);
    float bottom = fmaxf(roundf((area.y + area.height) * on->unit), top + 1);
    float radius = floorf(fminf(corner * on->unit, fminf(right - left, bottom - top) / 2));
    int first = pixel_within(left, on->canvas.width);
    int end = pixel_within(right, on->canvas.width);
    int first_plain = pixel_within(left + radius, on->canvas.width);
    int end_plain = pixel_within(right - radius, on->canvas.width);
    uint32_t plain = weight(colour, 1);

    for (int y = pixel_within(top, on->canvas.height); y < pixel_within(bottom, on->canvas.height);
         y++) {
        uint32_t *row = row_of(on, y);
        float up = positive(top + radius - ((float)y + 0.5F)) +
                   positive((float)y + 0.5F - bottom + radius);
        int from = up > 0 ? first_plain : first;
        int to = up > 0 ? end_plain : end;
        for (int x = from; x < to; x++)
            row[x] = pixel_blend(row[x], colour, plain);
        for (int x = first < from ? first : to; x < end; x = x + 1 == from ? to : x + 1) {
            float out = positive(left + radius - ((float)x + 0.5F)) +
                        positive((float)x + 0.5F - right + radius);
            row[x] =
                pixel_blend(row[x], colour,
                            weight(colour, saturated(radius + 0.5F - sqrtf(out * out + up * up))));
        }
    }
}

// A stroke in pixels, with a hole of radius `hollow` along it if that is positive.
static void paint_stroke(const sheet *on, place from, place to, float radius, float hollow,
                         ink colour) {
    int left = pixel_within(fminf(from.x, to.x) - radius - 1, on->canvas.width);
    int right = pixel_within(fmaxf(from.x, to.x) + radius + 2, on->canvas.width);
    int top = pixel_within(fminf(from.y, to.y) - radius - 1, on->canvas.height);
    int bottom = pixel_within(fmaxf(from.y, to.y) + radius + 2, on->canvas.height);
    for (int y = top; y < bottom; y++) {
        uint32_t *row = row_of(on, y);
        float down = (float)y + 0.5F - from.y;
        float gap = sqrtf(positive(positive(hollow - 1) * positive(hollow - 1) - down * down));
        for (int x = left; x < right; x++) {
            place at = {(float)x + 0.5F, (float)y + 0.5F};
            if (fabsf(at.x - from.x) < gap)
                continue;
            float cover = stroke_cover(at, from, to, radius);
            if (cover > 0 && hollow > 0)
                cover -= stroke_cover(at, from, to, hollow);
            if (cover > 0)
                row[x] = pixel_blend(row[x], colour, weight(colour, cover));
        }
    }
}

static place in_pixels(const sheet *on, place at) {
    return (place){at.x * on->unit, at.y * on->unit};
}

void paint_line(const sheet *on, place from, place to, float thickness, ink colour) {
    paint_stroke(on, in_pixels(on, from), in_pixels(on, to), thickness * on->unit / 2, 0, colour);
}

void paint_disc(const sheet *on, place middle, float radius, ink colour) {
    paint_box(on, (box){middle.x - radius, middle.y - radius, 2 * radius, 2 * radius}, radius,
              colour);
}

void paint_ring(const sheet *on, place middle, float radius, float thickness, ink colour) {
    place at = in_pixels(on, middle);
    paint_stroke(on, at, at, (radius + thickness / 2) * on->unit,
                 (radius - thickness / 2) * on->unit, colour);
}

void paint_chevron(const sheet *on, place at, place way, float size, ink colour) {
    place tip = {at.x + way.x * size / 2, at.y + way.y * size / 2};
    for (int side = -1; side <= 1; side += 2) {
        place end = {tip.x - (way.x + (float)side * way.y) * size,
                     tip.y - (way.y - (float)side * way.x) * size};
        paint_line(on, tip, end, size * 0.45F, colour);
    }
}

void paint_cross(const sheet *on, place at, float size, ink colour) {
    paint_line(on, (place){at.x - size, at.y - size}, (place){at.x + size, at.y + size},
               size * 0.45F, colour);
    paint_line(on, (place){at.x - size, at.y + size}, (place){at.x + size, at.y - size},
               size * 0.45F, colour);
}
