// Invasion's row of MODE_RULES.
#include <stdio.h>

#include "modes/invasion/bosses.h"
#include "modes/invasion/cargo.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/gates.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/player.h"
#include "modes/invasion/seats.h"
#include "modes/invasion/shots.h"
#include "modes/invasion/show.h"
#include "modes/invasion/tuning.h"
#include "modes/simulation.h"

game_setup setup_invasion(lander_random seed, difficulty_level difficulty, int32_t island) {
    return (game_setup){
        MODE_INVASION, INVASION_RULES, SHIP_MODERN, 1, seed, .invasion = {difficulty, island, 0}};
}

game_setup setup_with_rules(game_setup setup, int32_t rules) {
    setup.rules = rules;
    setup.ship = rules > 1 ? SHIP_MODERN : SHIP_1987;
    return setup;
}

// The seed holds the day, so that a replay needs no more to be known as a daily run.
game_setup setup_daily_run(int32_t day) {
    lander_random mixed = random_stream((lander_random){(uint32_t)day, 0}, 0);
    return setup_invasion((lander_random){mixed.a | 1, (uint32_t)day}, DIFFICULTY_NORMAL, 0);
}

bool setup_is_daily_run(game_setup setup) {
    game_setup daily = setup_daily_run((int32_t)setup.seed.b);
    return setup.mode == MODE_INVASION && setup.ship == SHIP_MODERN &&
           setup.seed.a == daily.seed.a && setup.invasion.difficulty == DIFFICULTY_NORMAL &&
           setup.invasion.island == 0;
}

static game_setup settle(game_setup setup) {
    setup.invasion.gains = setup.rules > 1 ? setup.invasion.gains : 0;
    return setup_with_rules(setup, setup.rules);
}

static const setup_line INVASION_LINES[] = {
    {"rules", offsetof(game_setup, rules), 1, INVASION_RULES, NULL, NULL},

    {"difficulty", offsetof(game_setup, invasion.difficulty), 0, DIFFICULTIES, DIFFICULTY_NAMES,
     "easy, normal or hard"},
    {"island", offsetof(game_setup, invasion.island), 0, CAMPAIGN_ISLANDS, NULL, NULL},
    {"gains", offsetof(game_setup, invasion.gains), 1, EVERY_GAIN, NULL, NULL},
};

static void start_invasion(simulation *sim, game_setup setup) {
    invasion_start(&sim->invasion,
                   (invasion_setup){setup.seed, setup.invasion.difficulty, setup.invasion.island,
                                    setup.rules, setup.seats, setup.invasion.gains});
}

static game_setup setup_of_invasion(const simulation *sim) {
    const invasion_setup *own = &sim->invasion.setup;
    game_setup setup = setup_invasion(own->seed, own->level, own->island);
    setup.seats = own->seats;
    setup.invasion.gains = own->gains;
    return setup_with_rules(setup, own->rules);
}

static void tick_invasion(simulation *sim, const lander_input *inputs) {
    invasion_tick(&sim->invasion, inputs);
}

static lander_outcome outcome_of(const invasion *game) {
    if (game->is_won)
        return LANDER_WON;
    return invasion_is_over(game) ? LANDER_LOST : LANDER_UNFINISHED;
}

static simulation_status status_of_invasion(const simulation *sim) {
    const invasion *game = &sim->invasion;
    const enemy *lock = locked_enemy(game, game->players);
    bool is_pair = game->setup.seats > 1;
    return (simulation_status){
        .outcome = outcome_of(game),
        .phase = game->players[0].phase,
        .clock = game->clock,
        .score = game->score,
        .lives = game->lives,
        .fuel = game->players[0].fuel,
        .gravity = game->gravity,
        .wave = game->wave,
        .ship = game->players[0].ship,
        .burn = (uint8_t)game->players[0].burn,
        .is_parked = player_is_parked(game, game->players),
        .terrain = &game->land,
        .relief = is_modern(game) ? &game->relief : NULL,
        .map = game->map,
        .particles = game->particles,
        .events = game->events,
        .particle_count = game->particle_count,
        .event_count = game->event_count,
        .craft = is_modern(game) ? &game->players[0].craft : NULL,
        .blocks = is_modern(game) ? &game->blocks : NULL,
        .friend = is_pair ? &game->players[1].craft : NULL,
        .friend_flies = is_pair && player_flies(&game->players[1]),
        .friend_waits = is_pair && player_awaits_rescue(game, &game->players[1]),
        .target = lock ? &lock->body : NULL,
        .invasion = game,
    };
}

