#include "modes/invasion/bosses.h"

#include <limits.h>

#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/player.h"
#include "modes/invasion/report.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/shots.h"
#include "modes/invasion/steering.h"

enum { HASTE = 4, ARRIVED = 3 * TILE / 2, OVER_THE_WATER = TILE / 4, DYING_HEIGHT = 7 * TILE };

// A ship that a fence has burnt is safe so many times as long as usual, for it is still facing it.
enum { FENCE_MERCY = 3 };

static bool is_in_chase(const invasion *game, const enemy *coil) {
    return coil->leader != NOBODY && game->enemies[coil->leader].task == TASK_CHASE;
}

const enemy *boss_tail(const invasion *game) {
    const enemy *tail = NULL;
    FOR_EACH_ENEMY (const enemy, foe, game)
        if (foe->kind == ENEMY_COIL && is_in_chase(game, foe) && (!tail || foe->arm > tail->arm))
            tail = foe;
    return tail;
}

const enemy *boss_of(const invasion *game) {
    FOR_EACH_ENEMY (const enemy, foe, game)
        if (kind_is_boss(foe->kind))
            return foe;
    return NULL;
}

static int32_t wounds_taken(const enemy *boss) {
    return boss->full_hull - boss->hull;
}

// Also gives the wounds that are left in that act.
static boss_act act_and_wounds(const invasion *game, const enemy *boss, int32_t *left) {
    const int32_t *wounds = traits_of(game, boss->kind)->wounds;
    boss_act act = ACT_STALK;
    *left = wounds[act] - min32(wounds_taken(boss), boss->full_hull - 1);
    while (*left <= 0 && act + 1 < BOSS_ACTS)
        *left += wounds[++act];
    return act;
}

boss_act boss_act_of(const invasion *game, const enemy *boss) {
    return act_and_wounds(game, boss, &(int32_t){0});
}

bool boss_is_open(const invasion *game, const enemy *foe, boss_act act) {
    return kind_is_boss(foe->kind) && foe->task != TASK_SHIELD && foe->task != TASK_FALL &&
           boss_act_of(game, foe) == act;
}

// A stalking boss stamps until it has had its first bout, and then raises fences instead.
static bool is_past_first_bout(const invasion *game, const enemy *boss) {
    return wounds_taken(boss) >= traits_of(game, boss->kind)->bout;
}

vec3 boss_lane(const invasion *game, const enemy *boss) {
    if (!is_past_first_bout(game, boss) || boss_act_of(game, boss) != ACT_STALK)
        return (vec3){0};
    return wounds_taken(boss) % 2 ? (vec3){TILE, 0, 0} : (vec3){0, 0, TILE};
}

// How many solids crowd a boss at a place, or stand in its lane. The pad counts as one.
static int crowding_at(const invasion *game, const enemy *boss, vec3 place) {
    enum { BERTH = 7 * TILE, HALF_LANE = 3 * TILE, LANE_STEPS = 3 };
    vec3 step = vec_scale(boss_lane(game, boss), 5, 1);
    int count = is_over(place, ISLAND_MIDDLE, tuning_of(game)->bosses.pad_berth);
    for (const solid_block *solid = game->blocks.all; solid < game->blocks.all + game->blocks.count;
         solid++)
        for (int i = -LANE_STEPS; i <= LANE_STEPS; i++)
            count += block_covers(solid, vec_add(place, vec_scale(step, i, 1)),
                                  i == 0 ? BERTH : HALF_LANE);
    return count;
}

// On open ground, a sixth to a quarter of the way round the island, so that it keeps off the pad.
// It turns back only if there is no room ahead.
static void choose_site(invasion *game, enemy *boss) {
    enum { TRIES = 16 };
    fixed radius = game->land.island_radius;
    for (int i = 0, least = INT_MAX; i < TRIES && least > 0; i++) {
        angle onward = turn_share(1, 6) + random_draw(&game->random) / 12;
        angle across = heading_of(vec_sub(boss->body.position, ISLAND_MIDDLE)) +
                       (i < TRIES / 2 ? onward : -onward);
        vec3 site =
            island_site(game, &game->random,
                        vec_add(ISLAND_MIDDLE, vec_heading(across, radius / 2)), radius / 4);
        int crowding = crowding_at(game, boss, site);
        boss->goal = crowding < least ? site : boss->goal;
        least = min32(least, crowding);
    }
    boss->along = gorge_cut_near(boss->body.position);
}

