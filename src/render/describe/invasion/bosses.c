// The bosses of rules 2: their legs and wings, their weak places, their tremors and their deaths.
#include "modes/invasion/bosses.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/shots.h"
#include "render/describe/invasion/battle.h"

enum { LEGS = 4, STEP_TICKS = 32, SHAFTS = 16, THROES = 7, TREMOR_PARTS = 64 };
enum { FENCE_POSTS = 11, PLUMES = 7, BEAT_TICKS = 32, FLINCH_TICKS = 20 };
enum { FENCE_COLOUR = 0x9850FF };

static point level_step(float turns, float length) {
    flat way = flat_scale(flat_towards(2 * HALF_TURN * turns), length);
    return (point){way.x, 0, way.z};
}

// It is thrown up, and rocks from side to side of the picture until it has settled.
pose boss_flinch(const battle *view, pose stance) {
    static const float LEAP = 0.5F, ROCKING = 0.45F, RADIANS_A_TICK = 0.9F;
    uint32_t wounded = view->source->recent->reports[REPORT_WOUND].clock;
    float age = age_of(view->source, wounded);
    if (wounded == 0 || age >= FLINCH_TICKS)
        return stance;
    float left = 1 - age / FLINCH_TICKS;
    float roll = ROCKING * left * left * sinf(RADIANS_A_TICK * age);
    point aside = point_aside(stance.origin);
    point *axes[] = {&stance.x, &stance.y, &stance.z};
    stance.origin.y -= LEAP * point_length(stance.y) * lesser(age / 2, 1) * left * left;
    for (int i = 0; i < 3; i++) {
        float across = point_dot(*axes[i], aside);
        *axes[i] = point_raised(point_along(*axes[i], aside, roll * axes[i]->y), roll * across);
    }
    return stance;
}

static void add_limb(const battle *view, point start, point end, float opacity) {
    point along = point_sub(end, start);
    point across =
        point_times(point_unit(point_cross(along, (point){0.01F, 1, 0})), point_length(along));
    pose stance = {start, along, point_cross(across, point_unit(along)), across};
    scene_add_mesh(view->scene, &(scene_mesh){&view->models[MODEL_LEG].whole, stance, opacity,
                                              .flags = MESH_OUTLINED});
}

// Opposite legs step together, for as long as it moves. Each fades as a whole: with the body, where
// it stands between the eye and the belly, and before the eye can pass through it.
static void add_legs(const battle *view, const enemy *boss, point middle, float body_opacity) {
    render_scene *scene = view->scene;
    point velocity = point_from(boss->body.velocity);
    float pace = smoothstep(0, 0.08F, flat_length((flat){velocity.x, velocity.z}));
    velocity.y = 0;
    for (int i = 0; i < LEGS; i++) {
        flat swing = flat_towards(2 * HALF_TURN * (cycle(scene, STEP_TICKS) + (float)(i % 2) / 2));
        point out = level_step(((float)i + 0.5F) / LEGS, 1);
        point foot =
            point_along(point_along(middle, out, 8), point_unit(velocity), -1.3F * pace * swing.x);
        foot.y =
            lesser(scene_ground(scene, foot) - 1.2F * pace * greater(swing.z, 0), middle.y + 8);
        point knee = point_raised(point_along(middle, point_sub(foot, middle), 0.7F),
                                  0.7F * (foot.y - middle.y) + 2.6F);
        float opacity =
            lesser(body_opacity, smoothstep(1.5F, 4, flat_length((flat){knee.x, knee.z})));
        float in_line = -point_dot(out, point_unit((point){middle.x, 0, middle.z}));
        opacity = lesser(opacity, mix(1, 0.3F, smoothstep(0.88F, 0.96F, in_line)));
        add_limb(view, point_along(middle, out, 2.2F), knee, opacity);
        add_limb(view, knee, foot, opacity);
    }
}