static void turn_invasion(simulation *sim) {
    seats_turn(&sim->invasion);
}

static void transfer_invasion(transfer *stream, simulation *sim) {
    invasion_transfer(stream, &sim->invasion);
}

static uint32_t checksum_invasion(const simulation *sim) {
    return invasion_checksum(&sim->invasion);
}

static void remember_invasion(simulation *sim, const simulation_status *before,
                              const simulation_status *after) {
    (void)before;
    invasion_remember(after->invasion, &sim->visuals.recent, &sim->visuals.damage);
    invasion_advise(&sim->invasion);
}

static bool is_by_cargo(const invasion *game, load_kind kind) {
    const lander_ship *ship = &game->players[0].ship;
    const cargo_item *item = cargo_nearest(game, ship->position, kind);
    return item && game->stage == STAGE_BATTLE && !enemies_routed_boss(game) &&
           (kind == LOAD_PERSON || game->players[0].lock == NOBODY) &&
           is_over(item->load.position, ship->position, 11 * TILE) &&
           is_shorter(ship->velocity, SPEED(10));
}

static bool is_close_to_fall(const invasion *game) {
    const enemy *boss = enemies_routed_boss(game);
    return boss && is_over(boss->body.position, game->players[0].ship.position, 14 * TILE);
}

static boom_wish boom_of_invasion(const simulation *sim) {
    const invasion *game = &sim->invasion;
    const defender *player = game->players;
    return (boom_wish){
        cargo_on_line(game, player, LOAD_BOULDER) || cargo_on_line(game, player, LOAD_PERSON),
        .looks_down = is_by_cargo(game, LOAD_PERSON) || is_by_cargo(game, LOAD_BOULDER),
        .lingers = is_close_to_fall(game)};
}

static vec3 focus_of_invasion(const simulation *sim, angle ahead) {
    return invasion_focus(&sim->invasion, ahead);
}

static int32_t count_enemy_kinds(const simulation *sim) {
    return tuning_of(&sim->invasion)->kinds;
}

static int trace_invasion(char *out, size_t capacity, const simulation *sim) {
    static const char STAGE_NAMES[STAGE_KINDS][10] = {"arrival", "battle",    "tally",  "ending",
                                                      "gates",   "departure", "overrun"};
    const invasion *game = &sim->invasion;
    const defender *player = &game->players[0];
    return snprintf(out, capacity, "%d\t%d\t%d\t%d\t%d\t%d\t%d\t%s\t%d\t%d\t%08x\n",
                    (int)game->score, (int)player->fuel, (int)game->lives, (int)player->shield,
                    (int)player->missiles, (int)player->blasts, (int)game->wave,
                    STAGE_NAMES[game->stage], MAX_ENEMIES - (int)enemies_count(game, ENEMY_NONE),
                    (int)game->blighted_tiles, (unsigned)invasion_checksum(game));
}

static void add_invasion_status(const simulation *sim, lander_status *status) {
    status->shield = sim->invasion.players[0].shield;
    status->missiles = sim->invasion.players[0].missiles;
    status->blasts = sim->invasion.players[0].blasts;
    status->peril = blight_peril(&sim->invasion);
    status->aboard = sim->invasion.players[0].aboard;
    status->has_load = cargo_on_line(&sim->invasion, sim->invasion.players, LOAD_BOULDER) != NULL;
}

