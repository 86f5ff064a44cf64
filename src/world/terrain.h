// Land is no more than six sine waves added up, flooded to sea level and flattened for the pad.
// Altitudes are y values, so larger is lower.
#ifndef LANDER_WORLD_TERRAIN_H
#define LANDER_WORLD_TERRAIN_H

#include "maths/angle.h"

enum { TERRAIN_WAVES = 6 };

// As an angle, one lap of the world is one turn, so a wave meets itself at the seam.
typedef struct {
    int32_t cycles_x, cycles_z; // in one lap along each axis
    fixed amplitude;
    angle phase;
} terrain_wave;

// It has no padding, so memcmp tells whether two are the same. The levels, the amplitudes and
// `island_depth` must add up to less than 128 tiles.
typedef struct {
    terrain_wave waves[TERRAIN_WAVES];
    fixed mean_level, sea_level, pad_level;
    fixed pad_size;      // from the origin, along x and z
    fixed island_radius; // from the pad's middle to where the land starts to sink
    fixed island_depth;  // about how far the other side of the world sinks; 0 for endless land
} terrain;

static inline bool terrain_is_pad(const terrain *land, fixed x, fixed z) {
    return within(x, land->pad_size) && within(z, land->pad_size);
}

static inline fixed wave_height(const terrain_wave *wave, fixed x, fixed z) {
    angle along = (angle)wave->cycles_x * (angle)x + (angle)wave->cycles_z * (angle)z;
    return scale_exactly(sine(along + wave->phase), wave->amplitude);
}

// The longest wave that fits the world: a half at the origin, and minus a half opposite it. Near
// the origin cos x + cos z is about 2 - (x^2 + z^2) / 2, so its contours there are circles.
static inline int32_t long_wave(fixed x, fixed z) {
    return cosine((angle)x) / 4 + cosine((angle)z) / 4;
}

// How far the long wave, with its crest on the pad, pulls the land down.
static inline fixed island_sinking(const terrain *land, fixed x, fixed z) {
    fixed middle = land->pad_size / 2;
    int32_t here = long_wave(wrap_sub(x, middle), wrap_sub(z, middle));
    return scale_exactly(max32(long_wave(land->island_radius, 0) - here, 0), land->island_depth);
}

// The altitude with the sea drained.
static inline fixed terrain_bed(const terrain *land, fixed x, fixed z) {
    if (terrain_is_pad(land, x, z))
        return land->pad_level;
    fixed altitude = land->mean_level + island_sinking(land, x, z);
    for (int i = 0; i < TERRAIN_WAVES; i++)
        altitude -= wave_height(&land->waves[i], x, z);
    return altitude;
}

static inline fixed terrain_altitude(const terrain *land, fixed x, fixed z) {
    return min32(terrain_bed(land, x, z), land->sea_level);
}

// The colour of a tile, before any light. Both renderers use it.
typedef struct {
    int red, green, blue; // 0 to 15
} tile_tint;

// `here` is the altitude of the tile's near right corner. Two of its lowest bits, which are as
// good as random, choose among four greens and browns.
static inline tile_tint patchwork_tint(const terrain *land, fixed here) {
    if (here == land->pad_level)
        return (tile_tint){4, 4, 4};
    return (tile_tint){here & 4, 4 + ((here & 8) >> 1), 0};
}

#endif
