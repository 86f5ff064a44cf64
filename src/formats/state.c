#include "formats/state.h"

#include <string.h>

#include "modes/challenge/state.h"
#include "modes/invasion/state.h"
#include "modes/invasion/tuning.h"

// A new mode goes at the end.
static const int32_t MODES[] = {MODE_ORIGINAL, MODE_CHALLENGE, MODE_INVASION};

static void transfer_show(transfer *stream, presentation *show, int32_t enemy_kinds) {
    chase_transfer(stream, &show->camera);
    aftermath_transfer(stream, &show->damage);
    TRANSFER_WITHIN(stream, show->flame, 0, FULL_FLAME);
    TRANSFER_ANY(stream, show->weather);
    chronicle_transfer(stream, &show->recent, enemy_kinds);
}

static void transfer_simulation(transfer *stream, simulation *sim) {
    TRANSFER_CHOICE(stream, simulation_mode, sim->mode, MODES);
    switch (sim->mode) {
    case MODE_ORIGINAL: original_transfer(stream, &sim->original.game, &sim->original.scene); break;
    case MODE_CHALLENGE:
        original_transfer(stream, &sim->original.game, &sim->original.scene);
        challenge_transfer(stream, &sim->course, &sim->progress);
        break;
    case MODE_INVASION: invasion_transfer(stream, &sim->invasion); break;
    }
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
