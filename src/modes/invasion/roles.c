#include "modes/invasion/roles.h"

#include "modes/invasion/bosses.h"
#include "modes/invasion/cargo.h"
#include "modes/invasion/craft.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/player.h"
#include "modes/invasion/report.h"
#include "modes/invasion/seats.h"
#include "modes/invasion/sparks.h"
#include "modes/invasion/steering.h"
#include "modes/invasion/tuning.h"

// The carrier, which ends each island of rules 1. It circles the pad, sowing and launching others.
// Each pod that it loses raises its shield for a while, and the last lays its core open.

enum { SPIN = QUARTER_TURN / 90, FALL_SPEED = TILE / 10 };

static vec3 pod_place(const invasion *game, const enemy *carrier, int32_t arm) {
    angle around = carrier->body.heading + turn_share(arm, island_plan_of(game)->pods);
    return vec_add(carrier->body.position, vec_heading(around, tuning_of(game)->raids.pod_reach));
}

void carrier_fit_pods(invasion *game, enemy *carrier) {
    carrier->hull = carrier->full_hull *= island_plan_of(game)->pods;
    for (int32_t arm = 0; arm < island_plan_of(game)->pods; arm++) {
        enemy *pod = enemy_add(game, ENEMY_POD, pod_place(game, carrier, arm));
        pod->leader = enemy_slot(game, carrier);
        pod->arm = arm;
    }
}

static void fall(invasion *game, enemy *carrier) {
    vec3 drift = vec_level(carrier->body.velocity);
    move_gliding(game, carrier, vec_raise(drift, -FALL_SPEED));
    carrier->body.pitch += SPIN / 2;
    enemy_fall(game, carrier, drift);
}

static void lower_shield(invasion *game, enemy *carrier) {
    bool has_pods = enemies_count(game, ENEMY_POD) > 0;
    enemy_begin(carrier, has_pods ? TASK_TRAVEL : TASK_WORK);
    if (!has_pods)
        report_enemy(game, REPORT_CORE_OPEN, carrier, 0);
}

static void cruise(const invasion *game, enemy *carrier) {
    const enemy_traits *traits = traits_of(game, ENEMY_CARRIER);
    bool is_inbound = !is_over(carrier->body.position, ISLAND_MIDDLE, game->land.island_radius);
    vec3 next = steer_orbit(carrier, ISLAND_MIDDLE, tuning_of(game)->raids.carrier_orbit);
    angle heading = carrier->body.heading;
    move_gliding(game, carrier,
                 steer_over_ground(game, carrier, next, traits->speed * (is_inbound ? 2 : 1),
                                   traits->height));
    carrier->body.heading = heading + SPIN;
}

static void steer_carrier(invasion *game, enemy *carrier) {
    if (carrier->task == TASK_FALL) {
        fall(game, carrier);
        return;
    }
    cruise(game, carrier);
    shed_spores(game, carrier);
    bool is_shielded = carrier->task == TASK_SHIELD;
    if (carrier->age % traits_of(game, ENEMY_CARRIER)->work == 0 ||
        (is_shielded && carrier->task_ticks == ONE_SECOND))
        launch_brood(game, carrier);
    if (is_shielded && carrier->task_ticks >= tuning_of(game)->raids.shield_ticks)
        lower_shield(game, carrier);
    if (carrier->task == TASK_WORK)
        attack_with_bolts(game, carrier);
}

static void steer_pod(invasion *game, enemy *pod) {
    if (pod->leader == NOBODY) {
        enemy_kill(game, pod, false);
        return;
    }
    const enemy *carrier = &game->enemies[pod->leader];
    vec3 place = pod_place(game, carrier, pod->arm);
    pod->body.velocity = vec_limit(vec_sub(place, pod->body.position), TILE);
    pod->body.position = place;
    pod->body.heading = heading_of(vec_sub(place, carrier->body.position));
    attack_with_bolts(game, pod);
}

// What each kind of enemy does in a tick.

enum { BOMB_BURST = 8 };

static bool touches_ship(const invasion *game, const enemy *foe) {
    const lander_ship *ship = &quarry_of(game, foe)->ship;
    fixed reach = traits_of(game, foe->kind)->radius + tuning_of(game)->ship.radius;
    return player_flies(quarry_of(game, foe)) &&
           passes_within(vec_sub(foe->body.position, ship->position),
                         vec_sub(ship->velocity, foe->body.velocity), reach);
}

