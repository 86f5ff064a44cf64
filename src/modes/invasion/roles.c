#include "modes/invasion/roles.h"

#include "modes/invasion/blight.h"
#include "modes/invasion/carrier.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/player.h"
#include "modes/invasion/report.h"
#include "modes/invasion/sparks.h"
#include "modes/invasion/steering.h"
#include "modes/invasion/tuning.h"
#include "modes/invasion/villages.h"

enum { HOP = 18 * TILE, ESCORT_DISTANCE = 5 * TILE, RUN_OUT = 26 * TILE, BOMB_BURST = 8 };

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
        sower->goal = island_site(game, &game->random, position, HOP);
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
    enum { WITHERING = 4 }; // so much damage, every so many ticks
    shed_spores(game, spire);
    if (game->wave >= tuning_of(game)->blight.armed_spires_wave && spire->age > 3 * ONE_SECOND)
        attack_with_bolts(game, spire);
    if (spire->age % WITHERING == 0 && !is_blighted(soil_at(game, spire->body.position)))
        enemy_hurt(game, spire, WITHERING);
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
    vec3 next = chases ? steer_orbit(guard, ship, traits->standoff)
                       : steer_orbit(guard, charge->body.position, ESCORT_DISTANCE);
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
    if (bomber->task == TASK_WORK && !is_shorter(way, RUN_OUT)) {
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
    angle weave = turn_share(rammer->rank, 7) + turn_share(rammer->age, 3 * ONE_SECOND);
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
        hunter->rank = (hunter->rank + is_under_fire) % 2;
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
    angle behind = ship->heading + 2U * QUARTER_TURN + turn_share(leech->rank, 12);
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
