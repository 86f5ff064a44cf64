#include "app/hud/invasion/radar.h"

#include "app/hud/invasion/signs.h"
#include "app/hud/markers.h"
#include "app/hud/minimap.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/tuning.h"

static const float SEA_MARGIN = 9; // tiles
static const float RIM = 3;
static const ink VILLAGE_INK = 0xFFE8C890, DANGER_INK = 0xFFD81818;

// The land is dull, so that the blight stands out by its brightness and its stripes.
static const ink SOIL_INKS[2][SOILS] = {
    {0xFF111C48, 0xFF42604F, 0xFF62905A, 0xFFE070A0, 0xFFFF6CA0},
    {0xFF111C48, 0xFF42604F, 0xFF62905A, 0xFF705060, 0xFF38041C},
};

typedef struct {
    box area;
    vec3 middle;
    float yaw;
    float scale; // units to a tile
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

static void draw_field(const sheet *layer, const scope *view, const invasion *game) {
    lander_canvas patch = paint_patch(layer, view->area);
    flat right = camera_to_world((flat){(float)TILE / (view->scale * layer->unit), 0},
                                 minimap_steady_yaw(view->yaw, patch.width));
    vec3 across = {(fixed)right.x, 0, (fixed)right.z};
    int stripe_bits = layer->unit < 1.6F ? 1 : 2;
    for (int y = 0; y < patch.height; y++) {
        uint32_t *row = patch.pixels + (ptrdiff_t)y * patch.pitch;
        int down = y - patch.height / 2;
        vec3 spot = vec_add(view->middle, (vec3){down * across.z - patch.width / 2 * across.x, 0,
                                                 -down * across.x - patch.width / 2 * across.z});
        for (int x = 0; x < patch.width; x++, spot = vec_add(spot, across))
            row[x] = SOIL_INKS[(x + y) >> stripe_bits & 1][soil_at(game, spot)];
    }
}

static void draw_dot(const sheet *layer, vec2 position, float size, ink colour) {
    paint_line(layer, position, position, size + 1.4F, INK_PANEL);
    paint_line(layer, position, position, size, colour);
}

static void draw_villages(const sheet *layer, const scope *view, const invasion *game) {
    for (const village *each = game->villages; each < game->villages + game->village_count;
         each++) {
        vec2 position = on_scope(view, each->position);
        if (each->houses == 0) {
            paint_cross(layer, position, 1.8F, INK_QUIET);
            continue;
        }
        if (each->is_threatened)
            paint_box(layer, (box){position.x - 2.7F, position.y - 2.7F, 5.4F, 5.4F}, 0, INK_TEXT);
        paint_box(layer, (box){position.x - 1.7F, position.y - 1.7F, 3.4F, 3.4F}, 0,
                  each->is_threatened ? DANGER_INK : VILLAGE_INK);
    }
}

static void draw_enemies(const sheet *layer, const scope *view, const invasion *game) {
    FOR_EACH_ENEMY (const enemy, foe, game) {
        vec2 position = on_scope(view, foe->body.position);
        float size = 1.3F + 1.9F * in_tiles(traits_of(game, foe->kind)->radius);
        if (foe->kind == ENEMY_CARRIER) // as a dot, it would look like the ship
            draw_enemy_sign(layer, position, foe->kind, size, 1);
        else if (foe->kind != ENEMY_POD)
            draw_dot(layer, position, size, ink_of(ENEMY_LOOKS[foe->kind].colour));
    }
}

void radar_draw(const sheet *layer, box area, const hud_subject *subject) {
    const invasion *game = subject->status.invasion;
    scope view = {area, pad_middle(&game->land), picture_yaw(subject->style, &subject->shown),
                  area.width / 2 / (in_tiles(island_plan_of(game)->radius) + SEA_MARGIN)};
    draw_field(layer, &view, game);
    draw_goal_sign(layer, box_middle(area), AIM_PAD, 2.6F);
    draw_villages(layer, &view, game);
    for (int i = 0; i < GAIN_GATES && game->stage == STAGE_GATES; i++)
        draw_goal_sign(layer, on_scope(&view, game->gates[i].position), AIM_RING, 1.8F);
    // The nose swings round to brake and to aim, so the arrow shows the way that the ship goes.
    const lander_ship *ship = &subject->shown.ship;
    bool is_still = is_shorter(vec_level(ship->velocity), TILE / 64);
    minimap_draw_ship(layer, on_scope(&view, ship->position),
                      is_still ? ship->heading : heading_of(ship->velocity), subject);
    draw_enemies(layer, &view, game);
}
