#include "app/hud/minimap.h"

#include <math.h>
#include <string.h>

#include "app/hud/markers.h"
#include "world/scenery.h"

enum { TILES_ACROSS = 80, STEPS_MAPPED = 12 };

static const float FRAME = 2.5F, MARK_RADIUS = 4.6F;

static const ink SEA = 0xFF1B2A6E, LOWLAND = 0xFF2C6B35, HIGHLAND = 0xFF7DB356, PAD = 0xFFB8BCC8;
static const ink TARGET = 0xFFD8E6A0, RUIN = 0xFF2A2020;

void minimap_survey(minimap *map, const terrain *land) {
    if (memcmp(land, &map->land, sizeof *land) == 0)
        return;
    map->land = *land;
    for (uint32_t cell = 0; cell < sizeof map->ground / sizeof *map->ground; cell++) {
        fixed x = (fixed)(cell << TILE_BITS | TILE / 2);
        fixed z = (fixed)(cell / LANDER_WORLD_TILES << TILE_BITS | TILE / 2);
        fixed height = land->sea_level - terrain_altitude(land, x, z);
        ink grass = pixel_blend(LOWLAND, HIGHLAND, (uint32_t)min32(height / (TILE / 64), 256));
        ink natural = height > 0 ? grass : SEA;
        map->ground[cell] = terrain_is_pad(land, x, z) ? PAD : natural;
    }
}

// The map turns with the camera, so that up is always ahead.
static float yaw_of(const hud_subject *subject) {
    return picture_yaw(subject->style, &subject->shown);
}

static vec2 on_map(const hud_subject *subject, flat way) {
    flat seen = camera_to_world(way, -yaw_of(subject));
    return (vec2){seen.x, -seen.z};
}

static void draw_ground(const minimap *map, const sheet *layer, box area,
                        const hud_subject *subject) {
    lander_canvas patch = paint_patch(layer, area);
    int size = max32(patch.width, 1);
    // The ground moves and turns by about a pixel at a time, so in most frames it has not changed.
    fixed pixel = TILES_ACROSS * TILE / size;
    vec3 ship = subject->shown.ship.position;
    ship = (vec3){ship.x - ship.x % pixel, 0, ship.z - ship.z % pixel};
    float yaw = minimap_steady_yaw(yaw_of(subject), size);
    flat right = camera_to_world((flat){(float)pixel, 0}, yaw);
    vec3 across = {(fixed)right.x, 0, (fixed)right.z};
    for (int y = 0; y < patch.height; y++) {
        uint32_t *row = patch.pixels + (ptrdiff_t)y * patch.pitch;
        vec3 spot = {wrap_add(ship.x, (y - size / 2) * across.z - size / 2 * across.x), 0,
                     wrap_add(ship.z, (size / 2 - y) * across.x - size / 2 * across.z)};
        for (int x = 0; x < size; x++, spot = vec_add(spot, across)) {
            uint32_t cell = scenery_cell(spot.x, spot.z);
            uint8_t code = subject->status.map[cell];
            ink object = scenery_is_standing(code) ? TARGET : RUIN;
            row[x] = code == SCENERY_EMPTY ? map->ground[cell] : object;
        }
    }
}

// In tiles, the short way round the world, and with y down the map.
static vec2 offset_to(const hud_subject *subject, vec3 there) {
    return on_map(subject, flat_between(subject->shown.ship.position, there));
}

// A place that is off the map is held at its edge.
static vec2 place_on(box area, vec2 offset) {
    vec2 middle = box_middle(area);
    float scale = area.width / TILES_ACROSS;
    float reach = greater(fabsf(offset.x), fabsf(offset.y)) * scale;
    float edge = area.width / 2 - MARK_RADIUS;
    scale *= edge / greater(reach, edge);
    return (vec2){middle.x + offset.x * scale, middle.y + offset.y * scale};
}

static void draw_mark(const sheet *layer, box area, const hud_subject *subject, flight_goal goal) {
    vec2 position = place_on(area, offset_to(subject, goal.place));
    paint_line(layer, position, position, 2 * MARK_RADIUS, INK_PANEL);
    draw_goal_sign(layer, position, goal.kind, 0.56F * MARK_RADIUS);
}

// The steps after the next, as far as they are on the map.
static void draw_course(const sheet *layer, box area, const hud_subject *subject) {
    const simulation_status *status = &subject->status;
    int32_t end = min32(status->progress->step + STEPS_MAPPED, status->course->step_count);
    for (int32_t i = status->progress->step; i < end; i++) {
        const challenge_step *step = &status->course->steps[i];
        vec2 offset = offset_to(subject, step_position(step));
        bool is_target = step->kind == STEP_TARGET;
        if (!step_has_position(step) || (is_target && !step_target_stands(step, status->map)) ||
            2 * greater(fabsf(offset.x), fabsf(offset.y)) > TILES_ACROSS)
            continue;
        vec2 position = place_on(area, offset);
        paint_line(layer, position, position, 5, INK_PANEL);
        draw_goal_sign(layer, position, is_target ? AIM_TARGET : AIM_RING, 1.6F);
    }
}

void minimap_draw_ship(const sheet *layer, vec2 position, angle heading,
                       const hud_subject *subject) {
    vec2 nose = on_map(subject,
                       (flat){(float)cosine(heading) * 0x1p-31F, (float)sine(heading) * -0x1p-31F});
    paint_line(layer, position, position, 7.5F, INK_TEXT);
    vec2 ahead = {position.x + 1.5F * nose.x, position.y + 1.5F * nose.y};
    paint_chevron(layer, ahead, nose, 2, INK_ON_ACCENT);
    paint_line(layer, ahead, (vec2){position.x - 2.3F * nose.x, position.y - 2.3F * nose.y}, 0.9F,
               INK_ON_ACCENT);
}

void minimap_draw(minimap *map, const sheet *layer, box area, const hud_subject *subject,
                  flight_goal goal) {
    const terrain *land = subject->status.terrain;
    minimap_survey(map, land);
    draw_plate(layer, area, 1);
    area = (box){area.x + FRAME, area.y + FRAME, area.width - 2 * FRAME, area.height - 2 * FRAME};
    draw_ground(map, layer, area, subject);
    if (subject->status.course)
        draw_course(layer, area, subject);
    draw_mark(layer, area, subject, (flight_goal){AIM_PAD, pad_middle(land)});
    if (goal.kind == AIM_RING || goal.kind == AIM_TARGET)
        draw_mark(layer, area, subject, goal);
    minimap_draw_ship(layer, box_middle(area), subject->shown.ship.heading, subject);
}
