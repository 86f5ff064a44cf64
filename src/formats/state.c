#include "formats/state.h"

#include <string.h>

#include "modes/invasion/tuning.h"

static void transfer_show(transfer *stream, presentation *show, int32_t enemy_kinds) {
    chase_transfer(stream, &show->camera);
    aftermath_transfer(stream, &show->damage);
    TRANSFER_WITHIN(stream, show->flame, 0, FULL_FLAME);
    TRANSFER_ANY(stream, show->weather);
    recent_transfer(stream, &show->recent, enemy_kinds);
}

static void transfer_simulation(transfer *stream, simulation *sim) {
    TRANSFER_NARROW(stream, game_mode, sim->mode, 0, MODE_COUNT - 1);
    MODE_RULES[sim->mode]->transfer(stream, sim);
    transfer_show(stream, &sim->show,
                  sim->mode == MODE_INVASION ? tuning_of(&sim->invasion)->kinds : 0);
    transfer_padding(stream, SIMULATION_BYTES - stream->offset);
}

void simulation_write(uint8_t *bytes, const simulation *sim) {
    transfer stream = {0};
    stream.output = bytes;
    transfer_simulation(&stream, (simulation *)sim);
}

bool simulation_read(simulation *sim, const uint8_t *bytes) {
    transfer stream = {.input = bytes};
    memset(sim, 0, sizeof *sim);
    transfer_simulation(&stream, sim);
    return !stream.out_of_range;
}

bool simulation_read_v1(simulation *sim, const uint8_t *bytes) {
    transfer stream = {.input = bytes};
    memset(sim, 0, sizeof *sim);
    sim->mode = MODE_ORIGINAL;
    original_transfer(&stream, &sim->original.game, &sim->original.scene);
    simulation_start_show(sim, lander_original_start().seed);
    return !stream.out_of_range;
}
