#include "ui/paint.h"

// Below this the lettering could not be read.
static const float SMALLEST_UNIT = 0.8F;

static const float FARTHEST = 1 << 20; // in pixels

sheet sheet_over(lander_canvas canvas, float finger_pixels, struct glyph_cache *glyphs) {
    float width = (float)canvas.width;
    float height = (float)canvas.height;
    float unit =
        fmaxf(fminf(width / 300, height / (finger_pixels > 0 ? 290.0F : 380.0F)), SMALLEST_UNIT);
    return (sheet){canvas, unit, width / unit, height / unit, finger_pixels / unit, glyphs, NULL};
}

// Keeps what is far off the sheet within the range of an integer.
static int32_t whole_pixel(float coordinate) {
    return round_down(clamp(coordinate, -FARTHEST, FARTHEST));
}

static paint_surface surface_of(const sheet *layer) {
    const lander_canvas *canvas = &layer->canvas;
    return (paint_surface){canvas->pixels, canvas->pitch, {0, 0, canvas->width, canvas->height}};
}

void paint_primitive(const sheet *layer, const primitive *shape) {
    paint_surface target = surface_of(layer);
    if (layer->apart)
        overlay_add(layer->apart, shape);
    else
        primitive_paint(shape, &target, layer->glyphs);
}

// A box's edges are moved to whole pixels, so only its corners need any care.
static pixel_area pixels_of(const sheet *layer, box area) {
    int32_t left = whole_pixel(area.x * layer->unit + 0.5F);
    int32_t top = whole_pixel(area.y * layer->unit + 0.5F);
    return (pixel_area){left, top,
                        max32(whole_pixel((area.x + area.width) * layer->unit + 0.5F), left + 1),
                        max32(whole_pixel((area.y + area.height) * layer->unit + 0.5F), top + 1)};
}

lander_canvas paint_patch(const sheet *layer, box area) {
    paint_surface target = surface_of(layer);
    pixel_area bounds = pixels_of(layer, area);
    int width = bounds.right - bounds.left;
    int height = bounds.bottom - bounds.top;
    if (bounds.left < 0 || bounds.top < 0 || bounds.right > target.area.right ||
        bounds.bottom > target.area.bottom)
        return (lander_canvas){0};
    if (!layer->apart)
        return (lander_canvas){surface_pixel(&target, bounds.left, bounds.top), width, height,
                               target.pitch};
    uint32_t *pixels = overlay_add_patch(layer->apart, bounds);
    return pixels ? (lander_canvas){pixels, width, height, width} : (lander_canvas){0};
}

void paint_box(const sheet *layer, box area, float corner, ink colour) {
    pixel_area bounds = pixels_of(layer, area);
    int32_t shorter = min32(bounds.right - bounds.left, bounds.bottom - bounds.top);
    float radius = floorf(lesser(corner * layer->unit, (float)shorter / 2));
    paint_primitive(layer, &(primitive){PRIMITIVE_BOX, colour, bounds, .radius = radius});
}

static void paint_stroke(const sheet *layer, primitive shape) {
    float reach = shape.radius + 1;
    shape.bounds = (pixel_area){whole_pixel(lesser(shape.start.x, shape.end.x) - reach),
                                whole_pixel(lesser(shape.start.y, shape.end.y) - reach),
                                whole_pixel(greater(shape.start.x, shape.end.x) + reach) + 1,
                                whole_pixel(greater(shape.start.y, shape.end.y) + reach) + 1};
    paint_primitive(layer, &shape);
}

static vec2 in_pixels(const sheet *layer, vec2 position) {
    return (vec2){position.x * layer->unit, position.y * layer->unit};
}

void paint_line(const sheet *layer, vec2 start, vec2 end, float thickness, ink colour) {
    paint_stroke(layer,
                 (primitive){PRIMITIVE_LINE, colour, .start = in_pixels(layer, start),
                             .end = in_pixels(layer, end), .radius = thickness * layer->unit / 2});
}

void paint_disc(const sheet *layer, vec2 middle, float radius, ink colour) {
    paint_box(layer, (box){middle.x - radius, middle.y - radius, 2 * radius, 2 * radius}, radius,
              colour);
}

void paint_ring(const sheet *layer, vec2 middle, float radius, float thickness, ink colour) {
    vec2 position = in_pixels(layer, middle);
    paint_stroke(layer, (primitive){PRIMITIVE_RING, colour, .start = position, .end = position,
                                    .radius = (radius + thickness / 2) * layer->unit,
                                    .hollow = (radius - thickness / 2) * layer->unit});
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
