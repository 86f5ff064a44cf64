#include "render/describe/invasion/kills.h"

#include "render/describe/invasion/invaders.h"
#include "render/describe/invasion/lights.h"
#include "render/describe/pieces.h"

enum { SHOCK_TICKS = 8, FIREWORK_TICKS = 26, FIREWORK_SHELLS = 5, SHELL_RISE_TICKS = 6 };

static const float PIECE_GRAVITY = 0.011F; // in tiles a tick, each tick
static const uint32_t FIREWORK_COLOURS[] = {0xFF2020, 0xFFA000, 0x20E040, 0x1070FF, 0xD020FF};

// A wing, a leg or a hull flies off whole, tumbling and smoking, and shrinks away at the last.
static void add_piece(const battle *view, const breakage *broken, const mesh *piece, point middle,
                      uint32_t luck) {
    render_scene *scene = view->scene;
    float age = broken->age;
    point arm = pose_turn(&broken->stance, middle);
    point way = point_along(point_unit(arm), scatter(luck), 0.6F);
    point velocity = point_along(point_raised(broken->velocity, 0.1F), way, 0.24F);
    point place =
        point_along(point_along(broken->stance.origin, arm, 1), velocity, age / (1 + age / 30));
    place.y += PIECE_GRAVITY / 2 * age * age;
    place.y = lesser(place.y, scene_ground(scene, place) + (is_over_sea(scene, place) ? 9 : 0));

    float turns = mix(-0.09F, 0.09F, chance(luck, 3)) * age / (1 + age / 20) /
                  greater(point_length(broken->stance.x), 1);
    pose tumbled = pose_scaled(pose_leant(pose_spun(broken->stance, turns), 1.5F * turns),
                               smoothstep(WRECK_TICKS, WRECK_TICKS - 14, age));
    tumbled.origin = place;
    if (place.y > scene_ground(scene, place) + 0.2F)
        return;
    add_model(view, piece, tumbled, MESH_OUTLINED,
              (scene_tint){{30, 24, 24}, 0.5F * linearstep(8, WRECK_TICKS, age)});
    add_orb(scene, place, (point){0}, 0.22F * point_length(broken->stance.x), fire_glow(0.25F),
            smoothstep(24, 6, age));
}

// Returns the hull, which is left to be shattered.
static const mesh *add_pieces(const battle *view, const breakage *broken, enemy_kind kind) {
    const turned_model *body = &view->models[kind];
    const turned_model *limbs = &view->models[MODEL_LIMBS + kind];
    for (int i = 1; i < body->piece_count + limbs->piece_count; i++) {
        const turned_model *model = i < body->piece_count ? body : limbs;
        int index = model == body ? i : i - body->piece_count;
        const mesh *piece = assembly_begin(view->line);
        assembly_add_piece(view->line, model, index);
        add_piece(view, broken, piece, model->pieces[index].middle,
                  scramble(broken->luck + (uint32_t)i));
    }
    const mesh *hull = assembly_begin(view->line);
    assembly_add_piece(view->line, body, 0);
    return hull;
}

static void add_wreck(const battle *view, const enemy_wreck *remains) {
    render_scene *scene = view->scene;
    const lander_ship *body = &remains->body;
    float radius = in_tiles(traits_of(view->game, remains->kind)->radius);
    float age = ticks_since(view, remains->age);
    point place = scene_place(scene, body->position);
    uint32_t luck = scramble((uint32_t)body->position.x);

    breakage broken = {NULL, pose_scaled(pose_turned(place, body->pitch, body->heading), radius),
                       point_times(point_from(body->velocity), 0.5F), age, luck};
    broken.model = replacement_for(view, remains->kind, &broken.stance);
    if (!broken.model)
        broken.model = add_pieces(view, &broken, remains->kind);
    broken.age *= (float)SPLINTER_TICKS / WRECK_TICKS;
    // A flock dies by the dozen, and its splinters would hide those that are left.
    if (remains->kind != ENEMY_SWARM)
        describe_splinters(scene, &broken);

    rgb colour = rgb_from(ENEMY_LOOKS[remains->kind].colour);
    float shock = linearstep(SHOCK_TICKS, 0, age / sqrtf(radius));
    place = point_along(place, broken.velocity, age / (1 + age / 5));
    describe_explosion(scene, &(explosion){place, 1.1F * radius, age, luck, view->shown->is_calm});
    add_halo(scene, place, radius * mix(3.2F, 0.8F, shock * shock), colour, shock);
    add_starburst(scene, place, 2.8F * radius, colour, age / (14 * sqrtf(radius)), luck);
    if (remains->kind == ENEMY_CARRIER) {
        float left = linearstep(WRECK_TICKS, 0, age);
        add_hoop(scene, pose_upright(place, mix(26, 2, left * left)), 0.5F * left, WHITE, left);
        scene->flash = rgb_add(scene->flash, rgb_times(WHITE, 0.35F * smoothstep(7, 0, age)));
    }
}