static void hurt_quarry(invasion *game, const enemy *foe) {
    player_hurt(game, &game->players[foe->target], foe->kind, foe->body.position);
}

// It hurries over the sea, settles, pumps spores for a while, and hops to fresh ground.
static void steer_sower(invasion *game, enemy *sower) {
    const enemy_traits *traits = traits_of(game, ENEMY_SOWER);
    vec3 position = sower->body.position;
    bool is_inbound = !is_over(position, ISLAND_MIDDLE, game->land.island_radius + 6 * TILE);
    fixed height = is_over(position, sower->goal, 2 * TILE) ? traits->radius : traits->height;
    move_gliding(
        game, sower,
        steer_over_ground(game, sower, sower->goal, traits->speed * (is_inbound ? 2 : 1), height));
    if (sower->task == TASK_WORK) {
        shed_spores(game, sower);
        if (sower->flash == 0 && sower->age % 2 == 0)
            sower->hull = min32(sower->hull + tuning_of(game)->roles.mending, sower->full_hull);
        if (sower->task_ticks < traits->work)
            return;
        sower->goal = island_site(game, &game->random, position, tuning_of(game)->roles.sower_hop);
        if (soil_at(game, sower->goal) != SOIL_CLEAN)
            sower->goal = island_site(game, &game->random, ISLAND_MIDDLE, game->land.island_radius);
        enemy_begin(sower, TASK_TRAVEL);
    } else if (is_over(position, sower->goal, TILE / 4)) {
        enemy_begin(sower, TASK_WORK);
        report_enemy(game, REPORT_PUMPING, sower, 0);
    }
}

// It lives on the blight at its foot, and withers without it.
static void steer_spire(invasion *game, enemy *spire) {
    const invasion_tuning *tuning = tuning_of(game);
    shed_spores(game, spire);
    if (game->wave >= tuning->blight.armed_spires_wave && spire->age > tuning->roles.spire_arming)
        attack_with_bolts(game, spire);
    if (spire->age % tuning->roles.withering == 0 &&
        !is_blighted(soil_at(game, spire->body.position)))
        enemy_hurt(game, spire, tuning->roles.withering, false);
}

// The modern ship aims with its nose, and so could never catch what wheeled tightly round it. In
// rules 2 an attacker stands off near the ground and sidles, and holds still to take its aim.
static vec3 stand_off(const invasion *game, const enemy *foe) {
    enum { SIDLE = QUARTER_TURN / 10, UNDER = 5 * TILE };
    const enemy_traits *traits = traits_of(game, foe->kind);
    vec3 ship = quarry_of(game, foe)->ship.position;
    angle aside = foe->task == TASK_DODGE ? 3 * SIDLE : SIDLE;
    angle around =
        heading_of(vec_sub(foe->body.position, ship)) + (foe->lane % 2 ? 0 - aside : aside);
    vec3 next = vec_add(vec_raise(ship, -UNDER),
                        vec_heading(around, traits->standoff + foe->lane / 2 % 3 * 2 * TILE));
    return steer_towards(foe, steer_clear(game, foe, next, traits->height, 10),
                         enemy_threatens(foe) ? traits->speed / 8 : traits->speed);
}

// It circles its charge until the ship comes near. In a chase it flies at the ship's height and
// hardly looks ahead, so a low ship can lead it into a hill.
static void steer_guard(invasion *game, enemy *guard) {
    const enemy_traits *traits = traits_of(game, ENEMY_GUARD);
    vec3 ship = quarry_of(game, guard)->ship.position;
    const enemy *charge = guard->leader == NOBODY ? NULL : &game->enemies[guard->leader];
    bool chases =
        !charge || is_near(ship, charge->body.position, tuning_of(game)->raids.guard_alert);
    guard->task = chases ? TASK_CHASE : TASK_TRAVEL;
    vec3 next =
        chases ? steer_orbit(guard, ship, traits->standoff)
               : steer_orbit(guard, charge->body.position, tuning_of(game)->roles.escort_distance);
    bool is_heedless = chases && is_near(ship, guard->body.position, traits->range);
    next = is_heedless ? steer_clear(game, guard, next, traits->radius, 0)
                       : steer_clear(game, guard, next, traits->height, 14);
    attack_with_bolts(game, guard);
    move_flying(game, guard,
                chases && is_modern(game) ? stand_off(game, guard)
                                          : steer_towards(guard, next, traits->speed));
}

