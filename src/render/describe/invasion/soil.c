#include "render/describe/invasion/soil.h"

#include <string.h>

#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"

// The grain.

enum { HEART_SPACING = 9 };

// One of the nine cells in a square round another. The field wraps, far out at sea.
static int32_t neighbour(int32_t cell, int index) {
    return (cell + (index / 3 - 1) * FIELD_TILES + index % 3 - 1) & (FIELD_CELLS - 1);
}

// The hearts lie in staggered rows. The dice move them, and make the veins wander.
static float level_of_soil(int32_t cell, uint32_t dice) {
    int32_t row = cell / FIELD_TILES;
    int32_t across =
        (cell % FIELD_TILES + row / HEART_SPACING * 4) % HEART_SPACING - HEART_SPACING / 2;
    int32_t along = row % HEART_SPACING - HEART_SPACING / 2;
    return sqrtf((float)(across * across + along * along)) + 1.6F * chance(dice, 3);
}

static void find_drains(tile_grain *grain) {
    for (int32_t cell = 0; cell < FIELD_CELLS; cell++) {
        for (int i = 0; i < 9; i++) {
            int32_t next = neighbour(cell, i);
            if (grain[next].level < grain[grain[cell].outlet].level)
                grain[cell].outlet = (uint16_t)next;
        }
    }
    for (int32_t cell = 0; cell < FIELD_CELLS; cell++)
        for (int32_t at = cell; grain[at].outlet != at;) {
            at = grain[at].outlet;
            grain[at].flow = (uint8_t)min32(grain[at].flow + 1, UINT8_MAX);
        }
}

static void find_grain(soil_maps *maps, const invasion *game) {
    const terrain *land = &game->land;
    static const float SHADE_HEIGHTS[LAND_SHADES - 1] = {0.45F, 1.7F, 3.4F};
    maps->land = *land;
    maps->relief = game->relief.identity;
    for (int32_t cell = 0; cell < FIELD_CELLS; cell++) {
        vec3 place = field_place(cell);
        uint32_t dice = scramble((uint32_t)cell);
        float height = in_tiles(land->sea_level -
                                (is_modern(game) ? ground_below(game, place).y
                                                 : terrain_bed(land, place.x + TILE / 2, place.z)));
        int shade = 0;
        for (int i = 0; i < LAND_SHADES - 1; i++)
            shade += height > SHADE_HEIGHTS[i] * mix(0.8F, 1.2F, chance(dice, 0));
        maps->grain[cell] =
            (tile_grain){game->field[cell] == SOIL_NONE ? height : level_of_soil(cell, dice),
                         (uint16_t)cell, 0, (uint8_t)shade, dice};
    }
    find_drains(maps->grain);
    memset(maps->painted, SOILS, sizeof maps->painted);
}

static bool is_dappled(const tile_grain *grain) {
    return chance(grain->dice, 1) < 0.5F;
}

static bool sprouts(const tile_grain *grain) {
    return chance(grain->dice, 2) < 0.17F;
}

// The tints and the scenery.

enum { PULSE_TICKS = 32, RIPE_SHADES = 5, LAVA_STREAM = 5 };

static const float LAVA_SHORE = 0.8F; // tiles over the sea

// Rules 1 have a pair for each shade of clean land and each other soil. Their blight is a chequer.
enum { TINT_CLEAN = 1, FIRST_PAIR = TINT_CLEAN + 2 * LAND_SHADES };
static const uint32_t PAIRS[SCENE_TINTS - FIRST_PAIR] = {CURE_COLOUR, 0x90E858,      0xD878A0,
                                                         0x683060,    BLIGHT_COLOUR, 0x2C0828};

enum {
    TINT_BASALT = TINT_CLEAN + LAND_SHADES,
    TINT_CURED,
    TINT_LAVA,
    TINT_YOUNG = TINT_LAVA + 2,
    TINT_RIPE = TINT_YOUNG + 2 // from its heart to its edge
};
static const uint32_t OWN_TINTS[SCENE_TINTS - TINT_BASALT] = {
    0x504044, CURE_COLOUR, 0xFF3802, 0xFF6C0C, 0xC05890, 0xA84080,
    0x180818, 0x2C0C28,    0x500C34, 0x801040, 0xB01448};

enum { BRUISE = 0x380A2C, BLUSH = 0xFFA8D0, RAW_EDGE = 0xFF3070 };
enum { CODE_TWISTED_TREE = 2 * SCENERY_RUINED, CODE_THORNS, CODE_FLOWERS };

