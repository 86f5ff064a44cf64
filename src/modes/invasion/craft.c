#include "modes/invasion/craft.h"

#include "modes/invasion/bosses.h"
#include "modes/invasion/cargo.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/player.h"
#include "modes/invasion/report.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/shots.h"
#include "modes/invasion/tuning.h"
#include "modes/invasion/weapons.h"

enum { ABREAST = 3 * TILE / 2, DAZED_TICKS = 10, FLAME_PERIOD = 3 };
enum { VAULTING_SPEED = 7 * TILE / ONE_SECOND };

void craft_launch(invasion *game, defender *player) {
    vec3 place = ISLAND_MIDDLE;
    place.x += (2 * seat_of(game, player) + 1 - game->setup.seats) * ABREAST;
    place.y = game->land.pad_level - handling_in(game)->size.height;
    player->craft = modern_ship_at(place, 0U - QUARTER_TURN, true);
}

static fixed height_of(const invasion *game, const defender *player) {
    return ground_below(game, player->ship.position).y - player->ship.position.y;
}

static void glance(invasion *game, defender *player) {
    modern_ship_stagger(&player->craft, handling_in(game));
    report_ship(game, REPORT_BLOW, player, 0);
}

// Something that is in the way turns the ship aside, and so cannot be flown through.
static void bounce_off(invasion *game, defender *player, const enemy *foe) {
    vec3 way = vec_level(vec_sub(player->ship.position, foe->body.position));
    vec3 away = vec_level(vec_direction(way, vec_size(way)));
    fixed closing = vec_along(vec_sub(foe->body.velocity, player->ship.velocity), away);
    if (closing <= 0)
        return;
    player->ship.velocity = vec_limit(
        vec_add(player->ship.velocity, vec_portion(away, closing + closing / 2)), 2 * TILE);
    if (closing > handling_in(game)->scrape)
        glance(game, player);
}

// What is smaller than the ship gives way to it.
void craft_meet(invasion *game, defender *player, enemy *foe) {
    const invasion_tuning *tuning = tuning_of(game);
    fixed radius = traits_of(game, foe->kind)->radius;
    bool rams = player->craft.is_boosting && !enemy_is_armoured(game, foe);
    bool has_horn = has_gain(game, GAIN_HORN);
    fixed reach = radius + tuning->ship.radius +
                  (!rams      ? 0
                   : has_horn ? tuning->gains.horn_reach
                              : TILE / 2);
    if (!passes_within(vec_sub(foe->body.position, player->ship.position),
                       vec_sub(player->ship.velocity, foe->body.velocity), reach))
        return;
    if (rams && foe->dazed == 0) {
        foe->dazed = DAZED_TICKS;
        player->craft.charge = has_horn ? FULL_CHARGE : player->craft.charge;
        enemy_hurt(game, foe, tuning->ship.ramming_damage, true);
    } else if (foe->dazed == 0 && radius > tuning->ship.radius) {
        bounce_off(game, player, foe);
    }
}

// It vaults the houses, which it is there to save. A boosting ship is not slowed by a tree.
static void meet_scenery(invasion *game, defender *player) {
    vec3 foot;
    if (!modern_ship_meets_scenery(&player->craft, &game->relief, game->map, &foot))
        return;
    if (!villages_fell_tree(game, foot))
        player->ship.velocity.y = min32(player->ship.velocity.y, -VAULTING_SPEED);
    else if (!player->craft.is_boosting)
        glance(game, player);
}

// A blow that would wreck a bare ship is a hit on the shield.
static void step(invasion *game, defender *player, lander_input input, const surroundings *around) {
    switch (modern_ship_step(&player->craft, handling_in(game), input, around,
                             cargo_burden(game, player))) {
    case TOUCHES_DOWN: report_event(game, LANDER_EVENT_LANDING, player->ship.position); break;
    case GLANCES_OFF: report_ship(game, REPORT_BLOW, player, 0); break;
    case IS_WRECKED:
        glance(game, player);
        player_hurt(game, player, ENEMY_NONE,
                    vec_sub(player->ship.position, player->ship.velocity));
        break;
    case FLIES_ON: break;
    }
    meet_scenery(game, player);
    cargo_swing(game, player, around);
}

static void cure(invasion *game, defender *player) {
    const invasion_tuning *tuning = tuning_of(game);
    bool is_skimming = player->craft.is_skimming;
    if (player->craft.is_parked || height_of(game, player) > tuning->blight.torch_height)
        return;
    int32_t tiles = score_burn(
        game, player->ship.position,
        is_skimming ? tuning->blight.skimming_torch : tuning->blight.torch.base, is_skimming);
    if (!has_gain(game, GAIN_HARVEST))
        return;
    player->harvest = min32(player->harvest + tiles, tuning->gains.harvest_tiles);
    if (player->harvest == tuning->gains.harvest_tiles && player->shield < full_shield(game)) {
        player->harvest = 0;
        drops_supply(game, player, DROP_SHIELD);
        report_ship(game, REPORT_DROP_TAKEN, player, DROP_SHIELD);
    }
}

static void boost(invasion *game, defender *player, bool has_begun) {
    if (has_begun)
        report_ship(game, REPORT_BOOST, player, 0);
    if (has_begun && has_gain(game, GAIN_CLAP) && player->blast == 0) {
        player->craft.charge = max32(player->craft.charge - handling_in(game)->least_charge, 0);
        weapons_blast(game, player);
    }
    if (has_gain(game, GAIN_WAKE) && game->clock % FLAME_PERIOD == 0)
        shots_add(game, (projectile){SHOT_FLAME, player->ship.position,
                                     .life = tuning_of(game)->gains.flame_life, .target = NOBODY});
}