// It flies straight over a village, bombing as it goes, runs on, and turns for another.
static void steer_bomber(invasion *game, enemy *bomber) {
    const enemy_traits *traits = traits_of(game, ENEMY_BOMBER);
    vec3 position = bomber->body.position;
    vec3 way = vec_level(vec_sub(bomber->goal, position));
    bool is_over_target = is_shorter(way, traits->range);
    if (is_over_target && bomber->task == TASK_TRAVEL)
        enemy_begin(bomber, TASK_WORK);
    vec3 course = bomber->task == TASK_TRAVEL ? way : vec_level(bomber->body.velocity);
    move_gliding(game, bomber, vec_resize(course, traits->speed));
    if (is_over_target && bomber->task_ticks % traits->period == 0) {
        enemy *bomb = enemy_add(game, ENEMY_BOMB, vec_raise(position, -traits->radius));
        if (bomb)
            report_enemy(game, REPORT_BOMB_DROPPED, bomb, 0);
    }
    if (bomber->task == TASK_WORK && !is_shorter(way, tuning_of(game)->roles.bomber_run_out)) {
        bomber->goal = villages_pick(game);
        enemy_begin(bomber, TASK_TRAVEL);
    }
}

// It sinks slowly, and is armed only after it has been in sight for a while.
static void steer_bomb(invasion *game, enemy *bomb) {
    const enemy_traits *traits = traits_of(game, ENEMY_BOMB);
    move_gliding(game, bomb, (vec3){0, traits->speed, 0});
    vec3 position = bomb->body.position;
    if (bomb->age > traits->warning && touches_ship(game, bomb)) {
        hurt_quarry(game, bomb);
    } else if (position.y >= crest_below(game, position).y - traits->radius) {
        blight_sow(game, position, traits->spread);
        for (int i = 0; i < 9; i++)
            villages_ruin(game,
                          vec_add(position, (vec3){(i % 3 - 1) * TILE, 0, (i / 3 - 1) * TILE}));
    } else {
        return;
    }
    emit_burst(SHOW_POOL(game), position, BOMB_BURST);
    report_enemy(game, REPORT_BOMB_BURST, bomb, 0);
    enemy_remove(game, bomb);
}

// In rules 2 a rammer rebounds and comes again, unless the ship is boosting.
static void strike_ship(invasion *game, enemy *rammer) {
    bool meets_ram = is_modern(game) && quarry_of(game, rammer)->craft.is_boosting;
    if (!meets_ram)
        hurt_quarry(game, rammer);
    if (meets_ram || !is_modern(game)) {
        enemy_kill(game, rammer, false);
        return;
    }
    rammer->body.velocity = vec_scale(rammer->body.velocity, -1, 2);
    enemy_begin(rammer, TASK_CHASE);
}

// The flock wheels round the ship, each in its own lane, and a few at a time peel off to ram it.
static void steer_swarm(invasion *game, enemy *rammer) {
    const enemy_traits *traits = traits_of(game, ENEMY_SWARM);
    if (rammer->task == TASK_STRIKE) {
        move_gliding(game, rammer, attack_velocity(game, rammer));
        if (touches_ship(game, rammer))
            strike_ship(game, rammer);
        else if (rammer->task_ticks >= traits->work)
            enemy_begin(rammer, TASK_CHASE);
        return;
    }
    vec3 ship = quarry_of(game, rammer)->ship.position;
    angle around = heading_of(vec_sub(rammer->body.position, ship)) + EIGHTH_TURN / 2;
    angle weave = turn_share(rammer->lane, 7) + turn_share(rammer->age, 3 * ONE_SECOND);
    vec3 lane = vec_heading(around, traits->standoff + scale_exactly(cosine(weave), 2 * TILE));
    vec3 next = vec_raise(vec_add(ship, lane), TILE + scale_exactly(sine(weave), 2 * TILE));
    next = steer_clear(game, rammer, next, traits->height / 2, 6);
    move_gliding(game, rammer, steer_towards(rammer, next, traits->speed));
    if (attack_begins(game, rammer)) {
        enemy_begin(rammer, TASK_STRIKE);
        report_enemy(game, REPORT_STRIKE, rammer, 0);
    }
}

