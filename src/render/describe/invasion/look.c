// Invasion's picture: the villages, the shots and supplies over them, and the row that puts them
// together.
#include <string.h>

#include "modes/invasion/enemies.h"
#include "modes/invasion/gates.h"
#include "modes/invasion/island.h"
#include "render/describe/invasion/battle.h"
#include "render/describe/invasion/sight.h"
#include "render/describe/invasion/soil.h"
#include "render/icon.h"

// The villages.

enum { PENNANT_PARTS = 4 };

static const rgb LAMPLIGHT = {255, 200, 110};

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
        scene_add_particle(scene, &(scene_particle){place, .radius = 0.42F * boost, .core = 0.88F,
                                                    .body = {90, 0, 0}, .glow = {255, 255, 190},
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
    for (int i = 0; i < (is_modern(view->game) ? 1 : BLAST_HOOPS); i++)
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
    describe_bubble(scene, view->ship, colour, safe, struck);
    if (struck > 0) {
        point way = point_unit(point_sub(scene_place(scene, player->hit_from), view->ship));
        add_starburst(scene, point_along(view->ship, way, bubble_radius(struck)), 2,
                      fire_glow(0.4F), 1 - struck, 2);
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

// It faces the eye, on a dark disc that sets it off from the land. Each stroke is drawn a little
// too long, to fill the corners.
static void add_icon(render_scene *scene, point middle, float radius, gain_kind gain) {
    static const rgb NIGHT = {11, 16, 40};
    static const float WIDTH = 0.17F, DISC = 1.55F;
    icon_stroke strokes[MOST_ICON_STROKES];
    flat right = flat_scale(flat_towards(-scene->camera.yaw), radius);
    pose face = {middle, .x = {right.x, 0, right.z}, .z = {0, radius, 0}};
    scene_add_particle(
        scene, &(scene_particle){middle, .radius = DISC * radius, .core = 1, .body = NIGHT,
                                 .opacity = 0.8F * smoothstep(4, 10, point_length(middle))});
    for (int i = icon_strokes(gain_icon(gain), strokes) - 1; i >= 0; i--) {
        point start = pose_turn(&face, (point){strokes[i].start.x, 0, strokes[i].start.z});
        point end = pose_turn(&face, (point){strokes[i].end.x, 0, strokes[i].end.z});
        point way = point_sub(end, start);
        float extra = 0.35F * WIDTH * radius / (point_length(way) + 0.01F);
        add_stroke(scene, point_along(middle, point_along(start, way, -extra), 1),
                   point_along(middle, point_along(end, way, extra), 1), WIDTH * radius,
                   rgb_from(gain_colour(gain)), 1);
    }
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
    if ((int)gate->prize >= FIRST_FAMILY_GAIN) {
        add_icon(scene, place, 0.44F * size, gate->prize);
    } else {
        const mesh *emblem =
            gate->prize == GAIN_SHIP ? scene->ship : &view->models[EMBLEMS[gate->prize]].whole;
        pose stance = gate->prize == GAIN_SIGHT ? ring : pose_upright(place, size);
        add_model(view, emblem,
                  pose_spun(pose_scaled(stance, 0.55F / emblem->radius), cycle(scene, 64)),
                  MESH_OUTLINED | MESH_SHOWS_THROUGH, (scene_tint){0});
    }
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
    case STAGE_BATTLE: // hours have passed, behind the flash of the gate
        if (is_modern(game) && game->wave % ISLAND_WAVES != 1 && age < FADE_TICKS / 2.0F)
            scene->flash = rgb_times(WHITE, linearstep(FADE_TICKS / 2.0F, -FADE_TICKS / 2.0F, age));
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
        if (is_modern(game) && game->stage == STAGE_ENDING)
            scene->flash = rgb_times(WHITE, smoothstep(FADE_TICKS, 0, fabsf(age - SUNRISE_TICKS)));
        break;
    case STAGE_OVERRUN:
        add_sweep(scene, age, rgb_from(BLIGHT_COLOUR));
        scene->flash = rgb_times(rgb_from(BLIGHT_COLOUR), 0.2F * smoothstep(0, 30, age));
        break;
    default: break;
    }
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
    return (modern_view){scene, source, &art->modern, game ? look_of_land(game)->world : WORLD_SEA};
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
    if (!source->status.craft)
        return;
    modern_prepare(&view);
    scene->ship_flags = MESH_FOREMOST;
}

// On the ground, what is added later lies on top.
static void describe_ground(render_scene *scene, const scene_source *source) {
    invasion_art *art = source->workspace;
    battle view = battle_of(scene, source);
    describe_soil(&view, &art->maps);
}

// What can hurt comes early, since a full scene leaves out the rest.
static void describe_invasion(render_scene *scene, const scene_source *source) {
    invasion_art *art = source->workspace;
    battle view = battle_of(scene, source);
    if (source->status.craft) {
        describe_crafts(&view);
        describe_cargo(&view);
        give_way(&view, 0, false);
        describe_blocks(&view.modern);
    }
    describe_invaders(&view);
    describe_shots(&view);
    describe_shield(&view);
    describe_supplies(&view);
    describe_villages(&view);
    describe_stage_changes(&view);
    int first_debris = scene->item_count;
    describe_kills(&view);
    give_way(&view, first_debris, true);
    describe_specks(&view, &art->maps);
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
    size *= kind == ENEMY_SOVEREIGN ? 0.6F : 1; // to leave room for its wings
    point middle = {0, slope * distance + (kind == ENEMY_SPIRE ? 0.5F * size : 0), distance};
    pose stance = pose_spun(pose_upright(middle, size), cycle(scene, PORTRAIT_TURN_TICKS) - 0.15F);
    describe_invader_shape(&view, &(enemy){.kind = (enemy_kind)kind}, stance, MESH_OUTLINED);
    if (kind == ENEMY_SOVEREIGN)
        describe_wings(&view, stance, ACT_FLEE);
}

static sky_kind island_sky(const simulation *sim) {
    if (has_sun_risen(&sim->invasion))
        return SKY_DAWN;
    return look_of_island(&sim->invasion)->skies[(sim->invasion.wave - 1) % ISLAND_WAVES];
}

// With the shadow in sight for any longer, it would look so flatly that the ship hid its prey.
const mode_look INVASION_LOOK = {
    .prepare = prepare,
    .describe_first = describe_ground,
    .describe_last = describe_invasion,
    .workspace_size = sizeof(invasion_art),
    .sky = island_sky,
    .ship_opacity = battle_ship_opacity,
    .jolt = battle_jolt,
    .shadow_height = 5,
    .headroom = battle_headroom,
};
