// Invasion's enemies, alive and dead.
#include "render/describe/invasion/battle.h"

#include "modes/invasion/enemies.h"

// The enemies while they live, and the signs of what they are about to do.

enum {
    SPROUT_TICKS = 12,
    LID_TICKS = 12,
    BEAM_PARTS = 20,
    BEADS = 5,
    SIGHT_DASHES = 6,
    THROES = 5
};

static const rgb SHIELD_VIOLET = {190, 150, 255}, ROYAL_PURPLE = {90, 20, 130};

// A pack's mesh for a kind, or NULL. If there is one, `stance` is changed to suit its size.
static const mesh *replacement_for(const battle *view, enemy_kind kind, pose *stance) {
    const float size = 1.25F; // as ours, it reaches a little beyond the ball that bullets hit
    if (!view->pack || view->pack[kind].levels->face_count == 0)
        return NULL;
    bounds box = view->pack[kind].box;
    point half = point_times(point_sub(box.high, box.low), 0.5F);
    *stance = pose_scaled(*stance, size / greater(half.x, greater(half.y, half.z)));
    stance->origin = point_sub(stance->origin, pose_turn(stance, point_along(box.low, half, 1)));
    return &view->pack[kind];
}

// How far a carrier's lid has lifted, from 0 to 1.
static float openness(const battle *view, const enemy *foe) {
    if (foe->task == TASK_FALL)
        return 1;
    return foe->task == TASK_WORK ? smoothstep(0, LID_TICKS, ticks_since(view, foe->task_ticks))
                                  : 0;
}

static pose limbs_pose(const battle *view, const enemy *foe) {
    const render_scene *scene = view->scene;
    pose stance = pose_upright((point){0}, 1);
    switch (foe->kind) {
    case ENEMY_SOWER:
        return pose_scaled(stance, foe->task == TASK_WORK ? mix(0.9F, 1.35F, throb(scene, 8))
                                                          : mix(0.9F, 1, throb(scene, 32)));
    case ENEMY_SWARM: return pose_spun(pose_tipped(stance), cycle(scene, 8));
    case ENEMY_LEECH:
        return pose_spun(pose_tipped(stance), cycle(scene, enemy_threatens(foe) ? 16 : 64));
    case ENEMY_SNATCHER:
        return pose_spun(pose_scaled(stance, foe->task == TASK_CARRY ? 0.8F : 1), cycle(scene, 64));
    case ENEMY_CARRIER:
        stance.origin = point_along(stance.origin, stance.y, -0.62F * openness(view, foe));
        return pose_spun(stance, cycle(scene, 256));
    default: return pose_spun(stance, cycle(scene, 64));
    }
}

static scene_tint tint_of(const battle *view, const enemy *foe) {
    if (foe->flash > 0)
        return (scene_tint){WHITE, (view->source->is_calm ? 0.35F : 0.95F) *
                                       linearstep(2, FLASH_TICKS, ticks_left(view, foe->flash))};
    if (foe->task == TASK_FALL && kind_is_boss(foe->kind))
        return (scene_tint){WHITE, smoothstep(0.75F, 1,
                                              (float)foe->task_ticks /
                                                  (float)tuning_of(view->game)->raids.fall_ticks)};
    if (foe->kind == ENEMY_COIL && foe->task == TASK_WORK)
        return (scene_tint){rgb_from(WEAK_COLOUR), 0.5F};
    if (foe->kind == ENEMY_COIL)
        return (scene_tint){ROYAL_PURPLE,
                            view->game && enemies_count(view->game, ENEMY_SOVEREIGN) ? 0.7F : 0};
    bool is_shielded = foe->task == TASK_SHIELD ||
                       (foe->kind == ENEMY_POD && view->game && enemy_is_armoured(view->game, foe));
    return (scene_tint){SHIELD_VIOLET, !is_shielded ? 0 : kind_is_boss(foe->kind) ? 0.3F : 0.55F};
}

