#include "render/describe/invasion/soil.h"

#include <string.h>

#include "modes/invasion/island.h"
#include "render/describe/invasion/lights.h"

// A tile's grain is its shade, plus these bits.
enum { SHADE = 3, ODD_SQUARE = 4, DAPPLED = 8, SPROUTS = 16 };

// Each kind of ground has a pair of tints, and clean land a pair for each shade.
enum {
    TINT_CLEAN = 1,
    TINT_CURED = TINT_CLEAN + 2 * LAND_SHADES,
    TINT_TAINTED = TINT_CURED + 2,
    TINT_RIPE = TINT_TAINTED + 2
};

enum { CODE_TWISTED_TREE = 2 * SCENERY_RUINED, CODE_THORNS, CODE_FLOWERS };
enum { MOTE_REACH = 14, MOTE_TICKS = 32, PENNANT_PARTS = 4 };

// The blight is a chequer of light and dark, which no healthy land is, whatever the eye's colours.
static const uint32_t SOIL_TINTS[] = {CURE_COLOUR, 0x90E858,      0xD878A0,
                                      0x683060,    BLIGHT_COLOUR, 0x2C0828};
static const rgb LAMPLIGHT = {255, 200, 110};

static void find_grain(soil_maps *maps, const terrain *land) {
    static const float SHADE_HEIGHTS[LAND_SHADES - 1] = {0.45F, 1.7F, 3.4F};
    maps->land = *land;
    for (int32_t cell = 0; cell < FIELD_CELLS; cell++) {
        vec3 place = field_place(cell);
        uint32_t luck = scramble((uint32_t)cell);
        float height = in_tiles(land->sea_level - terrain_bed(land, place.x + TILE / 2, place.z));
        int grain = (cell + cell / FIELD_TILES) % 2 * ODD_SQUARE;
        for (int i = 0; i < LAND_SHADES - 1; i++)
            grain += height > SHADE_HEIGHTS[i] * mix(0.8F, 1.2F, chance(luck, 0));
        grain += chance(luck, 1) < 0.5F ? DAPPLED : 0;
        grain += chance(luck, 2) < 0.17F ? SPROUTS : 0;
        maps->grain[cell] = (uint8_t)grain;
    }
}

static int tint_of(soil_kind soil, int grain) {
    if (is_blighted(soil))
        return (soil == SOIL_RIPE ? TINT_RIPE : TINT_TAINTED) + !!(grain & ODD_SQUARE);
    return (soil == SOIL_SCORCHED ? TINT_CURED : TINT_CLEAN + 2 * (grain & SHADE)) +
           !!(grain & DAPPLED);
}

static uint8_t scenery_of(soil_kind soil, int grain, uint8_t code) {
    if (soil == SOIL_RIPE && scenery_is_standing(code) && !is_building(code))
        return CODE_TWISTED_TREE;
    if (code != SCENERY_EMPTY || !(grain & SPROUTS) || soil == SOIL_TAINTED)
        return code;
    return soil == SOIL_RIPE ? CODE_THORNS : CODE_FLOWERS;
}

// The shore's tiles are partly sea, and have no soil. Only the pad keeps its own colour.
static void paint_maps(soil_maps *maps, const invasion *game) {
    memcpy(maps->scenery, game->map, sizeof maps->scenery);
    for (int32_t row = 0; row < FIELD_TILES; row++) {
        int32_t z = row + FIELD_FIRST_TILE;
        for (int32_t column = 0; column < FIELD_TILES; column++) {
            int32_t x = column + FIELD_FIRST_TILE;
            soil_kind soil = game->field[row * FIELD_TILES + column];
            int grain = maps->grain[row * FIELD_TILES + column];
            uint32_t cell = scenery_cell(x * TILE, z * TILE);
            maps->tints[cell] = (uint8_t)tint_of(soil, grain);
            if (soil > SOIL_CLEAN)
                maps->scenery[cell] = scenery_of(soil, grain, game->map[cell]);
        }
    }
    for (fixed z = 0; z < game->land.pad_size - TILE; z += TILE)
        memset(&maps->tints[scenery_cell(0, z)], 0, (size_t)(game->land.pad_size / TILE - 1));
}

static void choose_looks(const battle *view) {
    render_scene *scene = view->scene;
    const island_look *look = island_look_of(invasion_island(view->game));
    for (int i = 0; i < 2 * LAND_SHADES; i++)
        scene->tints[TINT_CLEAN + i] =
            (scene_tint){rgb_times(rgb_from(look->land[i / 2]), i % 2 ? 0.93F : 1), 0.88F};
    for (int tint = TINT_CURED; tint < TINT_RIPE + 2; tint++)
        scene->tints[tint] = (scene_tint){rgb_from(SOIL_TINTS[tint - TINT_CURED]), 0.94F};
    for (uint8_t code = 0; scenery_is_standing(code); code++)
        if (!is_building(code))
            scene->scenery[code].tint = (scene_tint){rgb_from(look->foliage), 0.4F};
    for (int i = 0; i <= CODE_FLOWERS - CODE_TWISTED_TREE; i++)
        scene->scenery[CODE_TWISTED_TREE + i] =
            (scenery_kind){&view->models[MODEL_TWISTED_TREE + i].whole, .casts_shadow = i == 0};
    scene->smokeless = (bounds){{1e3F, 0, 1e3F}, {1e3F, 0, 1e3F}};
}