// Each is a fan of plumes that beat one after another. It is spread wide over the way under the
// body, swept up for the gorge, and stands all round like a sun once the sovereign has dug in.
void describe_wings(const battle *view, pose stance, boss_act act) {
    static const struct {
        float lowest, spread; // in turns up from the level
        float length;         // in radii of the body
    } FANS[BOSS_ACTS] = {[ACT_STALK] = {-0.03F, 0.17F, 4.8F},
                         [ACT_FLEE] = {0.07F, 0.14F, 3.2F},
                         [ACT_DIG_IN] = {0.01F, 0.22F, 3.8F}};
    for (int i = 0; i < 2 * PLUMES; i++) {
        int plume = i / 2;
        float along = (float)plume / (PLUMES - 1);
        float beat = flat_towards(2 * HALF_TURN * (cycle(view->scene, BEAT_TICKS) + along / 4)).x;
        pose fan = pose_leant(pose_spun(stance, i % 2 ? 0.28F : -0.28F),
                              -FANS[act].lowest - FANS[act].spread * along - 0.018F * beat);
        fan.origin = point_along(fan.origin, fan.x, 0.8F);
        add_model(view, &view->models[MODEL_PLUME].whole,
                  pose_scaled(fan, FANS[act].length * (plume % 2 ? 0.74F : 1 - 0.2F * along)),
                  MESH_OUTLINED | MESH_UNLIT, (scene_tint){0});
    }
}

// It lies on the ground, so many halves of `out` from the middle, and points at that. It fades as
// the ship passes over it.
static void add_arrow(render_scene *scene, point middle, point out, float halves) {
    point tip = point_along(middle, out, halves / 2);
    tip.y = scene_ground(scene, tip) - 0.4F;
    for (int side = -1; side <= 1; side += 2) {
        point wing =
            point_along(point_along(tip, out, 0.3F), (point){out.z, 0, out.x}, 0.45F * (float)side);
        wing.y = scene_ground(scene, wing) - 0.4F;
        add_stroke(scene, tip, wing, 0.2F, WHITE,
                   0.9F * smoothstep(FENCE_POSTS + 1, FENCE_POSTS - 2, halves) *
                       smoothstep(8, 12, point_length(tip)));
    }
}

// In short lengths, so as to follow the land. Its arrows alone would be seen end on from a skim.
static void paint_lane(render_scene *scene, point middle, point lane, float half_width) {
    flat reach = {mix(half_width, 1, lane.x), mix(half_width, 1, lane.z)};
    for (int along = 1 - LANE_LENGTH; along < LANE_LENGTH; along += 2) {
        scene_bar bar = {point_along(middle, lane, (float)along), .reach = reach,
                         rgb_from(LANE_COLOUR), 0.55F};
        scene_add(scene, (scene_item){ITEM_PAINTED_BAR, .bar = bar});
    }
}

// They rise while it crouches. Arrows on the ground run in along the lane between them.
static void add_fences(const battle *view, const enemy *boss, point middle) {
    render_scene *scene = view->scene;
    const invasion_tuning *tuning = tuning_of(view->game);
    point lane = point_from(boss_lane(view->game, boss));
    float reach = in_tiles(tuning->bosses.fence);
    float height = in_tiles(tuning->bosses.fence_height);
    if (boss->task == TASK_SHIELD)
        height *= ticks_since(view, boss->task_ticks) / (float)tuning->raids.shield_ticks;
    if (lane.x + lane.z == 0)
        return;
    paint_lane(scene, middle, lane, in_tiles(tuning->bosses.slit));
    for (int i = 0; i < 2 * FENCE_POSTS; i++) {
        float side = i % 2 ? reach : -reach;
        int post = i / 2;
        point foot = point_along(point_along(middle, (point){lane.z, 0, lane.x}, side), lane,
                                 reach * (2 * (float)post / (FENCE_POSTS - 1) - 1));
        foot.y = scene_ground(scene, foot);
        float flame =
            height *
            (0.85F + 0.15F * flat_towards(2 * HALF_TURN * cycle(scene, 8) + 2.4F * (float)i).x);
        add_orb(scene, point_raised(foot, flame / 2), (point){0, flame / 2, 0}, 0.5F,
                rgb_from(FENCE_COLOUR), 0.9F);
        add_orb(scene, point_raised(foot, flame / 4), (point){0, flame / 5, 0}, 0.2F, WHITE, 1);
        add_arrow(scene, middle, point_times(lane, side), (float)post + 2 - cycle(scene, 8));
    }
}