static const mesh *assembled(const battle *view, const enemy *foe) {
    const mesh *made = assembly_begin(view->assembly);
    pose upright = pose_upright((point){0}, 1);
    assembly_add(view->assembly, &view->models[foe->kind], upright);
    assembly_add(view->assembly, &view->models[MODEL_LIMBS + foe->kind], limbs_pose(view, foe));
    int arms = foe->kind == ENEMY_CARRIER && view->game ? island_plan_of(view->game)->pods : 0;
    for (int index = 0; index < arms; index++)
        assembly_add(view->assembly, &view->models[MODEL_ARM],
                     pose_spun(upright, -(float)index / (float)arms));
    return made;
}

float describe_invader_shape(const battle *view, const enemy *foe, pose stance, unsigned flags) {
    const mesh *body = replacement_for(view, foe->kind, &stance);
    return add_model(view, body ? body : assembled(view, foe), stance, flags, tint_of(view, foe));
}

static pose facing(point origin, point target) {
    point way = point_sub(target, origin);
    return pose_spun(pose_upright(origin, 1), flat_bearing((flat){way.x, way.z}) / (2 * HALF_TURN));
}

static point quarry_place(const battle *view, const enemy *foe) {
    return scene_place(view->scene, ship_on_show(view, &view->game->players[foe->target]).position);
}

static pose stance_of(const battle *view, const enemy *foe, point place) {
    if (foe->kind == ENEMY_LEECH || (foe->kind == ENEMY_POD && enemy_threatens(foe)))
        return facing(place, quarry_place(view, foe));
    pose stance = pose_turned(place, foe->body.pitch, foe->body.heading);
    // It stares back along the view, since it would spin to follow a ship that passed under it.
    if (foe->kind == ENEMY_SOVEREIGN && foe->task != TASK_CHASE)
        stance =
            pose_spun(pose_upright(place, 1), 0.75F - view->scene->camera.yaw / (2 * HALF_TURN));
    if (foe->task == TASK_FALL) {
        float lurch = 0.07F * smoothstep(0, 30, ticks_since(view, foe->task_ticks));
        return pose_leant(pose_spun(stance, lurch * ticks_since(view, foe->task_ticks) / 8), lurch);
    }
    if (foe->kind == ENEMY_SOWER || foe->kind == ENEMY_BOMB)
        return pose_spun(pose_upright(place, 1),
                         foe->task == TASK_WORK ? 0 : cycle(view->scene, 64));
    return stance;
}

// A ring closes on the attacker as its charge swells, and dashes point the way to the ship.
static void add_warning(const battle *view, const enemy *foe, point place, float size) {
    render_scene *scene = view->scene;
    float ready = 1 - saturate(ticks_left(view, foe->warning) /
                               (float)traits_of(view->game, foe->kind)->warning);
    rgb danger = rgb_from(DANGER_COLOUR);
    point way = point_sub(quarry_place(view, foe), place);
    point muzzle = point_along(place, point_unit(way), 1.1F * size);
    add_halo(scene, place, size + mix(1.8F, 0.4F, ready), danger, lesser(0.3F + 2 * ready, 1));
    add_orb(scene, muzzle, (point){0}, mix(0.15F, 0.55F, ready), danger, 1);
    for (int i = 0; i < SIGHT_DASHES; i++) {
        float along = ((float)i + cycle(scene, 4)) / SIGHT_DASHES;
        point start = point_along(muzzle, way, 0.7F * along);
        add_stroke(scene, start, point_along(start, way, 0.06F), 0.08F, danger,
                   lesser(2 * ready, 1) * (1 - along * along));
    }
}

// Two strands wind about the beam, and beads of fuel run up it.
static void add_leech_beam(const battle *view, point mouth) {
    render_scene *scene = view->scene;
    rgb colour = rgb_from(ENEMY_LOOKS[ENEMY_LEECH].colour);
    pose line = facing(mouth, view->ship);
    line.x = point_sub(view->ship, mouth);
    point last[2] = {mouth, mouth};
    for (int i = 2; i < 2 * BEAM_PARTS + 2; i++) {
        int part = i / 2;
        float along = (float)part / BEAM_PARTS;
        flat out = flat_scale(flat_towards(2 * HALF_TURN * (3 * along + cycle(scene, 8))),
                              (i % 2 ? 1 : -1) * mix(0.15F, 0.6F, along));
        point next = point_along(mouth, pose_turn(&line, (point){along, out.x, out.z}), 1);
        add_stroke(scene, last[i % 2], next, 0.07F, i % 2 ? colour : WHITE, 0.85F);
        last[i % 2] = next;
    }
    for (int i = 0; i < BEADS; i++) {
        stream_item bead = stream_item_of(scene, 16, i, BEADS);
        add_orb(scene, point_along(view->ship, line.x, -bead.age), (point){0}, 0.25F,
                rgb_from(DROP_COLOURS[DROP_FUEL]), bead.presence);
    }
    add_beam(scene, mouth, view->ship, 0.5F, colour, 0.6F);
    add_halo(scene, view->ship, 1.3F, colour, 0.8F);
}