// Near the ship, specks of light rise from the blight and from what has just been cured.
static void add_motes(const battle *view, const soil_maps *maps) {
    const int side = 2 * MOTE_REACH + 1;
    for (int i = 0; i < side * side; i++) {
        vec3 offset = {(i % side - MOTE_REACH) * TILE, 0, (i / side - MOTE_REACH) * TILE};
        int32_t cell = field_cell(vec_add(view->shown->status.ship.position, offset));
        if (cell == OFF_FIELD || !(maps->grain[cell] & SPROUTS))
            continue;
        soil_kind soil = view->game->field[cell];
        if (soil != SOIL_RIPE && soil != SOIL_SCORCHED)
            continue;
        stream_item mote = stream_item_of(view->scene, MOTE_TICKS, cell % 61, 61);
        point place = scene_place(view->scene, field_place(cell));
        float away = flat_length((flat){place.x - view->ship.x, place.z - view->ship.z});
        place.y = scene_ground(view->scene, place) - 0.3F - 1.5F * mote.age;
        add_orb(view->scene, place, (point){0}, 0.09F,
                rgb_from(soil == SOIL_RIPE ? BLIGHT_COLOUR : CURE_COLOUR),
                mote.presence * smoothstep(MOTE_REACH, MOTE_REACH - 4, away));
    }
}

// It is the exhaust that cures, so its sparks are shown as they near the ground.
static void add_exhaust(const battle *view) {
    for (uint32_t i = 0; i < view->game->exhaust_count; i++) {
        const lander_particle *spark = &view->game->particles[i];
        if (soil_at(view->game, spark->position) <= SOIL_CLEAN)
            continue;
        point place = battle_place(view, spark->position, spark->velocity);
        place.y = lesser(place.y, scene_ground(view->scene, place));
        describe_spark(view->scene, place, point_from(spark->velocity),
                       lesser(ticks_left(view, spark->life) / 10, 1));
    }
}

void describe_soil(const battle *view, soil_maps *maps) {
    if (memcmp(&maps->land, &view->game->land, sizeof maps->land) != 0)
        find_grain(maps, &view->game->land);
    paint_maps(maps, view->game);
    view->scene->tint_map = maps->tints;
    view->scene->scenery_map = maps->scenery;
    choose_looks(view);
    add_motes(view, maps);
    add_exhaust(view);
}

static void add_pennant(render_scene *scene, point top, float size, rgb colour) {
    point last[2] = {top, point_raised(top, -size)};
    for (int i = 1; i <= PENNANT_PARTS; i++) {
        float along = (float)i / PENNANT_PARTS;
        float flap = 0.25F * along * flat_towards(2 * HALF_TURN * (along - cycle(scene, 16))).x;
        point middle = point_along(
            top, (point){1.5F * along + flap, 0.5F + flap / 2, 1.5F * along - flap}, size);
        point next[2] = {point_raised(middle, size * (1 - along) / 2),
                         point_raised(middle, size * (along - 1) / 2)};
        for (int half = 0; half < 2; half++)
            scene_add_shard(scene, &(scene_shard){{last[half], next[0], half ? next[1] : last[1]},
                                                  i % 2 ? colour : WHITE,
                                                  smoothstep(3, 6, point_length(top))});
        memcpy(last, next, sizeof last);
    }
}

// A village flies a pennant under a lamp for as long as a house stands. In danger both turn red,
// and rings close on it.
static void add_village(const battle *view, const village *home) {
    render_scene *scene = view->scene;
    point foot = scene_place(scene, home->position);
    foot.y = scene_ground(scene, foot);
    float boost = far_boost(foot);
    point top = point_raised(foot, 3.4F * boost);
    rgb danger = rgb_from(DANGER_COLOUR);
    add_stroke(scene, foot, top, 0.06F * boost, (rgb){235, 230, 220}, 1);
    add_pennant(scene, point_raised(top, -0.2F), 0.7F * boost,
                home->is_threatened ? danger : (rgb){40, 130, 255});
    add_orb(scene, top, (point){0}, 0.2F * boost * boost, home->is_threatened ? danger : LAMPLIGHT,
            1);
    if (scene->sky == SKY_NIGHT || scene->sky == SKY_DUSK)
        add_pool(scene, foot, 4, LAMPLIGHT, 0.5F * (float)home->houses / (float)home->full_houses);
    if (home->is_threatened)
        scene_add_ring(scene, &(scene_ring){foot, mix(5.5F, 4, cycle(scene, 16)), 0.16F, WHITE,
                                            0.7F * throb(scene, 16)});
}

void describe_villages(const battle *view) {
    for (int i = 0; i < view->game->village_count; i++)
        if (view->game->villages[i].houses > 0)
            add_village(view, &view->game->villages[i]);
}