// One hangs for each wound that is left, and light falls from them on the way to fly.
static void add_sacs(const battle *view, const enemy *boss, point middle) {
    render_scene *scene = view->scene;
    int count =
        traits_of(view->game, boss->kind)->wounds[ACT_STALK] - (boss->full_hull - boss->hull);
    rgb colour = rgb_from(WEAK_COLOUR);
    for (int i = 0; i < count; i++) {
        point sac = point_along(
            middle, level_step((float)i / (float)count + cycle(scene, 128), count > 1 ? 1.5F : 0),
            1);
        point hook = point_raised(sac, -1.8F);
        sac.y = lesser(sac.y + 4.4F, scene_ground(scene, sac) - 0.5F);
        add_stroke(scene, hook, sac, 0.1F, colour, 1);
        add_orb(scene, sac, (point){0, 0.25F, 0}, mix(0.6F, 0.75F, throb(scene, 16)), colour, 1);
    }
    add_fences(view, boss, middle);
    if (boss->task == TASK_SHIELD)
        return;
    add_pool(scene, middle, 4, colour, 0.7F);
    scene_add_ring(scene, &(scene_ring){middle, in_tiles(tuning_of(view->game)->bosses.slit), 0.25F,
                                        colour, 0.9F});
}

// Light leaks from each crack. The ring is where a boulder must come down.
static void add_cracks(const battle *view, const enemy *boss, point middle) {
    const enemy_traits *traits = traits_of(view->game, boss->kind);
    rgb colour = rgb_from(WEAK_COLOUR);
    for (int i = 0; i < traits->wounds[ACT_DIG_IN] - boss->hull; i++) {
        point way = point_unit(point_raised(level_step(0.382F * (float)i, 1), 0.8F));
        add_beam(view->scene, point_along(middle, way, 2), point_along(middle, way, 7), 0.7F,
                 colour, 0.7F);
        add_orb(view->scene, point_along(middle, way, 2.8F), (point){0}, 0.7F, colour, 1);
    }
    if (boss->task == TASK_WORK)
        scene_add_ring(
            view->scene,
            &(scene_ring){middle, in_tiles(traits->radius + tuning_of(view->game)->cargo.burst / 2),
                          0.25F, colour, 0.9F});
}

// Shafts of light break out one after another, and at the last it draws its light back in.
static void add_throes(const battle *view, const enemy *boss, point middle) {
    render_scene *scene = view->scene;
    float spent =
        ticks_since(view, boss->task_ticks) / (float)tuning_of(view->game)->raids.fall_ticks;
    float drawn = linearstep(0.72F, 1, spent);
    rgb colour = rgb_from(ENEMY_LOOKS[boss->kind].colour);
    for (uint32_t i = 0; i < SHAFTS; i++) {
        float grown = smoothstep(0, 0.06F, spent - 0.8F * (float)i / SHAFTS);
        pose spun = pose_spun(pose_upright(middle, 1), 0.3F * spent * spent);
        point way = pose_turn(&spun, point_unit(scatter(scramble(i + 9))));
        for (int part = 0; part < 3; part++)
            add_beam(scene, point_along(middle, way, 2),
                     point_along(middle, way,
                                 2 + 5.5F * grown * (1 - drawn * drawn) * (float)(part + 1)),
                     0.2F + 0.2F * (float)part, i % 2 ? colour : fire_glow(0.5F), 0.36F * grown);
    }
    for (int i = 0; i < THROES; i++) {
        stream_item throe = stream_item_of(scene, 16, i, THROES);
        describe_explosion(scene,
                           &(explosion){point_along(middle, point_unit(scatter(throe.seed)), 3.2F),
                                        1.3F, throe.age * EXPLOSION_TICKS / 2, throe.seed, true});
    }
    add_glow(scene, point_along(middle, point_unit(middle), -3.5F), 6 - 3 * drawn, fire_glow(0.7F),
             drawn);
}

