// The 1987 rules as a mode of the simulation.
#include "modes/original/ship.h"
#include "modes/original/state.h"
#include "modes/simulation.h"

game_setup setup_original(lander_start start) {
    return (game_setup){MODE_ORIGINAL, .rules = 1, .seats = 1, .seed = start.seed,
                        .score = start.score};
}

static void start(simulation *sim, game_setup setup) {
    lander_game_start(&sim->original.game, &sim->original.scene, setup_start(setup));
    simulation_start_show(sim, setup.seed);
}

static game_setup setup_of(const simulation *sim, lander_random seed) {
    return setup_original((lander_start){seed, sim->original.game.start_score});
}

static void tick(simulation *sim, const lander_input *inputs) {
    lander_game_tick(&sim->original.game, &sim->original.scene, inputs[0]);
}

static simulation_status status_of(const simulation *sim) {
    const lander_game *game = &sim->original.game;
    const lander_scene *scene = &sim->original.scene;
    return (simulation_status){
        .outcome = game->phase == LANDER_PHASE_OVER ? LANDER_LOST : LANDER_UNFINISHED,
        .phase = game->phase,
        .clock = game->clock,
        .score = game->score,
        .lives = game->lives,
        .fuel = game->fuel,
        .gravity = game->gravity,
        .ship = game->ship,
        .burn = scene->burn,
        .is_parked = game->phase == LANDER_PHASE_FLY &&
                     ship_is_parked(&game->ship, &ORIGINAL_TERRAIN, game->gravity),
        .terrain = &ORIGINAL_TERRAIN,
        .map = game->map,
        .particles = game->particles,
        .events = scene->events,
        .particle_count = game->particle_count,
        .event_count = scene->event_count,
        .classic_game = game,
        .classic_scene = scene,
    };
}

static void transfer_state(transfer *stream, simulation *sim) {
    original_transfer(stream, &sim->original.game, &sim->original.scene);
}

static uint32_t checksum(const simulation *sim) {
    return lander_game_checksum(&sim->original.game);
}

const mode_rules ORIGINAL_MODE = {
    .name = "original",
    .buttons = BUTTONS_1987,
    .start = start,
    .setup = setup_of,
    .tick = tick,
    .status = status_of,
    .transfer = transfer_state,
    .checksum = checksum,
};
