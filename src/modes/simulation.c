#include "modes/simulation.h"

#include "modes/original/ship.h"

void simulation_start(simulation *sim, lander_start start) {
    sim->mode = MODE_ORIGINAL;
    lander_game_start(&sim->original.game, &sim->original.scene, start);
}

void simulation_tick(simulation *sim, lander_input input) {
    switch (sim->mode) {
    case MODE_ORIGINAL: lander_game_tick(&sim->original.game, &sim->original.scene, input); break;
    }
}

simulation_status simulation_status_of(const simulation *sim) {
    const lander_game *game = &sim->original.game;
    const lander_scene *scene = &sim->original.scene;
    return (simulation_status){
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
    };
}

uint32_t simulation_checksum(const simulation *sim) {
    return lander_game_checksum(&sim->original.game);
}

int status_count_events(const simulation_status *status, lander_event_kind kind) {
    int count = 0;
    for (uint32_t i = 0; i < status->event_count; i++)
        count += status->events[i].kind == kind;
    return count;
}
