#include "app/hud/sight.h"

static const float BORDER = 6, POINTER_RADIUS = 8, POINTER_REACH = 18;
static const float WELL_BEHIND = 3; // tiles
static const ink BACKING = 0x90080A1C;

// On a wide sheet they keep well in from the sides, where thumbs and the corner of the eye are.
sight sight_of(const sheet *layer, const hud_subject *subject, float top, float bottom) {
    int width = layer->canvas.width;
    int height = layer->canvas.height;
    scene_camera camera = picture_camera(width, height, subject->style, &subject->shown);
    float reach = lesser(layer->width / 2 - 4, 0.64F * layer->height);
    box clear = {layer->width / 2 - reach, top, 2 * reach,
                 greater(bottom - top, 4 * POINTER_REACH)};
    return (sight){layer, camera, lens_for(width, height, &camera), subject->shown.ship.position,
                   clear};
}

sighting sight_find(const sight *view, vec3 place) {
    const sheet *layer = view->layer;
    point seen = lens_turn(&view->lens, camera_offset(&view->camera, place));
    if (seen.z < 1)
        return (sighting){0};
    lander_spot spot = lens_project(&view->lens, seen);
    vec2 position = {spot.x / layer->unit, spot.y / layer->unit};
    box inner = {BORDER, BORDER, layer->width - 2 * BORDER, layer->height - 2 * BORDER};
    return (sighting){position, spot.scale / layer->unit, box_holds(inner, position)};
}

vec2 sight_way(const sight *view, vec3 place) {
    point offset = lens_turn(&view->lens, point_from(vec_sub(place, view->ship)));
    // What is high up behind the ship must not seem to be ahead.
    flat way = {offset.x, offset.y * linearstep(-WELL_BEHIND, 0, offset.z) - offset.z};
    float length = flat_length(way);
    return length > 0 ? (vec2){way.x / length, way.z / length} : (vec2){0, -1};
}

vec2 sight_edge(const sight *view, vec2 way) {
    vec2 middle = box_middle(view->clear);
    return (vec2){middle.x + way.x * (view->clear.width / 2 - POINTER_REACH),
                  middle.y + way.y * (view->clear.height / 2 - POINTER_REACH)};
}

vec2 draw_pointer(const sight *view, vec2 way, ink colour) {
    const sheet *layer = view->layer;
    vec2 middle = sight_edge(view, way);
    vec2 head = {middle.x + way.x * 13, middle.y + way.y * 13};
    paint_chevron(layer, (vec2){head.x + 0.6F, head.y + 0.6F}, way, 5.2F, BACKING);
    paint_chevron(layer, head, way, 5, colour);
    paint_disc(layer, middle, POINTER_RADIUS, INK_PANEL);
    return middle;
}

void label_pointer(const sight *view, vec2 way, const char *text) {
    vec2 middle = sight_edge(view, way);
    draw_label(view->layer, (vec2){middle.x, middle.y + (way.y > 0 ? -15.0F : 15.0F)}, text,
               TEXT_SMALL, INK_TEXT);
}

void draw_bracket(const sheet *layer, vec2 middle, float radius, ink colour) {
    float arm = clamp(0.45F * radius, 3, 8);
    for (int pass = 0; pass < 2; pass++) {
        for (int corner = 0; corner < 4; corner++) {
            vec2 out = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1};
            vec2 tip = {middle.x + out.x * radius, middle.y + out.y * radius};
            float thickness = pass == 0 ? 2.6F : 1.3F;
            ink stroke = pass == 0 ? BACKING : colour;
            paint_line(layer, tip, (vec2){tip.x - out.x * arm, tip.y}, thickness, stroke);
            paint_line(layer, tip, (vec2){tip.x, tip.y - out.y * arm}, thickness, stroke);
        }
    }
}

void draw_floater(const sight *view, vec3 place, const char *text, float spent, ink colour) {
    sighting spot = sight_find(view, place);
    if (!spot.is_seen || spent >= 1)
        return;
    float rise = lesser(spot.tile, 30) + 20 * (1 - (1 - spent) * (1 - spent));
    draw_label(view->layer, (vec2){spot.position.x, spot.position.y - rise}, text, 10,
               ink_faded(colour, linearstep(1, 0.7F, spent)));
}
