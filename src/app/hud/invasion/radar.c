#include "app/hud/invasion/radar.h"

#include <string.h>

#include "app/hud/invasion/marks.h"
#include "app/hud/minimap.h"
#include "modes/invasion/bosses.h"
#include "modes/invasion/cargo.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/tuning.h"
#include "render/describe/describe.h"

static const float SEA_MARGIN = 9; // tiles
static const float RIM = 3;
static const ink VILLAGE_INK = 0xFFE8C890, DANGER_INK = 0xFFD81818, GORGE_INK = 0xFF3050A0;
static const ink SOLID_INK = 0xFF8C8878, PLAIN_BLIGHT = 0xFFA82864;

enum { GORGE_STROKES = 36 };

// The land is dull, and the blight is as on the ground: pale while young, and then dark within a
// bright edge.
static const ink SOIL_INKS[SOILS] = {0xFF111C48, 0xFF4C6C58, 0xFF6C9C60, 0xFFF0A8CC, 0xFF300420};

typedef struct {
    box area;
    vec3 middle;
    float yaw;
    float scale;   // units to a tile
    bool is_small; // so it shows only what calls for a choice of where to fly
    bool is_duel;  // it is small and a boss is here, so it leaves out villages, and foes but sowers
} scope;

// What lies beyond it is held at its edge.
static vec2 on_scope(const scope *view, vec3 place) {
    flat seen =
        flat_scale(camera_to_world(flat_between(view->middle, place), -view->yaw), view->scale);
    float edge = view->area.width / 2 - RIM;
    seen = flat_scale(seen, edge / greater(greater(fabsf(seen.x), fabsf(seen.z)), edge));
    vec2 middle = box_middle(view->area);
    return (vec2){middle.x + seen.x, middle.y - seen.z};
}

// In the island's own colour, but greyed so that every mark stands out from it.
static ink land_ink(const invasion *game) {
    static const ink GREY = 0xFF384050;
    return pixel_blend(look_of_land(game)->land[1], GREY, 150);
}

static ink ink_of_cell(const invasion *game, int32_t cell, const ink inks[SOILS], bool is_plain) {
    if (cell == OFF_FIELD)
        return inks[SOIL_NONE];
    if (is_plain)
        return is_blighted(game->field[cell]) ? PLAIN_BLIGHT : inks[game->field[cell]];
    if (game->tops[cell] > 0)
        return SOLID_INK;
    static const int32_t SIDES[] = {-FIELD_TILES, -1, 1, FIELD_TILES};
    for (int i = 0; i < 4 && game->field[cell] == SOIL_RIPE; i++)
        if (!is_blighted(game->field[(cell + SIDES[i]) & (FIELD_CELLS - 1)]))
            return INK_BLIGHT;
    return inks[game->field[cell]];
}

static void draw_field(const ui_canvas *ui, const scope *view, const invasion *game) {
    lander_canvas patch = paint_patch(ui, view->area);
    flat right = camera_to_world((flat){(float)TILE / (view->scale * ui->unit), 0},
                                 minimap_steady_yaw(view->yaw, patch.width));
    vec3 across = {(fixed)right.x, 0, (fixed)right.z};
    ink inks[SOILS];
    memcpy(inks, SOIL_INKS, sizeof inks);
    if (is_modern(game)) {
        inks[SOIL_CLEAN] = land_ink(game);
        inks[SOIL_SCORCHED] = pixel_blend(inks[SOIL_CLEAN], CURE_COLOUR, 64);
    }
    for (int y = 0; y < patch.height; y++) {
        uint32_t *row = patch.pixels + (ptrdiff_t)y * patch.pitch;
        int down = y - patch.height / 2;
        vec3 spot = vec_add(view->middle, (vec3){down * across.z - patch.width / 2 * across.x, 0,
                                                 -down * across.x - patch.width / 2 * across.z});
        for (int x = 0; x < patch.width; x++, spot = vec_add(spot, across))
            row[x] = ink_of_cell(game, field_cell(spot), inks, view->is_small);
    }
}

static void draw_dot(const ui_canvas *ui, vec2 position, float size, ink colour) {
    paint_line(ui, position, position, size + 1.4F, INK_PANEL);
    paint_line(ui, position, position, size, colour);
}

static void draw_villages(const ui_canvas *ui, const scope *view, const invasion *game) {
    for (const village *each = game->villages; each < game->villages + game->village_count;
         each++) {
        vec2 position = on_scope(view, each->position);
        if (view->is_small && (each->houses == 0 || !each->is_threatened))
            continue;
        if (each->houses == 0) {
            paint_cross(ui, position, 1.8F, INK_QUIET);
            continue;
        }
        if (each->is_threatened)
            paint_box(ui, (box){position.x - 2.7F, position.y - 2.7F, 5.4F, 5.4F}, 0, INK_TEXT);
        paint_box(ui, (box){position.x - 1.7F, position.y - 1.7F, 3.4F, 3.4F}, 0,
                  each->is_threatened ? DANGER_INK : VILLAGE_INK);
    }
}

