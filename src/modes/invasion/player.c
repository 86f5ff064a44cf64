#include "modes/invasion/player.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/report.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/sparks.h"
#include "modes/invasion/tuning.h"
#include "world/ship.h"

enum {
    CRASH_BURST = 60,
    HIT_BURST = 2,
    HULL_CLEARANCE = 3 * TILE,    // above this, no slope or cliff can reach the hull
    REAL_FLIGHT = 3 * ONE_SECOND, // a shorter hop is not a landing
    HIGHEST = -100 * TILE,        // a ship that coasted much higher would wrap round into the sea
    DEPARTURE_LIFT = TILE / 32,
};

void player_launch(invasion *game) {
    defender *player = &game->player;
    game->phase = LANDER_PHASE_FLY;
    player->ship = ship_on_pad(&game->land);
    player->fuel = LANDER_FULL_TANK;
    player->shield = full_shield(game);
    player->missiles = full_rack(game);
    player->safe = tuning_of(game)->ship.new_safe;
    player->lock = NOBODY;
    player->burn = player->in_reach = player->airborne = player->landed_gently = 0;
    report_event(game, LANDER_EVENT_NEW_LIFE, player->ship.position);
}

bool player_is_parked(const invasion *game) {
    return game->phase == LANDER_PHASE_FLY &&
           ship_is_parked(&game->player.ship, &game->land, game->gravity);
}

bool player_is_target(const invasion *game) {
    return game->phase == LANDER_PHASE_FLY && game->stage == STAGE_BATTLE &&
           game->player.safe <= tuning_of(game)->ship.hit_safe;
}

static void crash(invasion *game) {
    defender *player = &game->player;
    game->phase = LANDER_PHASE_CRASH;
    game->chain_ticks = 0;
    player->crash_ticks = player->burn = player->in_reach = 0;
    player->lock = NOBODY;
    count_up(&game->statistics.ships_lost, 1);
    emit_burst(SHOW_POOL(game), vec_raise(player->ship.position, SHIP_LEGS), CRASH_BURST);
    report_event(game, LANDER_EVENT_CRASH, player->ship.position);
}

void player_hurt(invasion *game, enemy_kind attacker, vec3 source) {
    defender *player = &game->player;
    if (!player_is_target(game) || player->safe > 0)
        return;
    player->safe = tuning_of(game)->ship.hit_safe;
    player->flash = FLASH_TICKS;
    player->hit_from = source;
    game->chain = 0;
    count_up(&game->statistics.hits_taken, 1);
    if (player->shield == 0)
        crash(game);
    count_down(&player->shield);
    sparks_burst(game, player->ship.position, player->ship.velocity, HIT_BURST);
    report_add(game, (invasion_report){REPORT_HURT, source, attacker, player->shield});
}

static void touch_down(invasion *game, uint32_t speed) {
    defender *player = &game->player;
    report_event(game, LANDER_EVENT_LANDING, player->ship.position);
    if (player->airborne >= REAL_FLIGHT) {
        count_up(&game->statistics.landings, 1);
        player->service = 0;
        player->landed_gently = speed < (uint32_t)tuning_of(game)->ship.gentle_speed;
        if (player->landed_gently)
            report_ship(game, REPORT_GENTLE_LANDING, score_landing(game));
    }
    player->airborne = 0;
}

static void repair(invasion *game, drop_kind kind, bool is_needed) {
    if (!is_needed)
        return;
    drops_supply(game, kind);
    report_ship(game, REPORT_SERVICE, (int32_t)kind);
}

// The crew works twice as fast after a gentle landing.
static void service(invasion *game) {
    defender *player = &game->player;
    int32_t effort = player->landed_gently ? 2 : 1;
    if (player->fuel < LANDER_FULL_TANK && game->clock % 2 == 0)
        report_event(game, LANDER_EVENT_REFUEL, player->ship.position);
    player->fuel = min32(player->fuel + effort * tuning_of(game)->ship.refuel, LANDER_FULL_TANK);
    player->service += effort;
    if (player->service < tuning_of(game)->ship.service_ticks)
        return;
    player->service = 0;
    repair(game, DROP_SHIELD, player->shield < full_shield(game));
    repair(game, DROP_MISSILE, player->missiles < full_rack(game));
}

