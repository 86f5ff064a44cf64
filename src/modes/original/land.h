// The land of 1987.
#ifndef LANDER_MODES_ORIGINAL_LAND_H
#define LANDER_MODES_ORIGINAL_LAND_H

#include "world/terrain.h"

enum {
    SEA_LEVEL = 5 * TILE + 5 * TILE / 16,
    PAD_LEVEL = 3 * TILE + 5 * TILE / 16,
    PAD_SIZE = 8 * TILE,
};

// It stands in a header so that the compiler can fold its numbers into each sum. Every file then
// has its own copy: compare terrains by value, not by address.
static const terrain ORIGINAL_TERRAIN = {
    .waves = {{.cycles_x = 1, .cycles_z = -2, .amplitude = TILE},
              {.cycles_x = 4, .cycles_z = 3, .amplitude = TILE},
              {.cycles_x = -5, .cycles_z = 3, .amplitude = TILE},
              {.cycles_x = 7, .cycles_z = 5, .amplitude = TILE},
              {.cycles_x = 5, .cycles_z = 11, .amplitude = TILE / 2},
              {.cycles_x = 10, .cycles_z = 7, .amplitude = TILE / 2}},
    .mean_level = 5 * TILE,
    .sea_level = SEA_LEVEL,
    .pad_level = PAD_LEVEL,
    .pad_size = PAD_SIZE,
};

static inline fixed original_altitude(fixed x, fixed z) {
    return terrain_altitude(&ORIGINAL_TERRAIN, x, z);
}

#endif
