#include "modes/invasion/roles.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/player.h"
#include "modes/invasion/report.h"
#include "modes/invasion/sparks.h"
#include "modes/invasion/tuning.h"
#include "modes/invasion/weapons.h"
#include "world/ship.h"

// What enemies' behaviour is made of: ways to move, and a way to attack that is always fair.

enum {
    ARRIVAL_BITS = 3, // it covers an eighth of the way that is left in a tick
    FASTEST_CLIMB = TILE / 4,
    FASTEST_TURN = QUARTER_TURN / 3,
    GLIDING_TURN = QUARTER_TURN / 16,
    THRUST_PULSE = 1 << (31 - SHIP_THRUST_BITS),
    BOLT_GAP = 3, // ticks, within a volley
    LOOK_AHEAD = 12,
};

// The velocity that heads for a place and slows on arriving.
static vec3 steer_towards(const enemy *foe, vec3 place, fixed speed) {
    vec3 way = vec_shrink(vec_sub(place, foe->body.position), ARRIVAL_BITS);
    vec3 velocity = vec_limit(vec_level(way), speed);
    velocity.y = clamp32(way.y, -FASTEST_CLIMB, FASTEST_CLIMB);
    return velocity;
}

// Raises a place to at least `height` over the ground that lies so many ticks ahead of the enemy.
static vec3 steer_clear(const invasion *game, const enemy *foe, vec3 place, fixed height,
                        int32_t ticks) {
    vec3 ahead = vec_add(foe->body.position, vec_scale(foe->body.velocity, ticks, 1));
    place.y = min32(place.y, ground_below(&game->land, ahead).y - height);
    return place;
}

// The same, but for the level part only: it climbs and sinks to keep `height` over the ground.
static vec3 steer_over_ground(const invasion *game, const enemy *foe, vec3 place, fixed speed,
                              fixed height) {
    place.y = game->land.sea_level;
    return steer_towards(foe, steer_clear(game, foe, place, height, LOOK_AHEAD), speed);
}

// The next place to make for in going round `centre`. Lanes differ in radius, and the odd ones go
// the other way.
static vec3 steer_orbit(const enemy *foe, vec3 centre, fixed radius) {
    angle present = heading_of(vec_sub(foe->body.position, centre));
    angle next = foe->lane % 2 ? present - EIGHTH_TURN : present + EIGHTH_TURN;
    return vec_add(centre, vec_heading(next, radius + foe->lane / 2 % 3 * TILE));
}

// Each of these two is one tick's travel, towards a wanted velocity.
static void move_gliding(const invasion *game, enemy *foe, vec3 wanted) {
    const enemy_traits *traits = traits_of(game, foe->kind);
    lander_ship *body = &foe->body;
    vec3 change = vec_limit(vec_sub(wanted, body->velocity), traits->agility);
    body->velocity = vec_add(body->velocity, change);
    body->position = vec_add(body->position, body->velocity);
    fixed floor = ground_below(&game->land, body->position).y - traits->radius / 2;
    body->position.y = min32(body->position.y, floor);
    if (!is_shorter(vec_level(body->velocity), TILE / 32))
        body->heading = turn_towards(body->heading, heading_of(body->velocity), GLIDING_TURN);
}