static void add_carrier_shield(const battle *view, const enemy *carrier, point middle) {
    const invasion_tuning *tuning = tuning_of(view->game);
    float age = ticks_since(view, carrier->task_ticks);
    float opacity = 0.8F * smoothstep(0, 8, (float)tuning->raids.shield_ticks - age);
    float radius = (in_tiles(tuning->raids.pod_reach) + 1.4F) * smoothstep(-3, 5, age);
    for (int i = 0; i < 3; i++) {
        pose meridian =
            pose_spun(pose_upright(middle, radius), (float)i / 6 + cycle(view->scene, 64));
        meridian.z = point_times(meridian.y, 0.7F);
        add_hoop(view->scene, meridian, 0.08F, SHIELD_VIOLET, opacity);
        add_hoop(view->scene,
                 pose_upright(point_raised(middle, 0.42F * radius * (float)(i - 1)),
                              i == 1 ? radius : 0.8F * radius),
                 0.08F, SHIELD_VIOLET, opacity);
    }
}

// Its arms stay on when their pods are gone, and burn.
static void add_carrier_parts(const battle *view, const enemy *carrier, pose stance) {
    render_scene *scene = view->scene;
    int pods = island_plan_of(view->game)->pods;
    unsigned manned = 0;
    FOR_EACH_ENEMY (const enemy, pod, view->game)
        manned |= pod->kind == ENEMY_POD ? 1U << (pod->arm & 15) : 0;
    point velocity = point_from(carrier->body.velocity);
    for (int index = 0; index < pods; index++) {
        pose arm = pose_spun(stance, -(float)index / (float)pods);

        if (!(manned >> index & 1))
            add_smoke_trail(scene, point_along(arm.origin, arm.x, 1.3F), velocity, 1);
    }
    float open = openness(view, carrier);
    point core = point_along(stance.origin, stance.y, -0.28F * open);
    add_orb(scene, core, (point){0}, mix(1.5F, 1.9F, throb(scene, 8)), (rgb){255, 110, 40}, open);
    if (carrier->task == TASK_SHIELD)
        add_carrier_shield(view, carrier, stance.origin);
    for (uint32_t i = 0; carrier->task == TASK_FALL && i < THROES; i++) {
        stream_item throe = stream_item_of(scene, 16, (int)i, THROES);
        point breach = pose_turn(&stance, point_unit(scatter(throe.seed)));
        breach.y /= 2;
        describe_explosion(scene, &(explosion){point_along(stance.origin, breach, 1.1F), 1.6F,
                                               throe.age * EXPLOSION_TICKS, throe.seed, true});
    }
}

static void add_jet(render_scene *scene, point nozzle, point way, float size, rgb colour) {
    point half = point_times(way, mix(0.3F, 0.4F, fire_flicker(scene, 1)));
    add_orb(scene, point_along(nozzle, half, 1), half, size, colour, 0.85F);
}

// It will land straight below.
static void add_bomb_mark(render_scene *scene, point place) {
    rgb colour = rgb_from(ENEMY_LOOKS[ENEMY_BOMB].colour);
    float near = linearstep(12, 0, scene_ground(scene, place) - place.y);
    scene_add_ring(scene,
                   &(scene_ring){place, mix(0.6F, 2.4F, near), 0.12F, colour, 0.3F + 0.6F * near});
    add_orb(scene, point_raised(place, 0.5F), (point){0}, 0.25F, rgb_from(DANGER_COLOUR),
            throb(scene, 8));
}