// It keeps its distance and leads its shots. Under the gun it doubles back, again and again.
static void steer_hunter(invasion *game, enemy *hunter) {
    const invasion_tuning *tuning = tuning_of(game);
    const enemy_traits *traits = traits_of(game, ENEMY_HUNTER);
    const defender *player = quarry_of(game, hunter);
    bool is_under_fire = player->lock == enemy_slot(game, hunter) && (player->burn & LANDER_FIRE);
    if (hunter->task != TASK_DODGE || hunter->task_ticks >= tuning->raids.dodge_ticks) {
        enemy_begin(hunter, is_under_fire ? TASK_DODGE : TASK_CHASE);
        hunter->lane = (hunter->lane + is_under_fire) % 2;
    }
    vec3 next = steer_orbit(hunter, vec_raise(player->ship.position, TILE), traits->standoff);
    next = steer_clear(game, hunter, steer_clear(game, hunter, next, traits->height / 2, 4),
                       traits->height, 14);
    attack_with_bolts(game, hunter);
    move_flying(game, hunter,
                is_modern(game) ? stand_off(game, hunter)
                                : steer_towards(hunter, next, traits->speed));
}

// The beam never pulls downwards or spoils a landing, and leaves enough fuel to get home. Feeding
// mends the leech.
static void feed(invasion *game, enemy *leech) {
    const invasion_tuning *tuning = tuning_of(game);
    defender *player = &game->players[leech->target];
    vec3 way = vec_level(vec_sub(leech->body.position, player->ship.position));
    if (player->fuel <= tuning->raids.leech_leaves)
        return;
    if (!is_over(player->ship.position, ISLAND_MIDDLE, ISLAND_PAD_SIZE))
        player->ship.velocity =
            vec_add(player->ship.velocity, vec_resize(way, tuning->raids.leech_pull));
    player->fuel = max32(player->fuel - tuning->raids.leech_drain, tuning->raids.leech_leaves);
    if (leech->task_ticks % tuning->enemies[ENEMY_LEECH].period == 0)
        leech->hull = min32(leech->hull + 1, leech->full_hull);
}

// It sidles round behind the ship, low down, and holds it in a beam for as long as it can see it.
static void steer_leech(invasion *game, enemy *leech) {
    const enemy_traits *traits = traits_of(game, ENEMY_LEECH);
    const lander_ship *ship = &quarry_of(game, leech)->ship;
    angle behind = ship->heading + 2U * QUARTER_TURN + turn_share(leech->lane, 12);
    angle around = turn_towards(heading_of(vec_sub(leech->body.position, ship->position)), behind,
                                EIGHTH_TURN);
    vec3 next = vec_add(ship->position, vec_heading(around, traits->standoff));
    bool is_feeding = leech->task == TASK_STRIKE;
    move_gliding(game, leech,
                 steer_towards(leech, steer_clear(game, leech, next, traits->height, 8),
                               traits->speed / (is_feeding ? 3 : 1)));
    if (is_feeding && sees_ship(game, leech)) {
        feed(game, leech);
    } else if (is_feeding) {
        enemy_begin(leech, TASK_CHASE);
    } else if (attack_begins(game, leech) && sees_ship(game, leech)) {
        enemy_begin(leech, TASK_STRIKE);
        report_enemy(game, REPORT_STRIKE, leech, 0);
    }
}

static vec3 way_out(const invasion *game, const enemy *foe) {
    angle outwards = heading_of(vec_sub(foe->body.position, ISLAND_MIDDLE));
    return vec_add(ISLAND_MIDDLE, vec_heading(outwards, game->land.island_radius +
                                                            tuning_of(game)->raids.distance));
}

// A villager who is carried off comes back as one of them.
static void carry_off(invasion *game, enemy *snatcher) {
    const enemy_traits *traits = traits_of(game, ENEMY_SNATCHER);
    vec3 position = snatcher->body.position;
    move_gliding(
        game, snatcher,
        steer_over_ground(game, snatcher, way_out(game, snatcher), traits->speed, traits->height));
    if (!is_over(position, way_out(game, snatcher), 8 * TILE))
        return;
    cargo_lose_villager(game, position);
    enemy_remove(game, snatcher);
    enemy_add(game, island_plan_of(game)->brood[0], position);
}

