#include "app/hud/minimap.h"

#include <math.h>

#include "app/hud/chart.h"

enum { TILES_ACROSS = 80, STEPS_MAPPED = 12 };

static const float FRAME = 2.5F;

static const ink TARGET = 0xFFD8E6A0, RUIN = 0xFF2A2020;

// The map turns with the camera, so that up is always ahead.
static float yaw_of(const game_view *hud) {
    return picture_yaw(hud->style, &hud->shown);
}

static vec2 on_map(const game_view *hud, flat way) {
    flat seen = camera_to_world(way, -yaw_of(hud));
    return (vec2){seen.x, -seen.z};
}

static void draw_ground(const ui_canvas *ui, box area, const game_view *hud) {
    lander_canvas patch = paint_patch(ui, area);
    int size = max32(patch.width, 1);
    // The ground moves and turns by about a pixel at a time, so in most frames it has not changed.
    fixed pixel = TILES_ACROSS * TILE / size;
    vec3 ship = hud->shown.ship.position;
    ship = (vec3){ship.x - ship.x % pixel, 0, ship.z - ship.z % pixel};
    float yaw = minimap_steady_yaw(yaw_of(hud), size);
    flat right = camera_to_world((flat){(float)pixel, 0}, yaw);
    vec3 across = {(fixed)right.x, 0, (fixed)right.z};
    for (int y = 0; y < patch.height; y++) {
        uint32_t *row = patch.pixels + (ptrdiff_t)y * patch.pitch;
        vec3 spot = {wrap_add(ship.x, (y - size / 2) * across.z - size / 2 * across.x), 0,
                     wrap_add(ship.z, (size / 2 - y) * across.x - size / 2 * across.z)};
        for (int x = 0; x < size; x++, spot = vec_add(spot, across)) {
            uint32_t cell = scenery_cell(spot.x, spot.z);
            uint8_t code = hud->status.map[cell];
            ink object = scenery_is_standing(code) ? TARGET : RUIN;
            row[x] = code == SCENERY_EMPTY ? hud->map->ground[cell] : object;
        }
    }
}

// In tiles, the short way round the world, and with y down the map.
static vec2 offset_to(const game_view *hud, vec3 there) {
    return on_map(hud, flat_between(hud->shown.ship.position, there));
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

static void draw_mark(const ui_canvas *ui, box area, const game_view *hud, flight_goal goal) {
    chart_draw_mark(ui, place_on(area, offset_to(hud, goal.place)), goal.kind);
}

// The steps after the next, as far as they are on the map.
static void draw_course(const ui_canvas *ui, box area, const game_view *hud) {
    const simulation_status *status = &hud->status;
    int32_t end = min32(status->progress->step + STEPS_MAPPED, status->course->step_count);
    for (int32_t i = status->progress->step; i < end; i++) {
        const challenge_step *step = &status->course->steps[i];
        vec2 offset = offset_to(hud, step_position(step));
        bool is_target = step->kind == STEP_TARGET;
        if (!step_has_position(step) || (is_target && !step_target_stands(step, status->map)) ||
            2 * greater(fabsf(offset.x), fabsf(offset.y)) > TILES_ACROSS)
            continue;
        vec2 position = place_on(area, offset);
        paint_line(ui, position, position, 5, INK_PANEL);
        draw_goal_sign(ui, position, is_target ? AIM_TARGET : AIM_RING, 1.6F);
    }
}

void minimap_draw_ship(const ui_canvas *ui, vec2 position, angle heading, const game_view *hud) {
    vec2 nose =
        on_map(hud, (flat){(float)cosine(heading) * 0x1p-31F, (float)sine(heading) * -0x1p-31F});
    paint_line(ui, position, position, 7.5F, INK_TEXT);
    vec2 ahead = {position.x + 1.5F * nose.x, position.y + 1.5F * nose.y};
    paint_chevron(ui, ahead, nose, 2, INK_ON_ACCENT);
    paint_line(ui, ahead, (vec2){position.x - 2.3F * nose.x, position.y - 2.3F * nose.y}, 0.9F,
               INK_ON_ACCENT);
}

void minimap_draw(const ui_canvas *ui, box area, const game_view *hud, flight_goal goal) {
    const terrain *land = hud->status.terrain;
    chart_survey(hud->map, &hud->status);
    draw_plate(ui, area, 1);
    area = (box){area.x + FRAME, area.y + FRAME, area.width - 2 * FRAME, area.height - 2 * FRAME};
    draw_ground(ui, area, hud);
    if (hud->status.course)
        draw_course(ui, area, hud);
    if (!hud->status.modern) // which has no use for the pad, unless that is its goal
        draw_mark(ui, area, hud, (flight_goal){AIM_PAD, pad_middle(land)});
    if (goal.kind != AIM_NONE && (goal.kind != AIM_PAD || hud->status.modern))
        draw_mark(ui, area, hud, goal);
    minimap_draw_ship(ui, box_middle(area), hud->shown.ship.heading, hud);
}
