// Invasion as a mode of the simulation.
#include <stdio.h>

#include "modes/invasion/blight.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/gates.h"
#include "modes/invasion/player.h"
#include "modes/invasion/state.h"
#include "modes/invasion/tuning.h"
#include "modes/simulation.h"

static const char *const DIFFICULTY_NAMES[DIFFICULTIES] = {"easy", "normal", "hard"};

const char *difficulty_name(difficulty_level difficulty) {
    return DIFFICULTY_NAMES[difficulty];
}

bool difficulty_named(slice name, difficulty_level *difficulty) {
    int found = slice_find(name, DIFFICULTY_NAMES, DIFFICULTIES);
    if (found >= 0)
        *difficulty = (difficulty_level)found;
    return found >= 0;
}

game_setup setup_invasion(lander_random seed, difficulty_level difficulty, int32_t island) {
    return (game_setup){MODE_INVASION, .rules = INVASION_RULES, .seats = 1, .seed = seed,
                        .invasion = {difficulty, island}};
}

static const setup_line LINES[] = {
    {"rules", offsetof(game_setup, rules), 1, INVASION_RULES, NULL},
    {"difficulty", offsetof(game_setup, invasion.difficulty), 0, DIFFICULTIES, DIFFICULTY_NAMES},
    {"island", offsetof(game_setup, invasion.island), 0, CAMPAIGN_ISLANDS, NULL},
};

static void start(simulation *sim, game_setup setup) {
    invasion_start(&sim->invasion, (invasion_setup){setup.seed, setup.invasion.difficulty,
                                                    setup.invasion.island, setup.rules});
    simulation_start_show(sim, setup.seed);
}

static game_setup setup_of(const simulation *sim, lander_random seed) {
    (void)seed;
    const invasion_setup *own = &sim->invasion.setup;
    game_setup setup = setup_invasion(own->seed, own->level, own->island);
    setup.rules = own->rules;
    return setup;
}

static void tick(simulation *sim, const lander_input *inputs) {
    invasion_tick(&sim->invasion, inputs[0]);
}

static lander_outcome outcome_of(const invasion *game) {
    if (game->is_won)
        return LANDER_WON;
    return game->phase == LANDER_PHASE_OVER ? LANDER_LOST : LANDER_UNFINISHED;
}

static simulation_status status_of(const simulation *sim) {
    const invasion *game = &sim->invasion;
    return (simulation_status){
        .outcome = outcome_of(game),
        .phase = game->phase,
        .clock = game->clock,
        .score = game->score,
        .lives = game->player.lives,
        .fuel = game->player.fuel,
        .gravity = game->gravity,
        .wave = game->wave,
        .ship = game->player.ship,
        .burn = (uint8_t)game->player.burn,
        .is_parked = player_is_parked(game),
        .terrain = &game->land,
        .map = game->map,
        .particles = game->particles,
        .events = game->events,
        .particle_count = game->particle_count,
        .event_count = game->event_count,
        .invasion = game,
    };
}

static void transfer_state(transfer *stream, simulation *sim) {
    invasion_transfer(stream, &sim->invasion);
}

static uint32_t checksum(const simulation *sim) {
    return invasion_checksum(&sim->invasion);
}

static int trace(char *out, size_t capacity, const simulation *sim) {
    static const char STAGE_NAMES[STAGE_KINDS][10] = {"arrival", "battle",    "tally",  "ending",
                                                      "gates",   "departure", "overrun"};
    const invasion *game = &sim->invasion;
    const defender *player = &game->player;
    return snprintf(out, capacity, "%d\t%d\t%d\t%d\t%d\t%d\t%d\t%s\t%d\t%d\t%08x\n",
                    (int)game->score, (int)player->fuel, (int)player->lives, (int)player->shield,
                    (int)player->missiles, (int)player->blasts, (int)game->wave,
                    STAGE_NAMES[game->stage], MAX_ENEMIES - (int)enemies_count(game, ENEMY_NONE),
                    (int)game->blighted_tiles, (unsigned)invasion_checksum(game));
}

static void add_status(const simulation *sim, lander_status *status) {
    status->shield = sim->invasion.player.shield;
    status->missiles = sim->invasion.player.missiles;
    status->blasts = sim->invasion.player.blasts;
    status->peril = blight_peril(&sim->invasion);
}

static lander_thing thing_of(const invasion *game, const enemy *foe) {
    static const lander_thing_kind KINDS[ENEMY_KINDS] = {
        [ENEMY_SOWER] = LANDER_THING_SOWER, [ENEMY_SPIRE] = LANDER_THING_SPIRE,
        [ENEMY_GUARD] = LANDER_THING_GUARD, [ENEMY_BOMBER] = LANDER_THING_BOMBER,
        [ENEMY_SWARM] = LANDER_THING_SWARM, [ENEMY_HUNTER] = LANDER_THING_HUNTER,
        [ENEMY_LEECH] = LANDER_THING_LEECH, [ENEMY_CARRIER] = LANDER_THING_CARRIER,
        [ENEMY_BOMB] = LANDER_THING_BOMB,   [ENEMY_POD] = LANDER_THING_POD,
    };
    bool is_locked = enemy_slot(game, foe) == game->player.lock;
    return (lander_thing){
        .kind = KINDS[foe->kind],
        .position = foe->body.position,
        .velocity = foe->body.velocity,
        .radius = traits_of(game, foe->kind)->radius,
        .is_attacking = enemy_threatens(foe),
        .is_armoured = enemy_is_armoured(game, foe),
        .is_locked = is_locked,
        .is_in_reach = is_locked && game->player.in_reach,
    };
}

static void add_things(const simulation *sim, thing_list *list) {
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
    for (const supply_drop *drop = game->drops; drop < game->drops + MAX_DROPS; drop++)
        if (drop->life > 0)
            thing_list_add(list, (lander_thing){LANDER_THING_DROP, drop->position,
                                                .velocity = drop->velocity});
}

static bool has_blight(const simulation *sim, vec3 place) {
    return is_blighted(soil_at(&sim->invasion, place));
}

const mode_rules INVASION_MODE = {
    .name = "invasion",
    .lines = LINES,
    .line_count = sizeof LINES / sizeof *LINES,
    .defaults = {MODE_INVASION, .rules = 1, .seats = 1, .invasion.difficulty = DIFFICULTY_NORMAL},
    .buttons = BUTTONS_1987 | LANDER_MISSILE | LANDER_BLAST,
    .start = start,
    .setup = setup_of,
    .tick = tick,
    .status = status_of,
    .transfer = transfer_state,
    .checksum = checksum,
    .trace_header = "score\tfuel\tlives\tshield\tmissiles\tblasts\twave\tstage\tenemies\t"
                    "blighted\tchecksum\n",
    .trace = trace,
    .add_status = add_status,
    .add_things = add_things,
    .is_blighted = has_blight,
};
