#include "render/horizon/world.h"

#include "world/patchwork.h"

static const float SHALLOWS = 1.2F; // the depth to which the sea pales towards the shore
static const float RIPPLE = 0.22F;  // in levels

static fixed corner_bed(const terrain *land, int x, int z) {
    return terrain_bed(land, wrap_shift_left(x, TILE_BITS) + TILE / 2,
                       wrap_shift_left(z, TILE_BITS));
}

static pixel from_levels(float red, float green, float blue, float light) {
    light += DIMMEST_LIGHT;
    return pixel_from(rgb_times((rgb){red + light, green + light, blue + light}, LEVEL));
}

// Slopes that face left or away catch the light.
static pixel land_colour(const terrain *land, int x, int z) {
    fixed here = corner_bed(land, x + 1, z);
    float tilt = in_tiles(corner_bed(land, x, z) - here) +
                 in_tiles(here - corner_bed(land, x + 1, z + 1)) / 2;
    float gain = clamp(0.92F + 0.7F * tilt, 0.6F, 1.15F);
    float light = clamp(3 * tilt, -1, 1.5F);
    if (here == land->pad_level && (x + z) % 2 == 0)
        light += 0.5F;
    tile_tint tint = patchwork_tint(land, here);
    return from_levels(gain * (float)tint.red, gain * (float)tint.green, gain * (float)tint.blue,
                       light);
}

static pixel sea_colour(const terrain *land, int x, int z) {
    float depth = (in_tiles(corner_bed(land, x, z) - land->sea_level) +
                   in_tiles(corner_bed(land, x + 1, z + 1) - land->sea_level)) /
                  2;
    float pale = clamp(1 - depth / SHALLOWS, 0, 1);
    float ripple = mix(-RIPPLE, RIPPLE, chance(scramble((uint32_t)(z * WORLD_PITCH + x)), 0));
    return from_levels(-1, 2.2F * pale * pale - 0.3F, 5 + 1.3F * pale, ripple);
}

void world_build(world_tables *tables, const terrain *land) {
    tables->land = *land;
    for (int z = 0; z < LANDER_WORLD_TILES; z++) {
        world_row *row = &tables->rows[z];
        for (int x = 0; x < WORLD_PITCH; x++) {
            row->depth[x] = in_tiles(corner_bed(land, x, z) - land->sea_level);
            row->land[x] = land_colour(land, x & WORLD_MASK, z);
            row->sea[x] = sea_colour(land, x & WORLD_MASK, z);
        }
    }
}

float world_depth(const world_tables *tables, float x, float z) {
    int column = round_down(x);
    int row = round_down(z);
    const float *near = &tables->rows[row & WORLD_MASK].depth[column & WORLD_MASK];
    const float *far = &tables->rows[(row + 1) & WORLD_MASK].depth[column & WORLD_MASK];
    float across = x - (float)column;
    return mix(mix(near[0], near[1], across), mix(far[0], far[1], across), z - (float)row);
}
