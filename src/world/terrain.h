// The land is no more than six sine waves added up, flooded to sea level and flattened for the
// pad. Altitudes are y values, so larger is lower.
#ifndef LANDER_WORLD_TERRAIN_H
#define LANDER_WORLD_TERRAIN_H

#include "maths/angle.h"

enum {
    SEA_LEVEL = 5 * TILE + 5 * TILE / 16,
    PAD_LEVEL = 3 * TILE + 5 * TILE / 16,
    PAD_SIZE = 8 * TILE, // from the origin, along x and z
};

static inline bool terrain_is_pad(fixed x, fixed z) {
    return within(x, PAD_SIZE) && within(z, PAD_SIZE);
}

// The altitude with the sea drained.
static inline fixed terrain_bed(fixed x, fixed z) {
    if (terrain_is_pad(x, z))
        return PAD_LEVEL;
    // As angles, one lap of the world is one turn, so the waves meet themselves at the seam.
    angle u = (angle)x;
    angle v = (angle)z;
    fixed long_waves = (sine(u - 2 * v) >> 7) + (sine(4 * u + 3 * v) >> 7) +
                       (sine(3 * v - 5 * u) >> 7) + (sine(7 * u + 5 * v) >> 7);
    fixed short_waves = (sine(5 * u + 11 * v) >> 8) + (sine(10 * u + 7 * v) >> 8);
    return 5 * TILE - long_waves - short_waves;
}

static inline fixed terrain_altitude(fixed x, fixed z) {
    return min32(terrain_bed(x, z), SEA_LEVEL);
}

#endif
