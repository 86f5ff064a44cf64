#include "modes/simulation.h"

#include <lander/replay.h>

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

// At rest, the ship gains one tick of gravity between one landing and the next.
static bool is_parked(const lander_game *game) {
    vec3 position = game->ship.position;
    vec3 velocity = game->ship.velocity;
    return game->phase == LANDER_PHASE_FLY && position.y == SHIP_ON_PAD &&
           terrain_is_pad(position.x, position.z) && velocity.x == 0 && velocity.z == 0 &&
           velocity.y >= 0 && velocity.y <= game->gravity;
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
        .is_parked = is_parked(game),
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