// The ground kills it.
// As for the player, the engine pushes only along the body's upright. So it points its nose the
// way that it wants to be pushed, dips it, and keeps its height with pulses of thrust.
static void move_by_thrust(invasion *game, enemy *foe, vec3 wanted) {
    lander_ship *body = &foe->body;
    vec3 push = vec_level(vec_add(vec_shrink(vec_sub(wanted, body->velocity), ARRIVAL_BITS),
                                  vec_shrink(wanted, SHIP_DRAG_BITS)));
    angle bearing = heading_of(push);
    body->heading = turn_towards(body->heading, bearing, FASTEST_TURN);
    fixed useful = scale_exactly(max32(cosine(bearing - body->heading), 0), vec_length(push));
    int32_t tilt = min32((int32_t)angle_of(useful, game->gravity),
                         (int32_t)traits_of(game, foe->kind)->steepest);
    body->pitch = (angle)(tilt / 2 + (int32_t)body->pitch / 2);
    fixed pulse = scale_exactly(cosine(body->pitch), THRUST_PULSE);
    foe->is_thrusting = body->velocity.y - wanted.y > pulse / 2;
    ship_move(body, orientation_from(body->pitch, body->heading).belly,
              foe->is_thrusting ? LANDER_THRUST : 0, game->gravity);
    if (body->position.y > ground_below(&game->land, body->position).y - SHIP_LEGS)
        enemy_kill(game, foe);
}

// Whether the ship is in range, with no hill between.
static bool sees_ship(const invasion *game, const enemy *foe) {
    vec3 ship = game->player.ship.position;
    return player_is_target(game) &&
           is_near(ship, foe->body.position, traits_of(game, foe->kind)->range) &&
           is_in_sight(&game->land, foe->body.position, ship);
}

// Only so many take aim at once, so that the warnings can be read.
static bool has_turn(const invasion *game) {
    int32_t aiming = 0;
    FOR_EACH_ENEMY (const enemy, foe, game)
        aiming += foe->warning > 0;
    return aiming < difficulty_of(game)->attackers;
}

// Gives warning when it can attack. Returns true as the warning ends, and then reloads.
static bool attack_begins(invasion *game, enemy *foe) {
    enum { GLANCE = 4 }; // ticks between looks for the ship
    const enemy_traits *traits = traits_of(game, foe->kind);
    if (!player_is_target(game))
        foe->warning = 0;
    if (foe->warning > 0 && --foe->warning == 0) {
        int32_t reload = traits->reload * 100 / pressure(game, difficulty_of(game)->pace);
        foe->reload = reload + random_below(&game->random, reload / 2 + 1);
        return true;
    }
    count_down(&foe->reload);
    if (foe->reload == 0 && !enemy_threatens(foe) && foe->age % GLANCE == 0 &&
        sees_ship(game, foe) && has_turn(game)) {
        foe->warning = traits->warning;
        report_enemy(game, REPORT_WARNING, foe, enemy_slot(game, foe));
    }
    return false;
}

// The velocity at which to send something at the ship, leading it as well as this enemy can.
// The ship bobs between pulses of thrust, so its climb is not worth leading.
static vec3 attack_velocity(const invasion *game, const enemy *foe) {
    const enemy_traits *traits = traits_of(game, foe->kind);
    const lander_ship *ship = &game->player.ship;
    return intercept(vec_sub(ship->position, foe->body.position),
                     vec_scale(vec_level(ship->velocity), traits->lead, 100), traits->shot_speed);
}

// A warning, and then a volley of bolts.
static void attack_with_bolts(invasion *game, enemy *foe) {
    const enemy_traits *traits = traits_of(game, foe->kind);
    if (attack_begins(game, foe))
        foe->volley = (traits->volley - 1) * BOLT_GAP + 1;
    if (foe->volley == 0 || --foe->volley % BOLT_GAP != 0)
        return;
    int32_t life = 3 * (traits->range / traits->shot_speed) / 2;
    shots_add(game, (projectile){SHOT_BOLT, foe->body.position, attack_velocity(game, foe), life,
                                 NOBODY, foe->kind});
    report_enemy(game, REPORT_BOLT, foe, 0);
}

// Throws one spore somewhere within its spread, each time that its period comes round.
static void shed_spores(invasion *game, const enemy *foe) {
    const enemy_traits *traits = traits_of(game, foe->kind);
    int32_t period = max32(traits->period * 100 / blight_vigour(game), 1);
    if (game->stage != STAGE_BATTLE || foe->age % period != 0)
        return;
    vec3 target = vec_add(foe->body.position, random_offset(&game->random, traits->spread));
    shots_throw_spore(game, foe->kind, vec_raise(foe->body.position, TILE / 2), target);
}

