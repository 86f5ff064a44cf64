// Invasion's picture: the island, the shots and supplies over it, and the row that puts them
// together.
#include <string.h>

#include "modes/invasion/enemies.h"
#include "modes/invasion/gates.h"
#include "modes/invasion/island.h"
#include "render/describe/invasion/battle.h"

// The island: its colours, its blight and its villages.

// The maps that a scene points to. Zero it to begin with.
typedef struct {
    terrain land; // from this and the identity of the relief, the grain was made
    uint32_t relief;
    uint8_t grain[FIELD_CELLS]; // each tile's height and dice, which choose among a soil's looks
    uint8_t tints[MAP_CELLS], scenery[MAP_CELLS];
} soil_maps;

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
static const rgb LAMPLIGHT = {255, 200, 110}, ASHEN = {110, 104, 100};

static void find_grain(soil_maps *maps, const invasion *game) {
    const terrain *land = &game->land;
    static const float SHADE_HEIGHTS[LAND_SHADES - 1] = {0.45F, 1.7F, 3.4F};
    maps->land = *land;
    maps->relief = game->relief.identity;
    for (int32_t cell = 0; cell < FIELD_CELLS; cell++) {
        vec3 place = field_place(cell);
        uint32_t seed = scramble((uint32_t)cell);
        float height = in_tiles(land->sea_level -
                                (is_modern(game) ? ground_below(game, place).y
                                                 : terrain_bed(land, place.x + TILE / 2, place.z)));
        int grain = (cell + cell / FIELD_TILES) % 2 * ODD_SQUARE;
        for (int i = 0; i < LAND_SHADES - 1; i++)
            grain += height > SHADE_HEIGHTS[i] * mix(0.8F, 1.2F, chance(seed, 0));
        grain += chance(seed, 1) < 0.5F ? DAPPLED : 0;
        grain += chance(seed, 2) < 0.17F ? SPROUTS : 0;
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
            maps->tints[cell] =
                is_modern(game) && soil == SOIL_NONE ? 0 : (uint8_t)tint_of(soil, grain);
            if (soil > SOIL_CLEAN)
                maps->scenery[cell] = scenery_of(soil, grain, game->map[cell]);
        }
    }
    for (fixed z = 0; z < game->land.pad_size - TILE; z += TILE)
        memset(&maps->tints[scenery_cell(0, z)], 0, (size_t)(game->land.pad_size / TILE - 1));
}

// Between the waves of rules 2, the blight cannot be cured.
static bool is_dormant(const invasion *game) {
    return is_modern(game) && (game->stage == STAGE_TALLY || game->stage == STAGE_GATES);
}

