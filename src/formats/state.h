// A simulation as bytes that mean the same on every platform: its mode, that mode's state, what
// the picture remembers, and zeros.
#ifndef LANDER_FORMATS_STATE_H
#define LANDER_FORMATS_STATE_H

#include "modes/original/state.h"
#include "modes/simulation.h"

enum {
    SIMULATION_BYTES = 256 * 1024, // with room to spare, so that a new mode moves nothing
    SIMULATION_V1_BYTES = ORIGINAL_BYTES,
};

void simulation_write(uint8_t *bytes, const simulation *sim);

// False if any value is one that no game can reach. `sim` is overwritten even then.
bool simulation_read(simulation *sim, const uint8_t *bytes);

// The same for the bytes in a version 1 snapshot, which are a 1987 game with no mode before it.
bool simulation_read_v1(simulation *sim, const uint8_t *bytes);

#endif