static const rgb ASHEN = {110, 104, 100};

// From 0 to 1. It runs out from each heart.
static float pulse_at(const battle *view, const tile_grain *grain) {
    float laps = cycle(view->scene, PULSE_TICKS) + 2 - grain->level / HEART_SPACING;
    return blight_sleeps(view->game) ? 0
                                     : smoothstep(0.4F, 0, fabsf(laps - (float)(int)laps - 0.5F));
}

static int chequer_tint(soil_kind soil, int32_t cell, const tile_grain *grain) {
    return (soil > SOIL_CLEAN ? FIRST_PAIR + 2 * (int)(soil - SOIL_SCORCHED)
                              : TINT_CLEAN + 2 * grain->shade) +
           (is_blighted(soil) ? (cell + cell / FIELD_TILES) % 2 : is_dappled(grain));
}

// The sum of the steps to its neighbours that are not blighted, and in y how many they are.
static point openings_of(const invasion *game, int32_t cell) {
    point sum = {0};
    for (int i = 0; i < 9; i++) {
        int row = i / 3;
        if (!is_blighted(game->field[neighbour(cell, i)]))
            sum = point_along(sum, (point){(float)(i % 3 - 1), 1, (float)(row - 1)}, 1);
    }
    return sum;
}

static int ripe_shade(const battle *view, int32_t cell, const tile_grain *grain) {
    float shade = 1.6F * chance(grain->dice, 1) + 0.6F * openings_of(view->game, cell).y +
                  0.8F * pulse_at(view, grain);
    return min32((int)shade, RIPE_SHADES - 1);
}

// The shore's tiles are partly sea, and have no soil. Nor have cliffs.
static int growth_tint(const battle *view, soil_kind soil, int32_t cell, const tile_grain *grain) {
    switch (soil) {
    case SOIL_CLEAN: return TINT_CLEAN + max32(grain->shade - is_dappled(grain), 0);
    case SOIL_SCORCHED: return TINT_CURED;
    case SOIL_TAINTED: return TINT_YOUNG + is_dappled(grain);
    case SOIL_RIPE: return TINT_RIPE + ripe_shade(view, cell, grain);
    default: break;
    }
    if (view->modern.world != WORLD_VOLCANO ||
        is_over(field_place(cell), ISLAND_MIDDLE, ISLAND_PAD_SIZE))
        return 0;
    return grain->flow >= LAVA_STREAM || grain->level < LAVA_SHORE ? TINT_LAVA + is_dappled(grain)
                                                                   : TINT_BASALT;
}

static uint8_t scenery_of(soil_kind soil, const tile_grain *grain, uint8_t code) {
    if (soil == SOIL_RIPE && scenery_is_standing(code) && !is_building(code))
        return CODE_TWISTED_TREE;
    if (code != SCENERY_EMPTY || !sprouts(grain) || soil == SOIL_TAINTED)
        return code;
    return soil == SOIL_RIPE ? CODE_THORNS : CODE_FLOWERS;
}

// Most of the field is sea, or clean and as it was, so it is passed over eight cells at a time.
static bool are_eight_settled(const invasion *game, const soil_maps *maps, int32_t cell) {
    _Static_assert(SOIL_NONE == 0 && SOIL_CLEAN == 1, "the other soils must have higher bits");
    const uint64_t all_clean = UINT64_MAX / UINT8_MAX * SOIL_CLEAN;
    uint64_t soils, painted;
    memcpy(&soils, &game->field[cell], sizeof soils);
    memcpy(&painted, &maps->painted[cell], sizeof painted);
    return soils == painted && (soils & ~all_clean) == 0;
}

// The pad keeps its own colour.
static void paint_maps(const battle *view, soil_maps *maps) {
    const invasion *game = view->game;
    memcpy(maps->scenery, game->map, sizeof maps->scenery);
    maps->blighted_count = 0;
    for (int32_t cell = 0; cell < FIELD_CELLS; cell++) {
        if (cell % 8 == 0 && are_eight_settled(game, maps, cell)) {
            cell += 7;
            continue;
        }
        soil_kind soil = game->field[cell];
        if (soil <= SOIL_CLEAN && soil == maps->painted[cell])
            continue;
        maps->painted[cell] = (uint8_t)soil;
        if (is_blighted(soil))
            maps->blighted[maps->blighted_count++] = (uint16_t)cell;
        const tile_grain *grain = &maps->grain[cell];
        vec3 place = field_place(cell);
        uint32_t tile = scenery_cell(place.x, place.z);
        maps->tints[tile] = (uint8_t)(is_modern(game) ? growth_tint(view, soil, cell, grain)
                                                      : chequer_tint(soil, cell, grain));
        if (soil > SOIL_CLEAN)
            maps->scenery[tile] = scenery_of(soil, grain, game->map[tile]);
    }
    for (fixed z = 0; z < game->land.pad_size - TILE; z += TILE)
        memset(&maps->tints[scenery_cell(0, z)], 0, (size_t)(game->land.pad_size / TILE - 1));
}