static void choose_looks(const battle *view) {
    render_scene *scene = view->scene;
    const island_look *look = look_of_island(view->game);
    for (int i = 0; i < 2 * LAND_SHADES; i++)
        scene->tints[TINT_CLEAN + i] =
            (scene_tint){rgb_times(rgb_from(look->land[i / 2]), i % 2 ? 0.93F : 1), 0.88F};
    for (int tint = TINT_CURED; tint < TINT_RIPE + 2; tint++)
        scene->tints[tint] =
            (scene_tint){rgb_mix(rgb_from(SOIL_TINTS[tint - TINT_CURED]), ASHEN,
                                 tint >= TINT_TAINTED && is_dormant(view->game) ? 0.7F : 0),
                         0.94F};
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
        int32_t cell = field_cell(vec_add(view->source->status.ship.position, offset));
        if (cell == OFF_FIELD || !(maps->grain[cell] & SPROUTS))
            continue;
        soil_kind soil = view->game->field[cell];
        if ((soil != SOIL_RIPE && soil != SOIL_SCORCHED) || is_dormant(view->game))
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

static void describe_soil(const battle *view, soil_maps *maps) {
    if (memcmp(&maps->land, &view->game->land, sizeof maps->land) != 0 ||
        maps->relief != view->game->relief.identity)
        find_grain(maps, view->game);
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

static void describe_villages(const battle *view) {
    for (int i = 0; i < view->game->village_count; i++)
        if (view->game->villages[i].houses > 0)
            add_village(view, &view->game->villages[i]);
}

// Bullets, missiles, bolts, spores and the blast, and the ship's shield that stops them.

enum { MISSILE_PUFFS = 10, BLAST_HOOPS = 3 };

static const rgb GUN_BLUE = {70, 170, 255};

static void add_shadow(render_scene *scene, point place, float radius) {
    scene_add_patch(scene, &(scene_particle){place, .radius = radius, .mist = 1, .opacity = 0.6F});
}

static void add_missile(const battle *view, const projectile *missile, point place) {
    render_scene *scene = view->scene;
    point velocity = point_from(missile->velocity);
    point back = point_times(point_unit(velocity), -1);
    point across = point_unit(point_cross(back, (point){0.01F, 1, 0}));
    pose stance = pose_scaled((pose){place, across, back, point_cross(across, back)}, 0.5F);
    add_model(view, &view->models[MODEL_MISSILE].whole, pose_spun(stance, cycle(scene, 8)),
              MESH_OUTLINED | MESH_CASTS_SHADOW, (scene_tint){0});
    add_orb(scene, point_along(place, back, 1), point_times(back, 0.45F), 0.24F, fire_glow(0.4F),
            1);
    float flown = ticks_since(view, tuning_of(view->game)->missile.life - missile->life);
    for (int i = 0; i < MISSILE_PUFFS; i++) {
        float along = (float)i / MISSILE_PUFFS;
        point middle = point_along(place, velocity, -lesser(flown, 8) * along);
        scene_add_particle(scene, &(scene_particle){point_along(middle, back, 1.3F),
                                                    point_times(velocity, 0.7F),
                                                    mix(0.16F, 0.4F, along), .mist = 1,
                                                    .body = {235, 235, 240}, .opacity = 1 - along});
    }
}

// Theirs are round, white-hot and rimmed with red, and the ship's are thin and blue.
static void add_shot(const battle *view, const projectile *shot) {
    render_scene *scene = view->scene;
    point place = battle_place(view, shot->position, shot->velocity);
    point velocity = point_from(shot->velocity);
    float opacity = lesser(ticks_left(view, shot->life), 1);
    float boost = far_boost(place);
    switch (shot->kind) {
    case SHOT_BULLET:
        add_orb(scene, place, point_times(velocity, 0.45F), 0.13F * boost, GUN_BLUE, opacity);
        add_shadow(scene, place, 0.1F);
        break;
    case SHOT_BOLT:
        add_orb(scene, point_along(place, velocity, -1.1F), velocity, 0.2F, rgb_from(DANGER_COLOUR),
                0.6F * opacity);
        scene_add_particle(scene, &(scene_particle){place, .radius = 0.36F * boost, .core = 0.88F,
                                                    .body = {170, 0, 0}, .glow = {255, 255, 190},
                                                    .opacity = opacity});
        add_shadow(scene, place, 0.25F);
        break;
    case SHOT_SPORE:
        scene_add_particle(scene,
                           &(scene_particle){place, point_times(velocity, 0.5F), 0.2F * boost,
                                             .core = 0.55F, .body = {150, 0, 90},
                                             .glow = {150, 50, 130}, .opacity = 1});
        break;
    case SHOT_TREMOR: describe_tremor(view, shot); break;
    case SHOT_FLAME: describe_flame_of_wake(view, shot); break;
    case SHOT_ARC: describe_arc(view, shot); break;
    default: add_missile(view, shot, place); break;
    }
}

static void add_blast_front(const battle *view, const defender *player) {
    render_scene *scene = view->scene;
    float left = ticks_left(view, player->blast) / BLAST_TICKS;
    float radius = in_tiles(tuning_of(view->game)->blast.radius) * (1.05F - left);
    point middle = scene_place(scene, player->blast_centre);
    rgb colour = rgb_from(DROP_COLOURS[DROP_BLAST]);
    float opacity = lesser(2.5F * left, 1);
    for (int i = 0; i < BLAST_HOOPS; i++)
        add_hoop(scene, pose_upright(middle, radius * (1 - 0.14F * (float)i)),
                 0.3F / (float)(i + 1), i ? colour : WHITE, opacity);
    add_halo(scene, middle, 0.6F * radius, WHITE, opacity);
    add_starburst(scene, middle, 9, colour, 1 - left, 1);
    scene_add_ring(scene, &(scene_ring){middle, radius, 0.8F, colour, 0.6F * opacity});
    scene->flash = rgb_add(scene->flash, rgb_times(colour, 0.25F * left * left));
}

static void describe_shots(const battle *view) {
    for (uint32_t i = 0; i < view->game->shot_count; i++)
        add_shot(view, &view->game->shots[i]);
    FOR_EACH_PLAYER (const defender, player, view->game)
        if (player->blast > 0)
            add_blast_front(view, player);
}

// It shows while nothing can hurt the ship, and is red if the next hit will be the last.
static void describe_shield(const battle *view) {
    render_scene *scene = view->scene;
    const defender *player = &view->game->players[0];
    if (!player_flies(player))
        return;
    rgb colour = rgb_from(player->shield > 0 ? DROP_COLOURS[DROP_SHIELD] : DANGER_COLOUR);
    float safe = enemies_routed_boss(view->game) && is_modern(view->game)
                     ? 0
                     : smoothstep(0, 8, ticks_left(view, player->safe));
    float struck = ticks_left(view, player->flash) / FLASH_TICKS;
    float radius = 1.35F + 0.25F * struck;
    add_halo(scene, view->ship, radius, rgb_mix(colour, WHITE, struck),
             safe * mix(0.45F, 0.7F, throb(scene, 16)) + 0.3F * struck);
    if (safe > 0)
        scene_add_particle(scene, &(scene_particle){view->ship, .radius = radius, .core = 0.98F,
                                                    .body = colour,
                                                    .opacity = 0.1F * safe + 0.4F * struck});
    if (struck > 0) {
        point way = point_unit(point_sub(scene_place(scene, player->hit_from), view->ship));
        add_starburst(scene, point_along(view->ship, way, radius), 2, fire_glow(0.4F), 1 - struck,
                      2);
        scene->flash = rgb_add(scene->flash, (rgb){60 * struck * struck, 0, 0});
    }
    if (player->shield == 0)
        add_smoke_trail(scene, view->ship, point_from(view->source->status.ship.velocity), 0.6F);
}

// What the ship can gain: drops, and the gates between islands.

enum { FADING_TICKS = 4 * ONE_SECOND };

static const model_id EMBLEMS[GAIN_SHIP] = {
    [GAIN_GUN] = MODEL_GUN,
    [GAIN_SHIELD] = MODEL_DROP + DROP_SHIELD,
    [GAIN_RACK] = MODEL_MISSILE,
    [GAIN_TORCH] = MODEL_TORCH,
    [GAIN_SIGHT] = MODEL_SIGHT,
    [GAIN_SALVAGE] = MODEL_DROP + DROP_FUEL,
    [GAIN_BLAST] = MODEL_DROP + DROP_BLAST,
};

static const model_id FAMILY_EMBLEMS[FAMILIES] = {MODEL_GUN, MODEL_TORCH, MODEL_HOOK};

// A drop turns in a white ring, which no enemy has, on a thread of light from the ground.
static void add_drop(const battle *view, const supply_drop *drop) {
    render_scene *scene = view->scene;
    point place = battle_place(view, drop->position, drop->velocity);
    rgb colour = rgb_from(DROP_COLOURS[drop->kind]);
    float life = ticks_left(view, drop->life);
    float size = 0.5F * far_boost(place) * smoothstep(0, 6, life);
    float light = life < FADING_TICKS ? throb(scene, 8) : 1;
    add_model(view, &view->models[MODEL_DROP + drop->kind].whole,
              pose_spun(pose_upright(place, size), cycle(scene, 32)), MESH_OUTLINED | MESH_UNLIT,
              (scene_tint){0});
    add_halo(scene, place, size * mix(1.6F, 1.8F, throb(scene, 16)), WHITE, 0.85F * light);
    add_glow(scene, place, 2.2F * size, colour, 0.5F * light);
    add_beam(scene, point_raised(place, -2 * size),
             (point){place.x, scene_ground(scene, place), place.z}, 0.15F, colour, 0.5F * light);
    add_pool(scene, place, 0.8F, colour, 0.6F * light);
}

// A gate is a ball to the rules, so its ring turns to face the eye.
static void add_gate(const battle *view, const gain_gate *gate, float open) {
    render_scene *scene = view->scene;
    point place = scene_place(scene, gate->position);
    rgb colour = rgb_from(gain_colour(gate->prize));
    float size = open * in_tiles(GAIN_GATE_RADIUS);
    pose ring = pose_tipped(pose_spun(pose_upright(place, size),
                                      flat_bearing((flat){place.x, place.z}) / (2 * HALF_TURN)));
    add_model(view, &view->models[MODEL_GATE].whole, pose_spun(ring, cycle(scene, 128)),
              MESH_OUTLINED | MESH_UNLIT | MESH_SHOWS_THROUGH, (scene_tint){colour, 0.65F});
    const mesh *emblem =
        gate->prize == GAIN_SHIP
            ? scene->ship
            : &view->models[gate->prize < GAIN_SHIP ? EMBLEMS[gate->prize]
                                                    : FAMILY_EMBLEMS[family_of(gate->prize)]]
                   .whole;
    pose stance = gate->prize == GAIN_SIGHT ? ring : pose_upright(place, size);
    add_model(view, emblem,
              pose_spun(pose_scaled(stance, 0.55F / emblem->radius), cycle(scene, 64)),
              MESH_OUTLINED | MESH_SHOWS_THROUGH, (scene_tint){0});
    add_halo(scene, place, size * (1 - 0.4F * cycle(scene, 16)), colour, 0.6F * throb(scene, 16));
    add_beam(scene, point_raised(place, 1.2F * size), point_raised(place, 8 * size), 0.5F, colour,
             0.45F * smoothstep(6, 14, point_length(place)));
    add_pool(scene, place, size, colour, 0.6F);
}

static void describe_supplies(const battle *view) {
    const invasion *game = view->game;
    for (const supply_drop *drop = game->drops; drop < game->drops + MAX_DROPS; drop++)
        if (drop->life > 0)
            add_drop(view, drop);
    float age = ticks_since(view, game->stage_ticks);
    float open = game->stage == STAGE_GATES       ? smoothstep(-1, GAIN_GATE_OPENING, age)
                 : game->stage == STAGE_DEPARTURE ? smoothstep(10, 0, age)
                                                  : 0;
    for (int i = 0; i < GAIN_GATES && open > 0; i++)
        add_gate(view, &game->gates[i], open);
}

// The turns of the campaign: arrival, departure, the healing and the overrun.

enum { LIFT_HOOPS = 6, CURTAIN_RAYS = 160, FADE_TICKS = 12 };

static const rgb LIFT_BLUE = {150, 225, 255};
static const float SWEEP_SPEED = 1.5F, SWEEP_REACH = 64; // as in the rules, in tiles

// Hoops run up or down a shaft of light, which carries the ship from one island to the next.
static void add_lift(const battle *view, float strength, bool rises) {
    render_scene *scene = view->scene;
    for (int i = 0; i < LIFT_HOOPS; i++) {
        stream_item hoop = stream_item_of(scene, 16, i, LIFT_HOOPS);
        float height = rises ? mix(-3, 6, hoop.age) : mix(7, 0, hoop.age);
        add_hoop(scene, pose_upright(point_raised(view->ship, height), 1.7F), 0.07F, LIFT_BLUE,
                 strength * hoop.presence);
    }
    add_beam(scene, point_raised(view->ship, rises ? -4 : 0), point_raised(view->ship, 30), 2.2F,
             LIFT_BLUE, 0.4F * strength);
    add_pool(scene, view->ship, 3, LIFT_BLUE, 0.6F * strength);
}

// A curtain of light stands on the ring that spreads from the pad.
static void add_sweep(render_scene *scene, float age, rgb colour) {
    float radius = SWEEP_SPEED * age + 2;
    float opacity = smoothstep(SWEEP_REACH, SWEEP_REACH - 20, radius) * lesser(age / 3, 1);
    point middle = scene_place(scene, ISLAND_MIDDLE);
    for (uint32_t i = 0; i < CURTAIN_RAYS && opacity > 0; i++) {
        flat out = flat_scale(flat_towards(2 * HALF_TURN * (float)i / CURTAIN_RAYS), radius);
        point foot = {middle.x + out.x, 0, middle.z + out.z};
        float height = mix(0.8F, 2.2F, chance(scramble(i), 0));
        foot.y = scene_ground(scene, foot) - 0.7F * height;
        add_orb(scene, foot, (point){0, height, 0}, 0.12F + radius / 70, colour, 0.55F * opacity);
    }
    if (opacity > 0)
        scene_add_ring(scene, &(scene_ring){middle, radius, 1.2F, colour, 0.6F * opacity});
}

static void describe_stage_changes(const battle *view) {
    render_scene *scene = view->scene;
    const invasion *game = view->game;
    float age = ticks_since(view, game->stage_ticks);
    float left = (float)tuning_of(game)->stage_ticks[game->stage] - age;
    switch (game->stage) {
    case STAGE_ARRIVAL:
        add_lift(view, smoothstep(10, 35, left), false);
        if (invasion_island(game) > game->setup.island)
            scene->flash = rgb_times(WHITE, smoothstep(FADE_TICKS, 0, age));
        break;
    case STAGE_DEPARTURE:
        add_lift(view, smoothstep(0, 5, age), true);
        add_starburst(scene, view->ship, 5, LIFT_BLUE, age / 14, 3);
        scene->flash = rgb_times(WHITE, smoothstep(FADE_TICKS, 0, left));
        break;
    case STAGE_TALLY:
    case STAGE_ENDING:
        if (game->wave % ISLAND_WAVES == 0)
            add_sweep(scene, age, rgb_from(CURE_COLOUR));
        break;
    case STAGE_OVERRUN:
        add_sweep(scene, age, rgb_from(BLIGHT_COLOUR));
        scene->flash = rgb_times(rgb_from(BLIGHT_COLOUR), 0.2F * smoothstep(0, 30, age));
        break;
    default: break;
    }
}

// What the battle does to the view: the ship fades before an enemy, and blasts shake the camera.

static const float FAINTEST = 0.6F;
static const float CLEAR_BY = 1, HIDDEN_WITHIN = 0.45F; // tiles from the ship to the line of sight
static const float FADE_RANGE = 16, FADE_LIMIT = 22;    // tiles beyond the ship

static float ship_opacity(const render_scene *scene, const scene_source *source) {

    point ship = scene_place(scene, source->status.ship.position);
    float hides = 0;
    FOR_EACH_ENEMY (const enemy, foe, source->status.invasion) {
        if (foe->kind == ENEMY_CARRIER || foe->kind == ENEMY_POD || kind_is_boss(foe->kind))
            continue; // too large to be hidden, and so pale that the ship would be lost against it
        point place = point_along(scene_place(scene, foe->body.position),
                                  point_from(foe->body.velocity), source->fraction);
        sight_line line = sight_line_to(place, ship);
        float beyond = line.along > 0 ? line.short_by : 0;
        hides = greater(hides, smoothstep(CLEAR_BY, HIDDEN_WITHIN, line.aside) *
                                   smoothstep(0, 1, beyond) *
                                   smoothstep(FADE_LIMIT, FADE_RANGE, beyond));
    }
    return mix(1, FAINTEST, hides);
}

static float battle_jolt(const scene_source *source) {
    const invasion *game = source->status.invasion;
    int32_t struck = max32(game->players[0].flash, game->players[0].blast);
    float jolt = 0.6F * saturate(((float)struck - source->fraction) / BLAST_TICKS);
    uint32_t blow = source->recent->reports[REPORT_BLOW].clock;
    jolt = greater(jolt, blow ? 0.5F * linearstep(7, 0, age_of(source, blow)) : 0);
    for (const enemy_wreck *each = game->wrecks; each < game->wrecks + MAX_WRECKS; each++)
        if (each->kind != ENEMY_NONE)
            jolt = greater(
                jolt,
                explosion_jolt(vec_sub(each->body.position, source->status.ship.position),
                               each->kind == ENEMY_CARRIER || kind_is_boss(each->kind) ? 4 : 1,
                               (float)each->age + source->fraction));
    return jolt;
}

// How much more sky the chase view needs, to keep enemies clear of the gauges at its top.

static const float GAUGES = 0.2F;     // the share of the picture's height that they take
static const float LEAST_SKY = 0.23F; // likewise
static const float MOST_LACKING = 0.3F;
static const float LOFTY = 6;                  // kinds that cruise lower stay in the picture anyway
static const float IN_RANGE = 26, AFAR = 44;   // tiles from the ship
static const float OVERHEAD = 1, OFF_ROOF = 9; // likewise

typedef struct {
    const instant *shown;
    const scene_camera *camera;
    camera_lens lens;
} viewpoint;

// A thing counts for less as it goes behind the ship, over it, or into the distance.
static float lacking_for(const viewpoint *view, enemy_kind kind, vec3 place) {
    const enemy_traits *traits = traits_of(&view->shown->now->invasion, kind);
    if (in_tiles(traits->height) < LOFTY)
        return 0;
    flat way = flat_between(view->shown->ship.position, place);
    float distance = greater(flat_length(way), OVERHEAD);
    float weight = smoothstep(-0.3F, 0.9F, flat_dot(way, view->lens.forward) / distance) *
                   smoothstep(OVERHEAD, OFF_ROOF, distance) * smoothstep(AFAR, IN_RANGE, distance);
    point top = camera_offset(view->camera, vec_raise(place, traits->radius));
    float elevation = -top.y / greater(flat_length((flat){top.x, top.z}), 1);
    float sky = (view->lens.horizon - GAUGES * (float)view->lens.height) / view->lens.focal;
    return weight * clamp(elevation - sky, 0, MOST_LACKING);
}

static float headroom_lacking(const instant *shown, const scene_camera *camera,
                              const camera_lens *lens) {

    const invasion *game = &shown->now->invasion;
    viewpoint view = {shown, camera, *lens};
    // Those that fly at the ship's own height are seen just below the horizon.
    float lacking =
        greater(LEAST_SKY * (float)lens->height - view.lens.horizon, 0) / view.lens.focal;
    FOR_EACH_ENEMY (const enemy, foe, game)
        lacking = greater(lacking, lacking_for(&view, foe->kind, instant_place(shown, &foe->body)));
    // A kill keeps its room while it bursts, and then gives it up by degrees.
    for (const enemy_wreck *each = game->wrecks; each < game->wrecks + MAX_WRECKS; each++) {
        float left = smoothstep(WRECK_TICKS - 1, ONE_SECOND, (float)each->age + shown->fraction);
        lacking = greater(lacking, left * lacking_for(&view, each->kind, each->body.position));
    }
    return lacking;
}

// The whole, and its row.

enum { PORTRAIT_TURN_TICKS = 128 };

_Static_assert((int)ENEMY_KINDS <= (int)MESH_SET_SHAPES, "a mesh_set has room for each kind");

// The meshes and maps that its scenes point to.
typedef struct {
    model_set own;
    mesh_set pack;
    soil_maps maps;
    mesh_assembly assembly;
    modern_models modern;
} invasion_art;

static modern_view modern_view_of(render_scene *scene, const scene_source *source) {
    invasion_art *art = source->workspace;
    const invasion *game = source->status.invasion;
    return (modern_view){scene, source, &art->modern,
                         game ? look_of_island(game)->world : WORLD_SEA};
}

static battle battle_of(render_scene *scene, const scene_source *source) {
    invasion_art *art = source->workspace;
    const enemy_shape_set *enemies = source->enemy_shapes;
    if (art->own.face_count == 0) {
        lathe_turn_all(&art->own);
        mesh_set_init(&art->pack);
    }
    if (enemies)
        mesh_set_update_list(&art->pack, enemies->shape, ENEMY_KINDS);
    art->assembly.mesh_count = art->assembly.vertex_count = art->assembly.face_count = 0;
    return (battle){scene,
                    source,
                    source->status.invasion,
                    art->own.models,
                    enemies ? art->pack.meshes : NULL,
                    &art->assembly,
                    scene_place(scene, source->status.ship.position),
                    modern_view_of(scene, source)};
}

static void prepare(render_scene *scene, const scene_source *source) {
    modern_view view = modern_view_of(scene, source);
    if (source->status.craft)
        modern_prepare(&view);
}

// What can hurt comes first, since a full scene leaves out the rest.
static void describe_invasion(render_scene *scene, const scene_source *source) {
    invasion_art *art = source->workspace;
    battle view = battle_of(scene, source);
    describe_invaders(&view);
    describe_shots(&view);
    describe_shield(&view);
    if (source->status.craft) {
        describe_blocks(&view.modern);
        describe_crafts(&view);
        describe_cargo(&view);
    }
    describe_supplies(&view);
    describe_villages(&view);
    describe_stage_changes(&view);
    describe_kills(&view);
    describe_soil(&view, &art->maps);
    if (source->is_calm)
        scene->flash = (rgb){0};
}

void describe_portrait(render_scene *scene, const scene_source *source, int kind, float ticks) {
    const float distance = 8;
    const float slope = 0.26F; // down to the middle of the picture
    scene->camera = (scene_camera){.eye = {0, -24 * TILE, 60 * TILE}, .pitch = 0.01F};
    scene->time = fmodf(ticks, TIME_LOOP);
    scene->item_count = 0;
    scene->scenery_map = NULL;
    scene->flash = (rgb){0};
    scene_source still = {
        .is_calm = true, .workspace = source->workspace, .enemy_shapes = source->enemy_shapes};
    battle view = battle_of(scene, &still);
    view.ship = (point){0};
    float size = kind == ENEMY_SPIRE || kind_is_boss((enemy_kind)kind) ? 1.6F : 2.3F;
    point middle = {0, slope * distance + (kind == ENEMY_SPIRE ? 0.5F * size : 0), distance};
    pose stance = pose_spun(pose_upright(middle, size), cycle(scene, PORTRAIT_TURN_TICKS) - 0.15F);
    describe_invader_shape(&view, &(enemy){.kind = (enemy_kind)kind}, stance, MESH_OUTLINED);
}

static sky_kind island_sky(const simulation *sim) {
    return look_of_island(&sim->invasion)->sky;
}

// With the shadow in sight for any longer, it would look so flatly that the ship hid its prey.
const mode_look INVASION_LOOK = {
    .prepare = prepare,
    .describe_last = describe_invasion,
    .workspace_size = sizeof(invasion_art),
    .sky = island_sky,
    .ship_opacity = ship_opacity,
    .jolt = battle_jolt,
    .shadow_height = 5,
    .headroom = headroom_lacking,
};