void boss_arrive(invasion *game, enemy *boss) {
    const int32_t *wounds = traits_of(game, boss->kind)->wounds;
    boss->hull = boss->full_hull = wounds[ACT_STALK] + wounds[ACT_FLEE] + wounds[ACT_DIG_IN];
    choose_site(game, boss);
}

static void stamp(invasion *game, const enemy *boss) {
    shots_add(game, (projectile){SHOT_TREMOR, ground_below(game, boss->body.position),
                                 .life = tuning_of(game)->bosses.tremor_life, .target = NOBODY,
                                 .source = boss->kind});
    report_enemy(game, REPORT_TREMOR, boss, 0);
}

// It closes up for a while, and then moves on. A chase goes on to the end of its bout, and the next
// begins a third of the way round the gorge.
void boss_wound(invasion *game, enemy *boss, vec3 place) {
    if (boss->task == TASK_FALL)
        return;
    boss_act act = boss_act_of(game, boss);
    boss->hull = max32(boss->hull - 1, 0);
    boss->flash = FLASH_TICKS;
    report_add(game, (invasion_report){REPORT_WOUND, place, boss->kind,
                                       score_deed(game, tuning_of(game)->score.wound), NOBODY});
    if (boss->hull == 0) {
        enemy_begin_to_fall(game, boss);
    } else if (act == ACT_FLEE && boss_act_of(game, boss) == act &&
               wounds_taken(boss) % traits_of(game, boss->kind)->bout != 0) {
        enemy_begin(boss, TASK_CHASE);
    } else {
        enemy_begin(boss, TASK_SHIELD);
        choose_site(game, boss);
        if (act == ACT_FLEE)
            boss->along = gorge_cut_near(gorge_place(boss->along + turn_share(1, 3)));
        else if (act == ACT_DIG_IN || !is_past_first_bout(game, boss))
            stamp(game, boss);
    }
}

static void move_to(const invasion *game, enemy *boss, vec3 place, fixed speed, fixed height) {
    move_gliding(game, boss, steer_over_ground(game, boss, place, speed, height));
}

// Its belly leaves room only for a ship that skims.
static bool passes_under(const invasion *game, const defender *player, const enemy *boss) {
    const invasion_tuning *tuning = tuning_of(game);
    vec3 way = vec_sub(player->ship.position, boss->body.position);
    vec3 travel = vec_level(player->ship.velocity);
    return player_flies(player) &&
           way.y > traits_of(game, boss->kind)->radius + tuning->ship.radius &&
           !is_shorter(travel, tuning->bosses.passing_speed) &&
           is_shorter(vec_level(way), tuning->bosses.slit);
}

// With x along the lane, and z across it.
static vec3 in_lane(vec3 lane, vec3 way) {
    return lane.x ? way : (vec3){way.z, way.y, way.x};
}

// They burn a ship that touches them, and throw back one that is on its way in.
static void guard_with_fences(invasion *game, defender *player, const enemy *boss) {
    const invasion_tuning *tuning = tuning_of(game);
    vec3 lane = boss_lane(game, boss);
    vec3 place = player->ship.position;
    vec3 way = in_lane(lane, vec_sub(place, boss->body.position));
    vec3 travel = in_lane(lane, player->ship.velocity);
    if (!player_flies(player) || magnitude(way.x) >= (uint32_t)tuning->bosses.fence ||
        magnitude((fixed)(magnitude(way.z) - (uint32_t)tuning->bosses.fence)) >=
            (uint32_t)tuning->ship.radius ||
        ground_below(game, place).y - place.y >= tuning->bosses.fence_height)
        return;
    if ((way.z < 0) != (travel.z < 0))
        travel.z = -travel.z / 2;
    player->ship.velocity = in_lane(lane, travel);
    if (player->safe > 0)
        return;
    player_hurt(game, player, boss->kind, boss->body.position);
    player->safe *= FENCE_MERCY;
}