void describe_boss_parts(const battle *view, const enemy *boss, pose stance, float body_opacity) {
    if (boss->kind == ENEMY_COIL && boss->task == TASK_WORK)
        add_orb(view->scene, point_along(stance.origin, stance.x, -1.2F), (point){0},
                mix(0.95F, 1.15F, throb(view->scene, 8)), rgb_from(WEAK_COLOUR), 1);
    if (boss->kind == ENEMY_COIL)
        return;
    boss_act act = boss_act_of(view->game, boss);
    if (boss->kind == ENEMY_SOVEREIGN)
        describe_wings(view, stance, act);
    if (boss->kind == ENEMY_STRIDER)
        add_legs(view, boss, stance.origin, body_opacity);
    if (boss->task == TASK_FALL)
        add_throes(view, boss, stance.origin);
    else if (act == ACT_STALK)
        add_sacs(view, boss, stance.origin);
    else if (act == ACT_DIG_IN)
        add_cracks(view, boss, stance.origin);
}

// A ring closes on where it will start, and then a low wall runs out, in a colour that no fire has.
void describe_tremor(const battle *view, const projectile *tremor) {
    render_scene *scene = view->scene;
    const invasion_tuning *tuning = tuning_of(view->game);
    point middle = scene_place(scene, tremor->position);
    float age = ticks_since(view, tuning->bosses.tremor_life - tremor->life) -
                (float)tuning->bosses.tremor_warning;
    rgb danger = rgb_from(DANGER_COLOUR);
    float radius = age * in_tiles(tuning->bosses.tremor_speed);
    float opacity = smoothstep(0, 5, ticks_left(view, tremor->life));
    scene_add_ring(scene, &(scene_ring){middle, age < 0 ? -0.45F * age : radius, 0.3F, danger,
                                        0.8F * opacity});
    for (int i = 0; i < TREMOR_PARTS && age > 0; i++) {
        point foot = point_along(middle, level_step((float)i / TREMOR_PARTS, radius), 1);
        foot.y = scene_ground(scene, foot) - 0.8F;
        add_orb(scene, foot, (point){0, 0.2F, 0}, 0.4F + radius / 60, danger, 0.85F * opacity);
    }
}

// A carrier leaves hoops, and the others a pillar of light in a shower of sparks. Nothing dark is
// drawn over it, so that its pieces can be seen to fly.
void describe_boss_wreck(const battle *view, point place, float age, rgb colour, uint32_t seed) {
    render_scene *scene = view->scene;
    bool is_carrier = !is_modern(view->game);
    float left = linearstep(WRECK_TICKS, 0, age);
    float flown = 1 - left * left * left;
    float size = is_carrier ? 1 : 2.2F;
    for (int i = 0; i < 3; i++) {
        pose plane = pose_leant(
            pose_spun(pose_upright(place, (24 - 5 * (float)i) * flown + 1), (float)i / 3),
            i ? 0.09F : 0.015F);
        if (is_carrier)
            add_hoop(scene, plane, 0.6F * left, i ? colour : WHITE, lesser(2 * left, 1));
        else
            add_beam(scene, point_raised(place, -8), point_raised(place, 5 * age),
                     1.6F * (float)(i + 1) * left, i ? colour : WHITE, 0.6F * left);
        add_starburst(scene, place, (13 - 3.5F * (float)i) * (i < 2 ? size : 1),
                      i == 0 ? colour : fire_glow(0.4F * (float)i),
                      age / (WRECK_TICKS - 7 * (float)i), seed + 999 * (uint32_t)i);
    }
    for (uint32_t i = 0; i < THROES; i++) {
        uint32_t own = scramble(seed + i);
        if (age >= 2 * (float)i)
            describe_explosion(scene, &(explosion){point_along(place, point_unit(scatter(own)),
                                                               2.5F + 0.9F * (float)i),
                                                   1.1F * size, age - 2 * (float)i, own, true});
    }
    add_glow(scene, place, mix(3, 10, left), fire_glow(left), left * left);
    if (is_carrier)
        scene_add_ring(scene, &(scene_ring){place, 34 * flown, 1.2F, rgb_from(CURE_COLOUR), left});
    scene->flash = rgb_add(scene->flash, rgb_times(WHITE, 0.5F * smoothstep(5, 0, age)));
}