// The carrier, which ends each island. It circles the pad, sowing and launching others. Each pod
// that it loses raises its shield for a while, and the last lays its core open.

enum { SPIN = QUARTER_TURN / 90, DEATH_THROE = 4, THROE_BURST = 5, FALL_SPEED = TILE / 10 };

enum { INNER_LANE = 0, OUTER_LANE = 2 }; // both go the same way round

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

// It changes lane with each launch, and each lane has its own kind.
static void launch(invasion *game, enemy *carrier) {
    const invasion_tuning *tuning = tuning_of(game);
    if (enemies_raiding(game) >= island_plan_of(game)->most_raiders)
        return;
    carrier->lane = carrier->lane == INNER_LANE ? OUTER_LANE : INNER_LANE;
    enemy_kind kind = island_plan_of(game)->brood[carrier->lane == OUTER_LANE];
    int32_t count = kind == ENEMY_SWARM ? tuning->raids.flock : 1;
    vec3 hatch = vec_raise(carrier->body.position, tuning->enemies[ENEMY_CARRIER].radius);
    for (int32_t lane = 0; lane < count; lane++) {
        enemy *child = enemy_add(game, kind, hatch);
        if (!child)
            return;
        child->lane = lane;
        child->body.velocity = vec_raise(vec_heading(turn_share(lane, count), TILE / 4), TILE / 8);
        child->goal = island_site(game, &game->random, ISLAND_MIDDLE, game->land.island_radius);
        child->reload = 2 * ONE_SECOND;
    }
    report_add(game, (invasion_report){REPORT_LAUNCH, hatch, kind, count});
}

// It goes down in flames, and takes the whole raid with it, one after another.
static void fall(invasion *game, enemy *carrier) {
    vec3 drift = vec_level(carrier->body.velocity);
    move_gliding(game, carrier, vec_raise(drift, -FALL_SPEED));
    carrier->body.pitch += SPIN / 2;
    bool is_down = carrier->task_ticks >= tuning_of(game)->raids.fall_ticks;
    if (!is_down && carrier->task_ticks % DEATH_THROE != 0)
        return;
    vec3 breach = random_offset(&game->random, tuning_of(game)->raids.pod_reach);
    sparks_burst(game, vec_add(carrier->body.position, breach), drift, THROE_BURST);
    FOR_EACH_ENEMY (enemy, foe, game) {
        if (foe == carrier)
            continue;
        enemy_kill(game, foe);
        if (!is_down)
            return;
    }
    if (is_down)
        enemy_kill(game, carrier);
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
        launch(game, carrier);
    if (is_shielded && carrier->task_ticks >= tuning_of(game)->raids.shield_ticks)
        lower_shield(game, carrier);
    if (carrier->task == TASK_WORK)
        attack_with_bolts(game, carrier);
}