// A cone of light while it draws somebody up, and then that villager in its claws.
static void add_snatching(const battle *view, const enemy *snatcher, point place, rgb colour) {
    render_scene *scene = view->scene;
    if (snatcher->task == TASK_CARRY)
        describe_person(scene, point_raised(place, -1.9F), true);
    for (int i = 0; i < 3 && snatcher->task == TASK_WORK; i++) {
        stream_item hoop = stream_item_of(scene, 16, i, 3);
        point middle = {place.x, mix(scene_ground(scene, place), place.y, hoop.age), place.z};
        add_hoop(scene, pose_upright(middle, mix(1.8F, 0.6F, hoop.age)), 0.1F, colour,
                 hoop.presence);
    }
}

static void add_fittings(const battle *view, const enemy *foe, pose stance, rgb colour) {
    render_scene *scene = view->scene;
    point place = stance.origin;
    point velocity = point_from(foe->body.velocity);
    switch (foe->kind) {
    case ENEMY_SOWER:
        if (foe->task == TASK_WORK)
            scene_add_ring(scene, &(scene_ring){place, mix(1, 4.5F, cycle(scene, 16)), 0.14F,
                                                colour, 1 - cycle(scene, 16)});
        break;
    case ENEMY_GUARD:
    case ENEMY_HUNTER:
        add_jet(scene, point_along(place, stance.y, 0.3F),
                point_times(stance.y, foe->is_thrusting ? 1.4F : 0.8F), 0.24F, fire_glow(0.3F));
        break;
    case ENEMY_BOMBER:
        for (int side = -1; side <= 1; side += 2)
            add_jet(scene,
                    point_along(place,
                                pose_turn(&stance, (point){-0.6F, 0.08F, 0.55F * (float)side}), 1),
                    point_times(stance.x, -1.2F), 0.22F, colour);
        break;
    case ENEMY_SWARM:
        if (foe->task == TASK_STRIKE)
            add_jet(scene, place, point_times(velocity, -5), 0.35F, rgb_from(DANGER_COLOUR));
        break;
    case ENEMY_LEECH:
        if (foe->task == TASK_STRIKE)
            add_leech_beam(view, point_along(place, stance.x, 0.6F));
        break;
    case ENEMY_CARRIER: add_carrier_parts(view, foe, stance); break;
    case ENEMY_BOMB: add_bomb_mark(scene, place); break;
    case ENEMY_SNATCHER: add_snatching(view, foe, place, colour); break;
    default: break;
    }
}

static void add_invader(const battle *view, const enemy *foe) {
    render_scene *scene = view->scene;
    point place = battle_place(view, foe->body.position, foe->body.velocity);
    rgb colour = rgb_from(ENEMY_LOOKS[foe->kind].colour);
    float radius = in_tiles(traits_of(view->game, foe->kind)->radius);
    bool keeps_size =
        foe->kind == ENEMY_CARRIER || foe->kind == ENEMY_POD || foe->kind >= ENEMY_STRIDER;
    // Each grows out of nothing: from a tree, from a hatch, or out of the haze.
    float size = radius * (keeps_size ? 1 : far_boost(place)) *
                 smoothstep(-2, SPROUT_TICKS, ticks_since(view, foe->age));
    pose stance = pose_scaled(stance_of(view, foe, place), size);
    bool is_of_boss = kind_is_boss(foe->kind) || foe->kind == ENEMY_COIL;
    if (is_of_boss)
        stance = boss_flinch(view, stance);
    // What is behind a cliff must not seem to stand in front of it.
    float opacity = describe_invader_shape(
        view, foe, stance,
        MESH_OUTLINED | (is_modern(view->game) ? MESH_SHOWS_FAINTLY : MESH_SHOWS_THROUGH) |
            (foe->kind == ENEMY_SPIRE ? 0 : MESH_CASTS_SHADOW));
    // The haze takes the colour from a speck, so it carries a light of its own.
    add_glow(scene, place, 1.7F * size, colour, 0.7F * smoothstep(25, 60, point_length(place)));
    add_fittings(view, foe, stance, colour);
    if (is_of_boss)
        describe_boss_parts(view, foe, stance, opacity);
    if (foe->warning > 0)
        add_warning(view, foe, place, size);
    if (foe->flash > 0)
        add_starburst(scene, point_along(place, point_unit(point_sub(view->ship, place)), radius),
                      1.1F, fire_glow(0.5F), 1 - ticks_left(view, foe->flash) / FLASH_TICKS,
                      scramble((uint32_t)foe->hull));
    if (2 * foe->hull <= foe->full_hull && !kind_is_boss(foe->kind))
        add_smoke_trail(scene, place, point_from(foe->body.velocity), lesser(radius, 1.6F));
}