static rgb blight_colour(const battle *view, uint32_t colour) {
    return rgb_mix(rgb_from(colour), ASHEN, blight_sleeps(view->game) ? 0.6F : 0);
}

// What glows makes up for all the light that a sky lacks, and clean land for most of it.
static scene_tint tint_of_growth(const battle *view, int tint) {
    static const rgb MAKING_UP[ALL_SKIES] = {[SKY_ASHEN] = {255, 280, 290},
                                             [SKY_DUSK] = {255, 320, 310},
                                             [SKY_DAY] = {255, 255, 255},
                                             [SKY_DAWN] = {265, 270, 265},
                                             [SKY_NIGHT] = {600, 490, 340}};
    rgb light = MAKING_UP[view->scene->sky];
    if (tint < TINT_BASALT)
        return (scene_tint){rgb_lit(rgb_from(look_of_land(view->game)->land[tint - TINT_CLEAN]),
                                    rgb_mix(light, WHITE, 0.25F)),
                            0.86F};
    if (tint == TINT_LAVA || tint == TINT_LAVA + 1) // it lies on cliffs, half of which are in shade
        light = rgb_times(light, 2);
    uint32_t colour = OWN_TINTS[tint - TINT_BASALT];
    return (scene_tint){
        rgb_lit(tint < TINT_YOUNG ? rgb_from(colour) : blight_colour(view, colour), light),
        tint < TINT_RIPE ? 0.78F : 0.97F};
}

static scene_tint tint_of_chequer(const island_look *look, int tint) {
    int clean = tint - TINT_CLEAN;
    if (tint < FIRST_PAIR)
        return (scene_tint){rgb_times(rgb_from(look->land[clean / 2]), clean % 2 ? 0.93F : 1),
                            0.88F};
    return (scene_tint){rgb_from(PAIRS[tint - FIRST_PAIR]), 0.94F};
}

static void choose_looks(const battle *view) {
    render_scene *scene = view->scene;
    const island_look *look = look_of_land(view->game);
    for (int tint = TINT_CLEAN; tint < SCENE_TINTS; tint++)
        scene->tints[tint] =
            is_modern(view->game) ? tint_of_growth(view, tint) : tint_of_chequer(look, tint);
    for (uint8_t code = 0; scenery_is_standing(code); code++)
        if (!is_building(code))
            scene->scenery[code].tint = (scene_tint){rgb_from(look->foliage), 0.4F};
    for (int i = 0; i <= CODE_FLOWERS - CODE_TWISTED_TREE; i++)
        scene->scenery[CODE_TWISTED_TREE + i] =
            (scenery_kind){&view->models[MODEL_TWISTED_TREE + i].whole, .casts_shadow = i == 0};
    scene->scenery[CODE_THORNS].tint =
        (scene_tint){rgb_from(BRUISE), is_modern(view->game) ? 0.6F : 0};
    scene->smokeless = (bounds){{1e3F, 0, 1e3F}, {1e3F, 0, 1e3F}};
}

// Near the eye, the blight has more shape than its tiles.

typedef enum { LAYER_EDGE, LAYER_FLESH, LAYER_VEINS, LAYERS } growth_layer;

enum { MOST_GROWTH = SCENE_MAX_ITEMS / 2 }; // so that there is always room for the battle

static const float WIDEST_GIRTH = 3.3F;
static const float GROWTH_REACH = 25;  // tiles from the eye
static const float FINE_VEIN_LOSS = 8; // of that reach, for each unit of girth that a vein lacks

// Somewhere on the tile as it is drawn, which is half a tile along x from its cell.
static point node_of(const render_scene *scene, const soil_maps *maps, int32_t cell) {
    point place = point_along(scene_place(scene, field_place(cell)),
                              scatter(scramble(maps->grain[cell].dice)), 0.2F);
    return (point){place.x + 0.5F, 0, place.z};
}