// While a boss dies, the ship draws off by itself and turns to watch.
static lander_input watching(const defender *player, const enemy *boss) {
    enum { NEAR = 17 * TILE, FAR = 25 * TILE, BELOW = 2 * TILE, FULL_TURN = QUARTER_TURN / 2 };
    const int32_t over = LANDER_STICK_CENTRE - 1;
    vec3 way = vec_level(vec_sub(boss->body.position, player->ship.position));
    int32_t error = (int32_t)(heading_of(way) - player->ship.heading);
    bool is_behind = magnitude(error) > QUARTER_TURN;
    int32_t turn = clamp32(error / (FULL_TURN / over), -over, over);
    int32_t lean = is_shorter(way, NEAR)               ? (is_behind ? over : -over)
                   : is_shorter(way, FAR) || is_behind ? 0
                                                       : over;
    bool draws_off = is_behind && is_shorter(way, NEAR / 2) && boss->task_ticks < ONE_SECOND;
    return (lander_input){(uint16_t)(LANDER_STICK_CENTRE + (draws_off ? 0 : turn)),
                          (uint16_t)(LANDER_STICK_CENTRE + lean),
                          player->ship.position.y - boss->body.position.y > BELOW &&
                                  !is_shorter(way, NEAR / 4)
                              ? LANDER_THRUST
                              : 0};
}

// A slow ship that pushes at a wall in the open climbs it, for in a battle the eyes are elsewhere.
static bool is_stalled(const invasion *game, const modern_ship *craft, const surroundings *around) {
    enum { CRAWL = 3 * TILE / ONE_SECOND };
    vec3 ahead = vec_add(craft->body.position, vec_heading(craft->body.heading, TILE));
    return craft->lean > ENTIRE / 2 && is_shorter(vec_level(craft->body.velocity), CRAWL) &&
           is_blocked(around, ahead, handling_in(game)->size) &&
           roof_over(around, craft->body.position, 0) == INT32_MIN;
}

// It backs out from under an eave.
static lander_input climbing(const invasion *game, modern_ship *craft, const surroundings *around,
                             lander_input input) {
    enum { BACKING = 5 * TILE / 2 / ONE_SECOND };
    if (is_blocked(around, vec_raise(craft->body.position, TILE / 2), handling_in(game)->size))
        craft->body.velocity = vec_heading(craft->body.heading, -BACKING);
    input.buttons = (uint8_t)((input.buttons & ~LANDER_HOVER) | LANDER_THRUST);
    return input;
}

// Not between waves, nor against a boss that no boulder can crack, nor if it has stopped to shoot
// and a boulder is no weapon on its line.
static bool has_use_for_boulder(const invasion *game, const defender *player) {
    const enemy *boss = boss_of(game);
    return boss ? boss_act_of(game, boss) == ACT_DIG_IN
                : game->stage == STAGE_BATTLE && (!player->in_reach || has_gain(game, GAIN_BALL));
}

// It has all but stopped over one, and has room aboard but no line to spare.
static bool waits_for_villager(const invasion *game, const defender *player) {
    const invasion_tuning *tuning = tuning_of(game);
    const cargo_item *villager = cargo_nearest(game, player->ship.position, LOAD_PERSON);
    return villager && !has_gain(game, GAIN_LINE) && player->aboard < tuning->cargo.most_aboard &&
           is_over(villager->load.position, player->ship.position, tuning->cargo.hook_reach) &&
           is_shorter(vec_level(player->ship.velocity), tuning->cargo.boulder_speed);
}

// A boulder that could only be in the way is let go.
static bool lets_go(const invasion *game, const defender *player, lander_input input) {
    return input.buttons & ~player->held & LANDER_WINCH || waits_for_villager(game, player) ||
           (boss_of(game) && !has_gain(game, GAIN_BALL) && !has_use_for_boulder(game, player));
}

static vec3 breeze_to_villager(const invasion *game, const defender *player, lander_input input) {
    const cargo_item *villager = cargo_nearest(game, player->ship.position, LOAD_PERSON);
    vec3 way;
    bool blows = villager && player->aboard < tuning_of(game)->cargo.most_aboard &&
                 !cargo_on_line(game, player, LOAD_PERSON) &&
                 load_draws(&villager->load, &player->ship, input, &way);
    return blows ? vec_portion(way, DRAWING_SPEED) : (vec3){0, 0, 0};
}

void craft_fly(invasion *game, defender *player, lander_input input) {
    const modern_ship *craft = &player->craft;
    const enemy *boss = enemies_routed_boss(game);
    bool was_boosting = craft->is_boosting;
    surroundings around;
    land_look_round(&around, game, player->ship.position, SHIP_REACH);
    around.wind = breeze_to_villager(game, player, input);
    if (boss)
        input = watching(player, boss);
    else if (is_stalled(game, craft, &around))
        input = climbing(game, &player->craft, &around, input);
    for (int i = 0; i < TICK_STEPS && player_flies(player); i++)
        step(game, player, input, &around);
    if (!player_flies(player))
        return;
    defender *friend = &game->players[1 - seat_of(game, player)];
    if (game->setup.seats > 1 && player_flies(friend) &&
        modern_ships_bump(&player->craft, &friend->craft, handling_in(game)))
        report_ship(game, REPORT_BLOW, player, 0);
    player->burn = modern_ship_burn(craft, input.buttons);
    cure(game, player);
    if (craft->is_boosting)
        boost(game, player, !was_boosting);
    cargo_work_winch(game, player, lets_go(game, player, input), has_use_for_boulder(game, player));
    if (player_is_docked(game, player)) {
        cargo_deliver(game, player);
        player_repair(game, player, craft->is_parked || game->stage != STAGE_BATTLE ? 2 : 1);
    }
}
