#include "modes/invasion/flight.h"

#include "modes/invasion/craft.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/player.h"
#include "modes/invasion/report.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/sparks.h"
#include "modes/invasion/tuning.h"
#include "world/ship.h"

enum {
    HULL_CLEARANCE = 3 * TILE,    // above this, no slope or cliff can reach the hull
    REAL_FLIGHT = 3 * ONE_SECOND, // a shorter hop is not a landing
    HIGHEST = -100 * TILE,        // a ship that coasted much higher would wrap round into the sea
    DEPARTURE_LIFT = TILE / 32,
};

void player_launch(invasion *game, defender *player) {
    player->phase = LANDER_PHASE_FLY;
    if (is_modern(game))
        craft_launch(game, player);
    else
        player->ship = ship_on_pad(&game->land);
    player->fuel = LANDER_FULL_TANK;
    player->shield = full_shield(game);
    if (!is_modern(game) || game->stage == STAGE_ARRIVAL) // a wreck must not be a way to reload
        player->missiles = full_rack(game);
    player->safe = tuning_of(game)->ship.new_safe;
    player->lock = NOBODY;
    player->burn = player->in_reach = player->airborne = player->landed_gently =
        player->is_waiting = player->is_launching = 0;
    report_event(game, LANDER_EVENT_NEW_LIFE, player->ship.position);
}

static void touch_down(invasion *game, defender *player, uint32_t speed) {
    report_event(game, LANDER_EVENT_LANDING, player->ship.position);
    if (player->airborne >= REAL_FLIGHT) {
        count_up(&game->statistics.landings, 1);
        player->service = 0;
        player->landed_gently = speed < (uint32_t)tuning_of(game)->ship.gentle_speed;
        if (player->landed_gently)
            report_ship(game, REPORT_GENTLE_LANDING, player, score_landing(game));
    }
    player->airborne = 0;
}

// The crew works twice as fast after a gentle landing.
static void service(invasion *game, defender *player) {
    int32_t effort = player->landed_gently ? 2 : 1;
    if (player->fuel < LANDER_FULL_TANK && game->clock % 2 == 0)
        report_event(game, LANDER_EVENT_REFUEL, player->ship.position);
    player->fuel = min32(player->fuel + effort * tuning_of(game)->ship.refuel, LANDER_FULL_TANK);
    player_repair(game, player, effort);
}

static bool hull_touches_ground(const invasion *game, const defender *player,
                                const lander_orientation *orientation) {
    vec3 middle = player->ship.position;
    if (middle.y < ground_below(game, middle).y - HULL_CLEARANCE)
        return false;
    for (int i = 0; i < SHIP_HULL_POINTS; i++) {
        vec3 corner = vec_add(middle, orientation_turn(orientation, SHIP_HULL[i]));
        if (corner.y >= ground_below(game, corner).y)
            return true;
    }
    return false;
}

// A new ship may find the stick still pushed right over, so for a while the pad cannot wreck it.
static bool is_cradled(const invasion *game, const defender *player) {
    vec3 position = player->ship.position;
    return player->safe > tuning_of(game)->ship.hit_safe &&
           terrain_is_pad(&game->land, position.x, position.z);
}

// A tree or a house gives way, and costs a hit.
static void meet_scenery(invasion *game, defender *player) {
    vec3 middle = player->ship.position;
    vec3 ground = ground_below(game, middle);
    if (!scenery_is_standing(game->map[scenery_cell(middle.x, middle.z)]) ||
        !scenery_reaches(middle.y, ground.y - SHIP_LEGS))
        return;
    villages_ruin(game, middle);
    villages_fell_tree(game, middle);
    player_hurt(game, player, ENEMY_NONE, ground);
}

// Returns false if the ship crashes.
static bool meet_ground(invasion *game, defender *player, const lander_orientation *orientation) {
    lander_ship *ship = &player->ship;
    if (is_cradled(game, player) && ship->position.y > game->land.pad_level - SHIP_LEGS)
        ship->velocity = (vec3){0, 0, 0};
    uint32_t speed = ship_speed(ship);
    ship_fate fate = ship_meet_ground(ship, &game->land, game->map);
    if (fate == SHIP_LANDS)
        touch_down(game, player, speed);
    return fate != SHIP_CRASHES &&
           (is_cradled(game, player) || !hull_touches_ground(game, player, orientation));
}