// It hurries past solids. Behind its fences it only creeps, and shoots instead of stamping.
static void stalk(invasion *game, enemy *boss) {
    const enemy_traits *traits = traits_of(game, boss->kind);
    bool is_inbound =
        !is_over(boss->body.position, ISLAND_MIDDLE, game->land.island_radius - 6 * TILE);
    bool is_fenced = is_past_first_bout(game, boss);
    if (is_over(boss->body.position, boss->goal, 2 * ARRIVED))
        choose_site(game, boss);
    move_to(game, boss, boss->goal,
            is_inbound || crowding_at(game, boss, boss->body.position) > 0
                ? HASTE * traits->speed
                : traits->speed / (is_fenced ? 3 : 1),
            traits->height);
    if (!is_inbound && !is_fenced && boss->task_ticks % tuning_of(game)->bosses.tremor_period == 0)
        stamp(game, boss);
    FOR_EACH_PLAYER (defender, player, game) {
        if (is_fenced && boss_is_open(game, boss, ACT_STALK))
            guard_with_fences(game, player, boss);
        if (boss_is_open(game, boss, ACT_STALK) && passes_under(game, player, boss))
            boss_wound(game, boss, player->ship.position);
    }
}

// The angle round the gorge that a length of it takes up.
static angle arc_of(fixed length) {
    const int64_t radian = 683565276; // 2^32 over two pi
    return (angle)(length * radian / GORGE_RADIUS);
}

static void swim(const invasion *game, enemy *foe, angle along) {
    vec3 place = vec_raise(gorge_place(along), traits_of(game, foe->kind)->radius + OVER_THE_WATER);
    foe->body.velocity = vec_limit(vec_sub(place, foe->body.position), 2 * TILE);
    foe->body.position = place;
    foe->body.heading = heading_of(vec_sub(gorge_place(along + arc_of(TILE)), place));
}

static angle coil_along(const invasion *game, const enemy *boss, int32_t index) {
    fixed neck = traits_of(game, boss->kind)->radius / 2;
    return boss->along - arc_of(neck) -
           (angle)(index + 1) * arc_of(tuning_of(game)->bosses.coil_gap);
}

// It has a coil for each wound of this act.
static void grow_tail(invasion *game, enemy *boss) {
    int32_t count;
    act_and_wounds(game, boss, &count);
    int32_t kept = enemies_count(game, ENEMY_COIL);
    if (enemies_count(game, ENEMY_NONE) < count - kept)
        return;
    enemy_begin(boss, TASK_CHASE);
    for (int32_t i = kept; i < count; i++) {
        enemy *coil = enemy_add(game, ENEMY_COIL, gorge_place(coil_along(game, boss, i)));
        coil->leader = enemy_slot(game, boss);
        coil->arm = i;
    }
}

// Whether a ship is in the gorge with it, and behind it by less than `range`.
static bool is_followed(const invasion *game, const enemy *foe, fixed range) {
    FOR_EACH_PLAYER (const defender, player, game) {
        vec3 way = vec_sub(foe->body.position, player->ship.position);
        angle behind = heading_of(vec_sub(foe->body.position, ISLAND_MIDDLE)) -
                       heading_of(vec_sub(player->ship.position, ISLAND_MIDDLE));
        if (player_flies(player) && behind < QUARTER_TURN && is_shorter(way, range) &&
            magnitude(way.y) < (uint32_t)tuning_of(game)->bosses.chase_height)
            return true;
    }
    return false;
}

// It dawdles until a ship is on its tail, and then runs, faster with each coil that it has lost.
static void flee(invasion *game, enemy *boss) {
    const invasion_tuning *tuning = tuning_of(game);
    const enemy_traits *traits = traits_of(game, boss->kind);
    if (boss->task != TASK_CHASE) {
        vec3 start = gorge_place(boss->along);
        bool is_there = is_over(boss->body.position, start, ARRIVED);
        move_to(game, boss, start, HASTE * traits->speed,
                is_there ? traits->radius : traits->height);
        if (is_there && is_near(boss->body.position, start, traits->radius + ARRIVED))
            grow_tail(game, boss);
        return;
    }
    int32_t coils;
    act_and_wounds(game, boss, &coils);
    if (enemies_count(game, ENEMY_COIL) < coils) {
        boss_wound(game, boss, gorge_place(coil_along(game, boss, coils - 1)));
        if (boss->task != TASK_CHASE)
            return;
    }
    fixed length = coils * tuning->bosses.coil_gap;
    fixed running =
        tuning->bosses.flight + (traits->wounds[ACT_FLEE] - coils) * tuning->bosses.flight_step;
    boss->along += arc_of(is_followed(game, boss, length + tuning->bosses.chase_range - 3 * TILE)
                              ? running
                              : tuning->bosses.dawdle);
    swim(game, boss, boss->along);
}