void describe_invaders(const battle *view) {
    FOR_EACH_ENEMY (const enemy, foe, view->game)
        add_invader(view, foe);
}

// What is left of the enemies, and the other things that have lately burst.

enum { SHOCK_TICKS = 8, FIREWORK_TICKS = 26, FIREWORK_SHELLS = 5, SHELL_RISE_TICKS = 6 };

// In rules 2, which has many more kills, only a boss's pieces last.
static const float BOSS_SIZE = 1.95F, SMALL_PIECE_TICKS = 22;
static const float PIECE_GRAVITY = 0.011F; // in tiles a tick, each tick
static const uint32_t FIREWORK_COLOURS[] = {0xFF2020, 0xFFA000, 0x20E040, 0x1070FF, 0xD020FF};

// A wing, a leg or a hull flies off whole, tumbling and smoking, and shrinks away at the last.
static void add_piece(const battle *view, const breakage *broken, const mesh *piece, point middle,
                      uint32_t seed) {
    render_scene *scene = view->scene;
    float age = broken->age;
    point arm = pose_turn(&broken->stance, middle);
    point way = point_along(point_unit(arm), scatter(seed), 0.6F);
    point velocity = point_along(point_raised(broken->velocity, 0.1F), way, 0.24F);
    point place =
        point_along(point_along(broken->stance.origin, arm, 1), velocity, age / (1 + age / 30));
    place.y += PIECE_GRAVITY / 2 * age * age;
    place.y = lesser(place.y, scene_ground(scene, place) + (is_over_sea(scene, place) ? 9 : 0));

    float turns = mix(-0.09F, 0.09F, chance(seed, 3)) * age / (1 + age / 20) /
                  greater(point_length(broken->stance.x), 1);
    pose tumbled = pose_scaled(pose_leant(pose_spun(broken->stance, turns), 1.5F * turns),
                               smoothstep(WRECK_TICKS, WRECK_TICKS - 14, age));
    if (is_modern(view->game) && point_length(broken->stance.x) < BOSS_SIZE)
        tumbled = pose_scaled(tumbled, smoothstep(SMALL_PIECE_TICKS, 0, age));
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
        const mesh *piece = assembly_begin(view->assembly);
        assembly_add_piece(view->assembly, model, index);
        add_piece(view, broken, piece, model->pieces[index].middle,
                  scramble(broken->seed + (uint32_t)i));
    }
    const mesh *hull = assembly_begin(view->assembly);
    assembly_add_piece(view->assembly, body, 0);
    return hull;
}

static void add_wreck(const battle *view, const enemy_wreck *remains) {
    render_scene *scene = view->scene;
    const lander_ship *body = &remains->body;
    float radius = in_tiles(traits_of(view->game, remains->kind)->radius);
    float age = ticks_since(view, remains->age);
    point place = scene_place(scene, body->position);
    uint32_t seed = scramble((uint32_t)body->position.x);

    breakage broken = {NULL, pose_scaled(pose_turned(place, body->pitch, body->heading), radius),
                       point_times(point_from(body->velocity), 0.5F), age, seed};
    broken.model = replacement_for(view, remains->kind, &broken.stance);
    if (!broken.model)
        broken.model = add_pieces(view, &broken, remains->kind);
    broken.age *= (float)SPLINTER_TICKS / WRECK_TICKS;
    // A flock dies by the dozen, and its splinters would hide those that are left.
    if (remains->kind != ENEMY_SWARM)
        describe_splinters(scene, &broken);

    rgb colour = rgb_from(ENEMY_LOOKS[remains->kind].colour);
    if (remains->kind == ENEMY_CARRIER || kind_is_boss(remains->kind)) {
        describe_boss_wreck(view, place, age, colour, seed);
        return;
    }
    float shock = linearstep(SHOCK_TICKS, 0, age / sqrtf(radius));
    place = point_along(place, broken.velocity, age / (1 + age / 5));
    // The modern ship fights at close quarters, where a large fireball would fill the picture.
    float size = is_modern(view->game) ? lesser(0.9F * radius, (point_length(place) + 1) / 17)
                                       : 1.1F * radius;
    describe_explosion(scene, &(explosion){place, size, age, seed, view->source->is_calm});
    add_halo(scene, place, radius * mix(3.2F, 0.8F, shock * shock), colour, shock);
    add_starburst(scene, place, 2.8F * radius, colour, age / (14 * sqrtf(radius)), seed);
}