// It makes for the nearest villager, draws them up, and carries them out to sea. With nobody left
// to take, it goes for the houses.
static void steer_snatcher(invasion *game, enemy *snatcher) {
    const enemy_traits *traits = traits_of(game, ENEMY_SNATCHER);
    if (snatcher->task == TASK_CARRY) {
        carry_off(game, snatcher);
        return;
    }
    vec3 position = snatcher->body.position;
    const cargo_item *prey = cargo_nearest(game, position, LOAD_PERSON);
    vec3 goal = prey ? prey->load.position : snatcher->goal;
    move_gliding(game, snatcher,
                 steer_over_ground(game, snatcher, goal, traits->speed, traits->height));
    enemy_task task = is_over(position, goal, TILE) ? TASK_WORK : TASK_TRAVEL;
    if (task != snatcher->task)
        enemy_begin(snatcher, task);
    if (task != TASK_WORK || snatcher->task_ticks < traits->work)
        return;
    if (prey)
        cargo_remove(game, prey);
    else
        villages_ruin(game, goal);
    enemy_begin(snatcher, TASK_CARRY);
    report_enemy(game, REPORT_SNATCHED, snatcher, 0);
}

enemy_role *const ENEMY_ROLES[ENEMY_KINDS] = {
    [ENEMY_SOWER] = steer_sower,       [ENEMY_SPIRE] = steer_spire,
    [ENEMY_GUARD] = steer_guard,       [ENEMY_BOMBER] = steer_bomber,
    [ENEMY_SWARM] = steer_swarm,       [ENEMY_HUNTER] = steer_hunter,
    [ENEMY_LEECH] = steer_leech,       [ENEMY_CARRIER] = steer_carrier,
    [ENEMY_BOMB] = steer_bomb,         [ENEMY_POD] = steer_pod,
    [ENEMY_SNATCHER] = steer_snatcher, [ENEMY_STRIDER] = steer_boss,
    [ENEMY_SERPENT] = steer_boss,      [ENEMY_BASTION] = steer_boss,
    [ENEMY_SOVEREIGN] = steer_boss,    [ENEMY_COIL] = steer_coil,
};

// A collision has no warning, so it counts only if the ship is the faster, and flew into it.
static bool is_rammed(const invasion *game, const enemy *foe) {
    const lander_ship *ship = &quarry_of(game, foe)->ship;
    return quarry_of(game, foe)->safe == 0 && foe->age >= ONE_SECOND && touches_ship(game, foe) &&
           coarse_dot(ship->velocity, vec_sub(foe->body.position, ship->position)) > 0 &&
           vec_length(ship->velocity) >
               max32(vec_length(foe->body.velocity), tuning_of(game)->ship.ramming_speed);
}

// What is smaller than the ship of 1987 does it no harm.
static void collide(invasion *game, enemy *foe) {
    const invasion_tuning *tuning = tuning_of(game);
    if (is_modern(game)) {
        FOR_EACH_PLAYER (defender, player, game)
            if (foe->kind != ENEMY_NONE && player_flies(player))
                craft_meet(game, player, foe);
    } else if (is_rammed(game, foe)) {
        if (traits_of(game, foe->kind)->radius > tuning->ship.radius)
            hurt_quarry(game, foe);
        enemy_hurt(game, foe, tuning->ship.ramming_damage, false);
    }
}

// It goes for the nearest ship, but never turns on another in the middle of an attack.
static void choose_quarry(const invasion *game, enemy *foe) {
    if (foe->age % ONE_SECOND == 1 && !enemy_threatens(foe))
        foe->target = players_nearest(game, foe->body.position);
}

void roles_act(invasion *game) {
    FOR_EACH_ENEMY (enemy, foe, game) {
        count_up(&foe->age, 1);
        count_up(&foe->task_ticks, 1);
        count_down(&foe->flash);
        count_down(&foe->dazed);
        choose_quarry(game, foe);
        ENEMY_ROLES[foe->kind](game, foe);
        if (foe->kind != ENEMY_NONE)
            collide(game, foe);
    }
}
