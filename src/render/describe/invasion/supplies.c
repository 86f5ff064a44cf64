#include "render/describe/invasion/supplies.h"

#include "modes/invasion/rewards.h"
#include "render/describe/invasion/lights.h"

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

// A gate is a ball to the rules, so its ring turns to face the eye.
static void add_gate(const battle *view, const gain_gate *gate, float open) {
    render_scene *scene = view->scene;
    point place = scene_place(scene, gate->position);
    rgb colour = rgb_from(GAIN_COLOURS[gate->prize]);
    float size = open * in_tiles(GAIN_GATE_RADIUS);
    pose ring = pose_tipped(pose_spun(pose_upright(place, size),
                                      flat_bearing((flat){place.x, place.z}) / (2 * HALF_TURN)));
    add_model(view, &view->models[MODEL_GATE].whole, pose_spun(ring, cycle(scene, 128)),
              MESH_OUTLINED | MESH_UNLIT | MESH_SHOWS_THROUGH, (scene_tint){colour, 0.65F});
    const mesh *emblem = gate->prize == GAIN_SHIP ? &scene->meshes[LANDER_SHAPE_SHIP]
                                                  : &view->models[EMBLEMS[gate->prize]].whole;
    pose stance = gate->prize == GAIN_SIGHT ? ring : pose_upright(place, size);
    add_model(view, emblem,
              pose_spun(pose_scaled(stance, 0.55F / emblem->radius), cycle(scene, 64)),
              MESH_OUTLINED | MESH_SHOWS_THROUGH, (scene_tint){0});
    add_halo(scene, place, size * (1 - 0.4F * cycle(scene, 16)), colour, 0.6F * throb(scene, 16));
    add_beam(scene, point_raised(place, 1.2F * size), point_raised(place, 8 * size), 0.5F, colour,
             0.45F * smoothstep(6, 14, point_length(place)));
    add_pool(scene, place, size, colour, 0.6F);
}

void describe_supplies(const battle *view) {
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