static bool hull_touches_ground(const invasion *game, const lander_orientation *orientation) {
    vec3 middle = game->player.ship.position;
    if (middle.y < ground_below(&game->land, middle).y - HULL_CLEARANCE)
        return false;
    for (int i = 0; i < SHIP_HULL_POINTS; i++) {
        vec3 corner = vec_add(middle, orientation_turn(orientation, SHIP_HULL[i]));
        if (corner.y >= ground_below(&game->land, corner).y)
            return true;
    }
    return false;
}

// A new ship may find the stick still pushed right over, so for a while the pad cannot wreck it.
static bool is_cradled(const invasion *game) {
    vec3 position = game->player.ship.position;
    return game->player.safe > tuning_of(game)->ship.hit_safe &&
           terrain_is_pad(&game->land, position.x, position.z);
}

// A tree or a house gives way, and costs a hit.
static void meet_scenery(invasion *game) {
    vec3 middle = game->player.ship.position;
    vec3 ground = ground_below(&game->land, middle);
    if (!scenery_is_standing(game->map[scenery_cell(middle.x, middle.z)]) ||
        !scenery_reaches(middle.y, ground.y - SHIP_LEGS))
        return;
    villages_ruin(game, middle);
    villages_fell_tree(game, middle);
    player_hurt(game, ENEMY_NONE, ground);
}

// Returns false if the ship crashes.
static bool meet_ground(invasion *game, const lander_orientation *orientation) {
    lander_ship *ship = &game->player.ship;
    if (is_cradled(game) && ship->position.y > game->land.pad_level - SHIP_LEGS)
        ship->velocity = (vec3){0, 0, 0};
    uint32_t speed = ship_speed(ship);
    ship_fate fate = ship_meet_ground(ship, &game->land, game->map);
    if (fate == SHIP_LANDS)
        touch_down(game, speed);
    return fate != SHIP_CRASHES && (is_cradled(game) || !hull_touches_ground(game, orientation));
}

// Fuel burns only in battle, so that nobody is stranded while they choose a gate.
static void fly(invasion *game, lander_input input) {
    defender *player = &game->player;
    bool is_battle = game->stage == STAGE_BATTLE;
    player->burn = ship_burn(&player->ship, input, is_battle ? player->fuel : 1) & ~LANDER_FIRE;
    stick_steer(&player->ship, input);
    lander_orientation orientation = orientation_from(player->ship.pitch, player->ship.heading);
    ship_move(&player->ship, orientation.belly, (uint8_t)player->burn, game->gravity);
    if (player->ship.position.y < HIGHEST)
        player->ship.velocity.y = max32(player->ship.velocity.y, 0);
    count_up(&player->airborne, 1);
    meet_scenery(game);
    if (game->phase == LANDER_PHASE_FLY && !meet_ground(game, &orientation))
        crash(game);
    if (game->phase != LANDER_PHASE_FLY)
        return;
    if (is_battle)
        player->fuel = max32(player->fuel - player->burn, 0);
    if (player_is_parked(game))
        service(game);
    sparks_blow_exhaust(game, orientation.belly);
}

static void depart(invasion *game) {
    lander_ship *ship = &game->player.ship;
    game->player.burn = LANDER_THRUST;
    ship->pitch = (angle)((int32_t)ship->pitch / 2);
    ship->velocity = vec_sub(ship->velocity, vec_shrink(ship->velocity, 3));
    ship->velocity.y = min32(ship->velocity.y, 0) - DEPARTURE_LIFT * (1 + game->stage_ticks / 8);
    ship->position = vec_add(ship->position, ship->velocity);
    sparks_blow_exhaust(game, orientation_from(ship->pitch, ship->heading).belly);
}

static void burn_out(invasion *game) {
    defender *player = &game->player;
    if (++player->crash_ticks < tuning_of(game)->ship.crash_ticks || enemies_are_routed(game))
        return;
    count_down(&player->lives);
    if (player->lives > 0) {
        player_launch(game);
        return;
    }
    game->phase = LANDER_PHASE_OVER;
    report_event(game, LANDER_EVENT_GAME_OVER, player->ship.position);
}

void player_tick(invasion *game, lander_input input) {
    count_down(&game->player.safe);
    count_down(&game->player.flash);
    if (game->phase == LANDER_PHASE_CRASH)
        burn_out(game);
    else if (game->stage == STAGE_DEPARTURE)
        depart(game);
    else
        fly(game, input);
}