// One shell bursts where the rules say, and the others further off, so that some are in any view.
static void add_fireworks(render_scene *scene, point middle, float age, uint32_t luck) {
    for (uint32_t i = 0; i < FIREWORK_SHELLS; i++) {
        uint32_t own = scramble(luck + i);
        flat way =
            flat_towards(2 * HALF_TURN * (chance(luck, 0) + (float)i / (FIREWORK_SHELLS - 1)));
        float out = i == 0 ? 0 : mix(16, 30, chance(own, 0));
        point burst = {middle.x + out * way.x, middle.y + out * mix(0.16F, 0.02F, chance(own, 1)),
                       middle.z + out * way.z};
        float since = age - (i == 0 ? 0 : SHELL_RISE_TICKS + 6 * chance(own, 2));
        rgb colour =
            rgb_from(FIREWORK_COLOURS[own % (sizeof FIREWORK_COLOURS / sizeof *FIREWORK_COLOURS)]);
        if (since < 0)
            add_orb(scene, point_raised(burst, -0.08F * since * since), (point){0, 0.6F, 0}, 0.16F,
                    fire_glow(0.5F), lesser(age, 1));
        else
            add_glow(scene, burst, 3, colour, 0.6F * smoothstep(6, 0, since));
        add_starburst(scene, burst, i == 0 ? 3 : 5.5F, colour, since / FIREWORK_TICKS, own);
    }
}

static void add_burst(const battle *view, const blast *each) {
    render_scene *scene = view->scene;
    float age = age_of(view->shown, each->clock);
    if (age >= SPLINTER_TICKS)
        return;
    point place = scene_place(scene, each->position);
    uint32_t luck = scramble((uint32_t)each->position.x + each->clock);
    float left = linearstep(SHOCK_TICKS, 0, age);
    switch (each->kind) {
    case BLAST_MISSILE:
        describe_explosion(scene, &(explosion){place, 1.4F, age, luck, view->shown->is_calm});
        add_halo(scene, place, mix(4, 1, left * left), WHITE, left);
        break;
    case BLAST_BOMB:
        describe_explosion(scene, &(explosion){place, 1, age, luck, view->shown->is_calm});
        add_starburst(scene, place, 3, rgb_from(BLIGHT_COLOUR), age / 16, luck);
        break;
    case BLAST_DEFLECTION:
        place = point_along(place, point_unit(point_sub(view->ship, place)), 2.5F);
        add_halo(scene, place, mix(0.9F, 0.3F, left), rgb_from(ENEMY_LOOKS[ENEMY_BOMB].colour),
                 left);
        break;
    case BLAST_CURE:
        place.y = scene_ground(scene, place);
        add_pool(scene, place, 2, rgb_from(CURE_COLOUR), 0.5F * left);
        add_starburst(scene, point_raised(place, 0.4F + age / 12), 1, rgb_from(CURE_COLOUR),
                      age / 12, luck);
        break;
    case BLAST_SUPPLY:
        add_halo(scene, view->ship, mix(1, 2.2F, left), WHITE, left);
        add_starburst(scene, view->ship, 1.6F, rgb_from(DROP_COLOURS[DROP_FUEL]), age / 10, luck);
        break;
    case BLAST_FIREWORK: add_fireworks(scene, place, age, luck); break;
    default: break;
    }
}

void describe_kills(const battle *view) {
    for (int i = 0; i < MAX_WRECKS; i++)
        if (view->game->wrecks[i].kind != ENEMY_NONE)
            add_wreck(view, &view->game->wrecks[i]);
    for (int i = 0; i < AFTERMATH_BLASTS; i++)
        add_burst(view, &view->shown->blasts[i]);
}