static void steer_pod(invasion *game, enemy *pod) {
    if (pod->leader == NOBODY) {
        enemy_kill(game, pod);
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
    const lander_ship *ship = &game->player.ship;
    fixed reach = traits_of(game, foe->kind)->radius + tuning_of(game)->ship.radius;
    return game->phase == LANDER_PHASE_FLY &&
           passes_within(vec_sub(foe->body.position, ship->position),
                         vec_sub(ship->velocity, foe->body.velocity), reach);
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
        enemy_hurt(game, spire, tuning->roles.withering);
}

// It circles its charge until the ship comes near. In a chase it flies at the ship's height and
// hardly looks ahead, so a low ship can lead it into a hill.
static void steer_guard(invasion *game, enemy *guard) {
    const enemy_traits *traits = traits_of(game, ENEMY_GUARD);
    vec3 ship = game->player.ship.position;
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
    move_by_thrust(game, guard, steer_towards(guard, next, traits->speed));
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
        player_hurt(game, ENEMY_BOMB, position);
    } else if (position.y >= ground_below(&game->land, position).y - traits->radius) {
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

// The flock wheels round the ship, each in its own lane, and a few at a time peel off to ram it.
static void steer_swarm(invasion *game, enemy *rammer) {
    const enemy_traits *traits = traits_of(game, ENEMY_SWARM);
    if (rammer->task == TASK_STRIKE) {
        move_gliding(game, rammer, attack_velocity(game, rammer));
        if (touches_ship(game, rammer)) {
            player_hurt(game, ENEMY_SWARM, rammer->body.position);
            enemy_kill(game, rammer);
        } else if (rammer->task_ticks >= traits->work) {
            enemy_begin(rammer, TASK_CHASE);
        }
        return;
    }
    vec3 ship = game->player.ship.position;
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
    const defender *player = &game->player;
    bool is_under_fire = player->lock == enemy_slot(game, hunter) && (player->burn & LANDER_FIRE);
    if (hunter->task != TASK_DODGE || hunter->task_ticks >= tuning->raids.dodge_ticks) {
        enemy_begin(hunter, is_under_fire ? TASK_DODGE : TASK_CHASE);
        hunter->lane = (hunter->lane + is_under_fire) % 2;
    }
    vec3 next = steer_orbit(hunter, vec_raise(player->ship.position, TILE), traits->standoff);
    next = steer_clear(game, hunter, steer_clear(game, hunter, next, traits->height / 2, 4),
                       traits->height, 14);
    attack_with_bolts(game, hunter);
    move_by_thrust(game, hunter, steer_towards(hunter, next, traits->speed));
}

// The beam never pulls downwards or spoils a landing, and leaves enough fuel to get home. Feeding
// mends the leech.
static void feed(invasion *game, enemy *leech) {
    const invasion_tuning *tuning = tuning_of(game);
    defender *player = &game->player;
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
    const lander_ship *ship = &game->player.ship;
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

enemy_role *const ENEMY_ROLES[ENEMY_KINDS] = {
    [ENEMY_SOWER] = steer_sower,   [ENEMY_SPIRE] = steer_spire,     [ENEMY_GUARD] = steer_guard,
    [ENEMY_BOMBER] = steer_bomber, [ENEMY_SWARM] = steer_swarm,     [ENEMY_HUNTER] = steer_hunter,
    [ENEMY_LEECH] = steer_leech,   [ENEMY_CARRIER] = steer_carrier, [ENEMY_BOMB] = steer_bomb,
    [ENEMY_POD] = steer_pod,
};

// A collision has no warning, so it counts only if the ship is the faster, and flew into it.
static bool is_rammed(const invasion *game, const enemy *foe) {
    const lander_ship *ship = &game->player.ship;
    return game->player.safe == 0 && foe->age >= ONE_SECOND && touches_ship(game, foe) &&
           coarse_dot(ship->velocity, vec_sub(foe->body.position, ship->position)) > 0 &&
           vec_length(ship->velocity) >
               max32(vec_length(foe->body.velocity), tuning_of(game)->ship.ramming_speed);
}

// What is smaller than the ship does it no harm.
static void collide(invasion *game, enemy *foe) {
    const invasion_tuning *tuning = tuning_of(game);
    if (traits_of(game, foe->kind)->radius > tuning->ship.radius)
        player_hurt(game, foe->kind, foe->body.position);
    enemy_hurt(game, foe, tuning->ship.ramming_damage);
}

void roles_act(invasion *game) {
    FOR_EACH_ENEMY (enemy, foe, game) {
        count_up(&foe->age, 1);
        count_up(&foe->task_ticks, 1);
        count_down(&foe->flash);
        ENEMY_ROLES[foe->kind](game, foe);
        if (foe->kind != ENEMY_NONE && is_rammed(game, foe))
            collide(game, foe);
    }
}
