#include "render/describe/invasion/shots.h"

#include "render/describe/invasion/lights.h"

enum { TRAIL_PUFFS = 10, BLAST_HOOPS = 3 };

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
    for (int i = 0; i < TRAIL_PUFFS; i++) {
        float along = (float)i / TRAIL_PUFFS;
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
    default: add_missile(view, shot, place); break;
    }
}

static void add_blast_front(const battle *view) {
    render_scene *scene = view->scene;
    const defender *player = &view->game->player;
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

void describe_shots(const battle *view) {
    for (uint32_t i = 0; i < view->game->shot_count; i++)
        add_shot(view, &view->game->shots[i]);
    if (view->game->player.blast > 0)
        add_blast_front(view);
}

// It shows while nothing can hurt the ship, and is red if the next hit will be the last.
void describe_shield(const battle *view) {
    render_scene *scene = view->scene;
    const defender *player = &view->game->player;
    if (view->game->phase != LANDER_PHASE_FLY)
        return;
    rgb colour = rgb_from(player->shield > 0 ? DROP_COLOURS[DROP_SHIELD] : DANGER_COLOUR);
    float safe = smoothstep(0, 8, ticks_left(view, player->safe));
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
        add_smoke_trail(scene, view->ship, point_from(view->shown->status.ship.velocity), 0.6F);
}