// Fuel burns only in battle, so that nobody is stranded while they choose a gate.
static void fly(invasion *game, defender *player, lander_input input) {
    bool is_battle = game->stage == STAGE_BATTLE;
    player->burn = ship_burn(&player->ship, input, is_battle ? player->fuel : 1) & ~LANDER_FIRE;
    stick_steer(&player->ship, input);
    lander_orientation orientation = orientation_from(player->ship.pitch, player->ship.heading);
    ship_move(&player->ship, orientation.belly, (uint8_t)player->burn, game->gravity);
    if (player->ship.position.y < HIGHEST)
        player->ship.velocity.y = max32(player->ship.velocity.y, 0);
    count_up(&player->airborne, 1);
    meet_scenery(game, player);
    if (player->phase == LANDER_PHASE_FLY && !meet_ground(game, player, &orientation))
        player_crash(game, player);
    if (player->phase != LANDER_PHASE_FLY)
        return;
    if (is_battle)
        player->fuel = max32(player->fuel - player->burn, 0);
    if (player_is_parked(game, player))
        service(game, player);
    sparks_blow_exhaust(game, player, orientation.belly);
}

static void depart(invasion *game, defender *player) {
    lander_ship *ship = &player->ship;
    player->burn = LANDER_THRUST;
    ship->pitch = (angle)((int32_t)ship->pitch / 2);
    ship->velocity = vec_sub(ship->velocity, vec_shrink(ship->velocity, 3));
    ship->velocity.y = min32(ship->velocity.y, 0) - DEPARTURE_LIFT * (1 + game->stage_ticks / 8);
    ship->position = vec_add(ship->position, ship->velocity);
    if (!is_modern(game))
        sparks_blow_exhaust(game, player, orientation_from(ship->pitch, ship->heading).belly);
}

static int32_t ships_in_use(const invasion *game) {
    int32_t count = 0;
    FOR_EACH_PLAYER (const defender, player, game)
        count += !player->is_waiting;
    return count;
}

// The friend hooks the wreck as it would a load, and it flies on from there, mended.
static bool is_rescued(invasion *game, defender *player) {
    const invasion_tuning *tuning = tuning_of(game);
    lander_ship wreck = player->ship;
    if (!player_awaits_rescue(game, player) || player->crash_ticks < ONE_SECOND)
        return false;
    const lander_ship *friend = &game->players[1 - seat_of(game, player)].ship;
    if (!is_over(friend->position, wreck.position, tuning->cargo.hook_reach + TILE) ||
        !is_shorter(friend->velocity, tuning->cargo.hook_speed))
        return false;
    game->lives = min32(game->lives + player->is_waiting, tuning->score.most_lives);
    player->phase = LANDER_PHASE_FLY;
    player->craft = modern_ship_at(wreck.position, wreck.heading, false);
    player->safe = tuning->ship.new_safe;
    player->shield = full_shield(game);
    player->is_waiting = false;
    player->was_rescued = true;
    report_event(game, LANDER_EVENT_NEW_LIFE, wreck.position);
    report_ship(game, REPORT_ABOARD, player, 0);
    return true;
}

// It comes with an empty rack.
static void lend_ship(invasion *game, defender *player) {
    game->lives++;
    game->score -= game->score / LOAN_SHARE;
    player_launch(game, player);
    player->missiles = 0;
}

// One who could be rescued takes a spare ship only after a while, or by asking to climb.
static void burn_out(invasion *game, defender *player, lander_input input) {
    if (is_rescued(game, player))
        return;
    if (player->is_waiting) {
        count_up(&player->crash_ticks, 1);
    } else {
        bool has_hope = player_awaits_rescue(game, player) && !(input.buttons & LANDER_THRUST);
        if (++player->crash_ticks < (has_hope ? LONGEST_HOPE : tuning_of(game)->ship.crash_ticks) ||
            enemies_routed_boss(game))
            return;
        count_down(&game->lives);
        player->is_waiting = true;
    }
    if (game->lives == 0)
        players_end_game(game);
    else if (game->lives > ships_in_use(game))
        player_launch(game, player);
    else if (player_awaits_loan(game, player) && player->crash_ticks >= LOAN_TICKS)
        lend_ship(game, player);
}

void player_tick(invasion *game, defender *player, lander_input input) {
    count_down(&player->safe);
    count_down(&player->flash);
    if (player->phase == LANDER_PHASE_CRASH)
        burn_out(game, player, input);
    else if (player_flies(player) && game->stage == STAGE_DEPARTURE)
        depart(game, player);
    else if (player_flies(player))
        (is_modern(game) ? craft_fly : fly)(game, player, input);
}