// What attacks the ship is a cross, and what attacks the island a dot.
static void draw_enemies(const ui_canvas *ui, const scope *view, const invasion *game) {
    FOR_EACH_ENEMY (const enemy, foe, game) {
        const enemy_traits *traits = traits_of(game, foe->kind);
        vec2 position = on_scope(view, foe->body.position);
        float size = 1.3F + 1.7F * in_tiles(traits->radius);
        ink colour = ink_of(ENEMY_LOOKS[foe->kind].colour);
        if (view->is_duel && kind_is_boss(foe->kind))
            draw_dot(ui, position, 10, INK_PANEL);
        if (foe->kind == ENEMY_CARRIER || kind_is_boss(foe->kind))
            draw_enemy_sign(ui, position, foe->kind, view->is_small ? 4.5F : 6, 1);
        else if (view->is_duel && foe->kind != ENEMY_SOWER)
            continue;
        else if (traits->standoff > 0)
            paint_cross(ui, position, size / 2, colour);
        else if (foe->kind != ENEMY_POD)
            draw_dot(ui, position, size, colour);
    }
}

static void draw_cargo(const ui_canvas *ui, const scope *view, const invasion *game) {
    const enemy *boss = boss_of(game);
    bool needs_boulder = boss && boss_act_of(game, boss) == ACT_DIG_IN;
    FOR_EACH_CARGO (const cargo_item, item, game) {
        vec2 position = on_scope(view, item->load.position);
        if (item->load.state != LOAD_WAITS)
            continue;
        if (item->load.kind == LOAD_PERSON) {
            draw_dot(ui, position, 5, INK_PANEL);
            draw_villager_sign(ui, position, 2.8F);
        } else if (!view->is_small) {
            paint_ring(ui, position, 1.4F, 0.7F, ink_of(BOULDER_COLOUR));
        } else if (needs_boulder) {
            draw_dot(ui, position, 3, ink_of(BOULDER_COLOUR));
        }
    }
}

static void draw_lane(const ui_canvas *ui, const scope *view, const invasion *game,
                      const enemy *boss) {
    vec3 end = vec_scale(boss_lane(game, boss), LANE_LENGTH, 1);
    if (end.x || end.z)
        paint_line(ui, on_scope(view, vec_sub(boss->body.position, end)),
                   on_scope(view, vec_add(boss->body.position, end)), 3, ink_of(LANE_COLOUR));
}

static bool has_gorge_in_use(const invasion *game) {
    return island_plan_of(game)->has_gorge && game->wave % ISLAND_WAVES == 0;
}

void radar_draw(const ui_canvas *ui, box area, const game_view *hud) {
    enum { FEWEST_PIXELS_FOR_ALL = 120 };
    const invasion *game = hud->status.invasion;
    scope view = {
        area, pad_middle(&game->land), picture_yaw(hud->style, &hud->shown),
        area.width / 2 /
            (in_tiles(has_gorge_in_use(game) ? GORGE_RADIUS : island_plan_of(game)->radius) +
             SEA_MARGIN),
        .is_small = gauges_are_compact(ui, hud) ||
                    (is_modern(game) && area.width * ui->unit < FEWEST_PIXELS_FOR_ALL)};
    const enemy *boss = boss_of(game);
    view.is_duel = view.is_small && boss;
    draw_field(ui, &view, game);
    for (int i = 0; i < GORGE_STROKES && has_gorge_in_use(game); i++)
        paint_line(ui, on_scope(&view, gorge_place(turn_share(i, GORGE_STROKES))),
                   on_scope(&view, gorge_place(turn_share(i + 1, GORGE_STROKES))), 3, GORGE_INK);
    if (boss)
        draw_lane(ui, &view, game, boss);
    draw_cargo(ui, &view, game);
    draw_goal_sign(ui, box_middle(area), AIM_PAD, 2.6F);
    if (!view.is_duel)
        draw_villages(ui, &view, game);
    if (boss) // under the ship, which flies so close to it
        draw_enemies(ui, &view, game);
    for (int i = 0; i < GAIN_GATES && game->stage == STAGE_GATES; i++)
        draw_goal_sign(ui, on_scope(&view, game->gates[i].position), AIM_RING, 1.8F);
    for (const defender *other = game->players + 1; other < game->players + game->setup.seats;
         other++)
        draw_dot(ui, on_scope(&view, other->ship.position), 4.5F,
                 ink_of(SEAT_COLOURS[!hud->status.seat]));
    // The nose of 1987 swings round to brake and to aim, so its arrow shows the way that it goes.
    const lander_ship *ship = &hud->shown.ship;
    bool is_still = is_modern(game) || is_shorter(vec_level(ship->velocity), TILE / 64);
    minimap_draw_ship(ui, on_scope(&view, ship->position),
                      is_still ? ship->heading : heading_of(ship->velocity), hud);
    if (!boss)
        draw_enemies(ui, &view, game);
}