static lander_thing thing_of(const invasion *game, const enemy *foe) {
    static const lander_thing_kind KINDS[ENEMY_KINDS] = {
        [ENEMY_SOWER] = LANDER_THING_SOWER,         [ENEMY_SPIRE] = LANDER_THING_SPIRE,
        [ENEMY_GUARD] = LANDER_THING_GUARD,         [ENEMY_BOMBER] = LANDER_THING_BOMBER,
        [ENEMY_SWARM] = LANDER_THING_SWARM,         [ENEMY_HUNTER] = LANDER_THING_HUNTER,
        [ENEMY_LEECH] = LANDER_THING_LEECH,         [ENEMY_CARRIER] = LANDER_THING_CARRIER,
        [ENEMY_BOMB] = LANDER_THING_BOMB,           [ENEMY_POD] = LANDER_THING_POD,
        [ENEMY_SNATCHER] = LANDER_THING_SNATCHER,   [ENEMY_STRIDER] = LANDER_THING_STRIDER,
        [ENEMY_SERPENT] = LANDER_THING_SERPENT,     [ENEMY_BASTION] = LANDER_THING_BASTION,
        [ENEMY_SOVEREIGN] = LANDER_THING_SOVEREIGN, [ENEMY_COIL] = LANDER_THING_COIL,
    };
    bool is_locked = enemy_slot(game, foe) == game->players[0].lock;
    return (lander_thing){
        .kind = KINDS[foe->kind],
        .position = foe->body.position,
        .velocity = foe->body.velocity,
        .radius = traits_of(game, foe->kind)->radius,
        .hull = foe->hull,
        .is_attacking = enemy_threatens(foe),
        .is_armoured = enemy_is_armoured(game, foe),
        .is_locked = is_locked,
        .is_in_reach = is_locked && game->players[0].in_reach,
    };
}

static void add_invasion_things(const simulation *sim, thing_list *list) {
    const invasion *game = &sim->invasion;
    for (int i = 0; i < GAIN_GATES && game->stage == STAGE_GATES; i++)
        thing_list_add(list, (lander_thing){LANDER_THING_GOAL, game->gates[i].position,
                                            .radius = GAIN_GATE_RADIUS});
    FOR_EACH_ENEMY (const enemy, foe, game)
        thing_list_add(list, thing_of(game, foe));
    for (const projectile *shot = game->shots; shot < game->shots + game->shot_count; shot++)
        if (shot->kind == SHOT_BOLT)
            thing_list_add(list, (lander_thing){LANDER_THING_BOLT, shot->position,
                                                .velocity = shot->velocity});
        else if (shot->kind == SHOT_TREMOR)
            thing_list_add(list, (lander_thing){LANDER_THING_TREMOR, shot->position,
                                                .radius = tremor_radius(game, shot)});
    FOR_EACH_CARGO (const cargo_item, item, game)
        thing_list_add(list, (lander_thing){item->load.kind == LOAD_PERSON ? LANDER_THING_VILLAGER
                                                                           : LANDER_THING_LOAD,
                                            item->load.position, item->load.velocity,
                                            .radius = LOAD_RADIUS});

    for (const supply_drop *drop = game->drops; drop < game->drops + MAX_DROPS; drop++)
        if (drop->life > 0)
            thing_list_add(list, (lander_thing){LANDER_THING_DROP, drop->position,
                                                .velocity = drop->velocity});
}

static bool has_blight(const simulation *sim, vec3 place) {
    return is_blighted(soil_at(&sim->invasion, place));
}

const mode_rules INVASION_ROW = {
    .name = "invasion",
    .lines = INVASION_LINES,
    .line_count = sizeof INVASION_LINES / sizeof *INVASION_LINES,
    .defaults = {MODE_INVASION, .rules = 1, .seats = 1, .invasion.difficulty = DIFFICULTY_NORMAL},
    .settle = settle,
    .buttons = BUTTONS_1987 | LANDER_MISSILE | LANDER_BLAST,
    .start = start_invasion,
    .setup = setup_of_invasion,
    .tick = tick_invasion,
    .turn_seats = turn_invasion,
    .status = status_of_invasion,
    .transfer = transfer_invasion,
    .checksum = checksum_invasion,
    .enemy_kinds = count_enemy_kinds,
    .remember = remember_invasion,
    .focus = focus_of_invasion,
    .boom = boom_of_invasion,
    .trace_header = "score\tfuel\tlives\tshield\tmissiles\tblasts\twave\tstage\tenemies\t"
                    "blighted\tchecksum\n",
    .trace = trace_invasion,
    .add_status = add_invasion_status,
    .add_things = add_invasion_things,
    .is_blighted = has_blight,
};