// One shell bursts where the rules say, and the others further off, so that some are in any view.
static void add_fireworks(render_scene *scene, point middle, float age, uint32_t seed) {
    for (uint32_t i = 0; i < FIREWORK_SHELLS; i++) {
        uint32_t own = scramble(seed + i);
        flat way =
            flat_towards(2 * HALF_TURN * (chance(seed, 0) + (float)i / (FIREWORK_SHELLS - 1)));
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
    float age = age_of(view->source, each->clock);
    if (age >= SPLINTER_TICKS)
        return;
    point place = scene_place(scene, each->position);
    uint32_t seed = scramble((uint32_t)each->position.x + each->clock);
    float left = linearstep(SHOCK_TICKS, 0, age);
    float burst = in_tiles(tuning_of(view->game)->cargo.burst) *
                  (has_gain(view->game, GAIN_SHRAPNEL) ? 2.0F : 1);
    switch (each->kind) {
    case BLAST_MISSILE:
        describe_explosion(scene, &(explosion){place, 1.4F, age, seed, view->source->is_calm});
        add_halo(scene, place, mix(4, 1, left * left), WHITE, left);
        break;
    case BLAST_BOMB:
        describe_explosion(scene, &(explosion){place, 1, age, seed, view->source->is_calm});
        add_starburst(scene, place, 3, rgb_from(BLIGHT_COLOUR), age / 16, seed);
        break;
    case BLAST_DEFLECTION:
        place = point_along(place, point_unit(point_sub(view->ship, place)), 2.5F);
        add_halo(scene, place, mix(0.9F, 0.3F, left), rgb_from(ENEMY_LOOKS[ENEMY_BOMB].colour),
                 left);
        break;
    case BLAST_CURE:
        place.y = scene_ground(scene, place);
        add_pool(scene, place, is_modern(view->game) ? 0.9F : 2, rgb_from(CURE_COLOUR),
                 0.5F * left);
        add_starburst(scene, point_raised(place, 0.4F + age / 12), 1, rgb_from(CURE_COLOUR),
                      age / 12, seed);
        break;
    case BLAST_SUPPLY:
        add_halo(scene, view->ship, mix(1, 2.2F, left), WHITE, left);
        add_starburst(scene, view->ship, 1.6F, rgb_from(DROP_COLOURS[DROP_FUEL]), age / 10, seed);
        break;
    case BLAST_BOULDER:
        describe_explosion(scene, &(explosion){place, 1.3F, age, seed, view->source->is_calm});
        add_starburst(scene, place, burst, rgb_from(BOULDER_COLOUR), age / 14, seed);
        scene_add_ring(scene,
                       &(scene_ring){place, burst * (1 - 0.8F * left * left), 0.5F, WHITE, left});
        break;
    case BLAST_WOUND:
        add_starburst(scene, place, 6, rgb_from(WEAK_COLOUR), age / 18, seed);
        add_halo(scene, place, mix(6, 1, left * left), rgb_from(WEAK_COLOUR), left);
        scene->flash = rgb_add(scene->flash, rgb_times(rgb_from(WEAK_COLOUR), 0.15F * left * left));
        break;
    case BLAST_FIREWORK: add_fireworks(scene, place, age, seed); break;
    default: break;
    }
}

void describe_kills(const battle *view) {
    for (int i = 0; i < MAX_WRECKS; i++)
        if (view->game->wrecks[i].kind != ENEMY_NONE)
            add_wreck(view, &view->game->wrecks[i]);
    for (int i = 0; i < AFTERMATH_BLASTS; i++)
        add_burst(view, &view->source->blasts[i]);
}
