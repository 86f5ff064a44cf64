// <lander/simulation.h>. It lies in this layer because it reads challenges and writes replays.
#include <lander/simulation.h>

#include "formats/challenge_text.h"
#include "formats/replay_text.h"
#include "modes/simulation.h"

struct lander_simulation {
    simulation inner;
};

size_t lander_simulation_size(void) {
    return sizeof(lander_simulation);
}

lander_simulation *lander_simulation_start_flight(void *memory, lander_start start) {
    simulation_start(memory, setup_original(start));
    return memory;
}

static game_setup setup_from(lander_invasion start) {
    difficulty_level difficulty = start.difficulty == LANDER_EASY   ? DIFFICULTY_EASY
                                  : start.difficulty == LANDER_HARD ? DIFFICULTY_HARD
                                                                    : DIFFICULTY_NORMAL;
    game_setup setup = setup_invasion(start.seed, difficulty,
                                      clamp32(start.islands_skipped, 0, CAMPAIGN_ISLANDS - 1));
    setup.rules = 1;
    return setup;
}

lander_simulation *lander_simulation_start_invasion(void *memory, lander_invasion start) {
    simulation_start(memory, setup_from(start));
    return memory;
}

lander_simulation *lander_simulation_start_challenge(void *memory, const char *text, size_t size,
                                                     lander_error *error) {
    challenge course;
    if (!challenge_read(&course, text, size, error))
        return NULL;
    simulation_start(memory, setup_challenge(&course));
    return memory;
}

void lander_simulation_tick(lander_simulation *sim, lander_input input) {
    simulation_tick(&sim->inner, input);
}

lander_status lander_simulation_status(const lander_simulation *sim) {
    simulation_status now = simulation_status_of(&sim->inner);
    lander_status status = {.outcome = now.outcome,
                            .phase = now.phase,
                            .clock = now.clock,
                            .score = now.score,
                            .lives = now.lives,
                            .fuel = now.fuel,
                            .gravity = now.gravity,
                            .ship = now.ship,
                            .is_parked = now.is_parked,
                            .wave = now.wave};
    if (MODE_RULES[sim->inner.mode]->add_status)
        MODE_RULES[sim->inner.mode]->add_status(&sim->inner, &status);
    return status;
}

uint32_t lander_simulation_checksum(const lander_simulation *sim) {
    return simulation_checksum(&sim->inner);
}

size_t lander_simulation_things(const lander_simulation *sim, lander_thing *things,
                                size_t capacity) {
    simulation_status now = simulation_status_of(&sim->inner);
    thing_list found = {things, capacity, 0};
    if (MODE_RULES[sim->inner.mode]->add_things)
        MODE_RULES[sim->inner.mode]->add_things(&sim->inner, &found);
    for (const lander_particle *each = now.particles; each < now.particles + now.particle_count;
         each++)
        if (each->kind == LANDER_PARTICLE_ROCK)
            thing_list_add(&found, (lander_thing){LANDER_THING_ROCK, each->position, each->velocity,
                                                  .radius = TILE});
    return found.count;
}

lander_ground lander_simulation_ground(const lander_simulation *sim, int32_t x, int32_t z) {
    simulation_status now = simulation_status_of(&sim->inner);
    vec3 place = {x, 0, z};
    return (lander_ground){status_altitude(&now, place), scenery_shape(now.map[scenery_cell(x, z)]),
                           MODE_RULES[sim->inner.mode]->is_blighted &&
                               MODE_RULES[sim->inner.mode]->is_blighted(&sim->inner, place)};
}

size_t lander_invasion_write_info(char out[LANDER_LINE_SIZE], lander_invasion start) {
    return replay_write_head(out, setup_from(start),
                             (play_terms){.speed = LANDER_TICKS_PER_SECOND});
}

size_t lander_invasion_write_input(char out[LANDER_LINE_SIZE], lander_input input, uint32_t ticks) {
    return replay_write_input(out, input, ticks, MODE_INVASION);
}