// It streams out behind a boss that flies to another part of the gorge, and then takes its place
// there. One that has done with fleeing draws it in.
static void trail_coil(invasion *game, enemy *coil, const enemy *boss) {
    enum { SETTLING = 14 * TILE };
    bool stays = boss && boss->task != TASK_FALL && boss_act_of(game, boss) == ACT_FLEE;
    vec3 way = boss ? vec_sub(boss->body.position, coil->body.position) : (vec3){0};
    if (stays && is_over(boss->body.position, gorge_place(boss->along), SETTLING))
        way = vec_sub(vec_raise(gorge_place(coil_along(game, boss, coil->arm)),
                                traits_of(game, coil->kind)->radius + OVER_THE_WATER),
                      coil->body.position);
    else if (stays)
        way = vec_sub(way, vec_limit(way, (coil->arm + 2) * tuning_of(game)->bosses.coil_gap));
    coil->task = TASK_TRAVEL;
    coil->body.velocity = vec_limit(way, 2 * TILE);
    coil->body.position = vec_add(coil->body.position, coil->body.velocity);
    if (!is_shorter(vec_level(way), TILE / 8))
        coil->body.heading = heading_of(way);
    if (!stays && is_shorter(way, TILE))
        enemy_remove(game, coil);
}

// The last lies open while a ship keeps close behind it, and mends as soon as that falls back.
void steer_coil(invasion *game, enemy *coil) {
    const enemy *boss = coil->leader == NOBODY ? NULL : &game->enemies[coil->leader];
    if (!is_in_chase(game, coil)) {
        trail_coil(game, coil, boss);
        return;
    }
    int32_t coils;
    act_and_wounds(game, boss, &coils);
    swim(game, coil, coil_along(game, boss, coil->arm));
    bool is_open = coil->arm >= coils - 1 &&
                   boss->task_ticks >= tuning_of(game)->bosses.coil_guard &&
                   is_followed(game, coil, tuning_of(game)->bosses.chase_range);
    coil->task = is_open ? TASK_WORK : TASK_TRAVEL;
    if (is_open || enemy_threatens(coil))
        attack_with_bolts(game, coil);
    else
        coil->hull = min32(coil->hull + 1, coil->full_hull);
}

static void dig_in(invasion *game, enemy *boss) {
    const enemy_traits *traits = traits_of(game, boss->kind);
    bool is_there = is_over(boss->body.position, boss->goal, ARRIVED);
    move_to(game, boss, boss->goal, HASTE * traits->speed,
            is_there ? traits->radius / 2 : traits->height);
    if (is_there && boss->task != TASK_WORK) {
        enemy_begin(boss, TASK_WORK);
        report_enemy(game, REPORT_PUMPING, boss, 0);
    }
}

// From the gorge it flings its spores far inland.
static void sow(invasion *game, const enemy *boss) {
    enemy source = *boss;
    if (boss->task == TASK_CHASE)
        source.body.position = vec_raise(
            ground_below(game,
                         vec_add(ISLAND_MIDDLE,
                                 vec_heading(boss->along, game->land.island_radius - 8 * TILE))),
            3 * DYING_HEIGHT);
    shed_spores(game, &source);
}

void steer_boss(invasion *game, enemy *boss) {
    static void (*const ACTS[BOSS_ACTS])(invasion *, enemy *) = {
        [ACT_STALK] = stalk, [ACT_FLEE] = flee, [ACT_DIG_IN] = dig_in};
    const enemy_traits *traits = traits_of(game, boss->kind);
    if (boss->task == TASK_FALL) {
        move_to(game, boss, boss->body.position, 0, DYING_HEIGHT);
        enemy_fall(game, boss, (vec3){0});
        return;
    }
    if (boss->task != TASK_SHIELD) {
        ACTS[boss_act_of(game, boss)](game, boss);
    } else {
        move_to(game, boss, boss->body.position, 0,
                boss->task_ticks < ONE_SECOND ? traits->height : traits->radius);
        if (boss->task_ticks >= tuning_of(game)->raids.shield_ticks)
            enemy_begin(boss, TASK_TRAVEL);
    }
    if (boss->task == TASK_FALL)
        return;
    sow(game, boss);
    if (boss->age % traits->work == 0)
        launch_brood(game, boss);
    bool stamps = boss_act_of(game, boss) == ACT_STALK && !is_past_first_bout(game, boss);
    if (traits->volley > 0 && !stamps)
        attack_with_bolts(game, boss);
}
