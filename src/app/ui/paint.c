#include "app/ui/paint.h"

#include "maths/real.h"

// Below this the lettering could not be read.
static const float SMALLEST_UNIT = 0.8F;

sheet sheet_over(lander_canvas canvas, float finger_pixels, struct glyph_cache *glyphs) {
    float width = (float)canvas.width;
    float height = (float)canvas.height;
    float unit =
        fmaxf(fminf(width / 300, height / (finger_pixels > 0 ? 290.0F : 380.0F)), SMALLEST_UNIT);
    return (sheet){canvas, unit, width / unit, height / unit, finger_pixels / unit, glyphs};
}

static float positive(float value) {
    return greater(value, 0);
}

static int pixel_within(float coordinate, int limit) {
    return (int)fminf(fmaxf(coordinate, 0), (float)limit);
}

static uint32_t *row_of(const sheet *layer, int y) {
    return layer->canvas.pixels + (size_t)y * (size_t)layer->canvas.pitch;
}

static uint32_t weight(ink colour, float cover) {
    return (uint32_t)((float)(colour >> 24) * cover * (256.0F / 255) + 0.5F);
}

float stroke_cover(vec2 position, vec2 start, vec2 end, float radius) {
    vec2 along = {end.x - start.x, end.y - start.y};
    vec2 off = {position.x - start.x, position.y - start.y};
    float share = saturate((off.x * along.x + off.y * along.y) /
                           (along.x * along.x + along.y * along.y + 1e-6F));
    off = (vec2){off.x - share * along.x, off.y - share * along.y};
    return saturate(radius + 0.5F - sqrtf(off.x * off.x + off.y * off.y));
}

// A box's edges are moved to whole pixels, so only its corners need any care.
void paint_box(const sheet *layer, box area, float corner, ink colour) {
    float left = roundf(area.x * layer->unit);
    float top = roundf(area.y * layer->unit);
    float right = fmaxf(roundf((area.x + area.width) * layer->unit), left + 1);
    float bottom = fmaxf(roundf((area.y + area.height) * layer->unit), top + 1);
    float radius = floorf(fminf(corner * layer->unit, fminf(right - left, bottom - top) / 2));
    int first = pixel_within(left, layer->canvas.width);
    int end = pixel_within(right, layer->canvas.width);
    int first_plain = pixel_within(left + radius, layer->canvas.width);
    int end_plain = pixel_within(right - radius, layer->canvas.width);
    uint32_t plain = weight(colour, 1);

    for (int y = pixel_within(top, layer->canvas.height);
         y < pixel_within(bottom, layer->canvas.height); y++) {
        uint32_t *row = row_of(layer, y);
        float up = positive(top + radius - ((float)y + 0.5F)) +
                   positive((float)y + 0.5F - bottom + radius);
        int plain_from = up > 0 ? first_plain : first;
        int plain_to = up > 0 ? end_plain : end;
        for (int x = plain_from; x < plain_to; x++)
            row[x] = pixel_blend(row[x], colour, plain);
        for (int x = first < plain_from ? first : plain_to; x < end;
             x = x + 1 == plain_from ? plain_to : x + 1) {
            float out = positive(left + radius - ((float)x + 0.5F)) +
                        positive((float)x + 0.5F - right + radius);
            row[x] =
                pixel_blend(row[x], colour,
                            weight(colour, saturate(radius + 0.5F - sqrtf(out * out + up * up))));
        }
    }
}

// A stroke in pixels, with a hole of radius `hollow` along it if that is positive.
static void paint_stroke(const sheet *layer, vec2 start, vec2 end, float radius, float hollow,
                         ink colour) {
    int left = pixel_within(fminf(start.x, end.x) - radius - 1, layer->canvas.width);
    int right = pixel_within(fmaxf(start.x, end.x) + radius + 2, layer->canvas.width);
    int top = pixel_within(fminf(start.y, end.y) - radius - 1, layer->canvas.height);
    int bottom = pixel_within(fmaxf(start.y, end.y) + radius + 2, layer->canvas.height);
    for (int y = top; y < bottom; y++) {
        uint32_t *row = row_of(layer, y);
        float down = (float)y + 0.5F - start.y;
        float gap = sqrtf(positive(positive(hollow - 1) * positive(hollow - 1) - down * down));
        for (int x = left; x < right; x++) {
            vec2 position = {(float)x + 0.5F, (float)y + 0.5F};
            if (fabsf(position.x - start.x) < gap)
                continue;
            float cover = stroke_cover(position, start, end, radius);
            if (cover > 0 && hollow > 0)
                cover -= stroke_cover(position, start, end, hollow);
            if (cover > 0)
                row[x] = pixel_blend(row[x], colour, weight(colour, cover));
        }
    }
}

static vec2 in_pixels(const sheet *layer, vec2 position) {
    return (vec2){position.x * layer->unit, position.y * layer->unit};
}

void paint_line(const sheet *layer, vec2 start, vec2 end, float thickness, ink colour) {
    paint_stroke(layer, in_pixels(layer, start), in_pixels(layer, end), thickness * layer->unit / 2,
                 0, colour);
}

void paint_disc(const sheet *layer, vec2 middle, float radius, ink colour) {
    paint_box(layer, (box){middle.x - radius, middle.y - radius, 2 * radius, 2 * radius}, radius,
              colour);
}

void paint_ring(const sheet *layer, vec2 middle, float radius, float thickness, ink colour) {
    vec2 position = in_pixels(layer, middle);
    paint_stroke(layer, position, position, (radius + thickness / 2) * layer->unit,
                 (radius - thickness / 2) * layer->unit, colour);
}

void paint_chevron(const sheet *layer, vec2 position, vec2 way, float size, ink colour) {
    vec2 tip = {position.x + way.x * size / 2, position.y + way.y * size / 2};
    for (int side = -1; side <= 1; side += 2) {
        vec2 wing = {tip.x - (way.x + (float)side * way.y) * size,
                     tip.y - (way.y - (float)side * way.x) * size};
        paint_line(layer, tip, wing, size * 0.45F, colour);
    }
}

void paint_cross(const sheet *layer, vec2 position, float size, ink colour) {
    paint_line(layer, (vec2){position.x - size, position.y - size},
               (vec2){position.x + size, position.y + size}, size * 0.45F, colour);
    paint_line(layer, (vec2){position.x - size, position.y + size},
               (vec2){position.x + size, position.y - size}, size * 0.45F, colour);
}