// A tile at the edge has a bright lobe, of which its flesh leaves a crescent. Veins glow on ripe
// blight and are dark on young, and the finest are the first to go with distance.
static void add_growth(const battle *view, const soil_maps *maps, int32_t cell,
                       growth_layer layer) {
    const tile_grain *grain = &maps->grain[cell];
    point node = node_of(view->scene, maps, cell);
    float room = GROWTH_REACH - point_length(node);
    if (view->scene->item_count >= MOST_GROWTH)
        return;
    bool is_ripe = view->game->field[cell] == SOIL_RIPE;
    float pulse = pulse_at(view, grain);
    scene_particle patch = {node, .core = 0.97F};
    uint32_t colour;
    if (layer == LAYER_VEINS) {
        float girth = lesser(sqrtf((float)grain->flow + 0.7F), WIDEST_GIRTH);
        point way = point_sub(node_of(view->scene, maps, grain->outlet), node);
        patch.middle = point_along(node, way, 0.45F);
        patch.stretch = point_times(way, 0.58F);
        patch.radius = (grain->outlet == cell ? 0.13F : 0.05F) * girth * mix(1, 1.4F, pulse);
        patch.core = 0.75F;
        patch.glow = rgb_times((rgb){170, 70, 70}, is_ripe ? pulse : 0);
        room -= FINE_VEIN_LOSS * (WIDEST_GIRTH - girth);
        colour = is_ripe ? BLIGHT_COLOUR : BRUISE;
    } else {
        point open = openings_of(view->game, cell);
        if (open.y < 2)
            return;
        patch.radius = mix(0.5F, 0.64F, chance(grain->dice, 0));
        patch.middle = point_along(node, open, layer == LAYER_EDGE ? 0.07F : 0.02F - 0.04F * pulse);
        colour = is_ripe ? RAW_EDGE : BLUSH;
        if (layer == LAYER_FLESH) {
            patch.radius -= 0.07F;
            colour =
                OWN_TINTS[(is_ripe ? TINT_RIPE + 1 : TINT_YOUNG) + is_dappled(grain) - TINT_BASALT];
        }
    }
    patch.body = blight_colour(view, colour);
    patch.opacity = linearstep(0, 6, room);
    if (room > 0)
        scene_add_patch(view->scene, &patch);
}

static void keep_blight_in_reach(const render_scene *scene, soil_maps *maps) {
    flat ahead = flat_towards(HALF_TURN / 2 - scene->camera.yaw);
    int32_t kept = 0;
    for (int32_t i = 0; i < maps->blighted_count; i++) {
        point node = node_of(scene, maps, maps->blighted[i]);
        if (point_length(node) < GROWTH_REACH && flat_dot(ahead, (flat){node.x, node.z}) >= 0)
            maps->blighted[kept++] = maps->blighted[i];
    }
    maps->blighted_count = kept;
}

void describe_soil(const battle *view, soil_maps *maps) {
    const invasion *game = view->game;
    if (memcmp(&maps->land, &game->land, sizeof maps->land) != 0 ||
        maps->relief != game->relief.identity)
        find_grain(maps, game);
    paint_maps(view, maps);
    view->scene->tint_map = maps->tints;
    view->scene->scenery_map = maps->scenery;
    choose_looks(view);
    keep_blight_in_reach(view->scene, maps);
    for (growth_layer layer = 0; layer < LAYERS && is_modern(game); layer++)
        for (int32_t i = 0; i < maps->blighted_count; i++)
            add_growth(view, maps, maps->blighted[i], layer);
}

// The specks.

enum { MOTE_REACH = 14, MOTE_TICKS = 32 };

// Near the ship, specks of light rise from the blight and from what has just been cured.
static void add_motes(const battle *view, const soil_maps *maps) {
    const int side = 2 * MOTE_REACH + 1;
    for (int i = 0; i < side * side; i++) {
        vec3 offset = {(i % side - MOTE_REACH) * TILE, 0, (i / side - MOTE_REACH) * TILE};
        int32_t cell = field_cell(vec_add(view->source->status.ship.position, offset));
        if (cell == OFF_FIELD || !sprouts(&maps->grain[cell]))
            continue;
        soil_kind soil = view->game->field[cell];
        if ((soil != SOIL_RIPE && soil != SOIL_SCORCHED) || blight_sleeps(view->game))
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

void describe_specks(const battle *view, const soil_maps *maps) {
    add_motes(view, maps);
    add_exhaust(view);
}
