// The shaped land of a layout, as a height for each corner of a tile. As everywhere, corner (x, z)
// stands at x + 1/2 and z, and the ground runs straight between corners.
#ifndef LANDER_WORLD_MODERN_RELIEF_H
#define LANDER_WORLD_MODERN_RELIEF_H

#include "world/modern/layout.h"

// A byte counts sixteenths of a tile, from two tiles under the sea.
enum { RELIEF_STEP = TILE / 16, RELIEF_SEA = 32 };

typedef struct {
    uint32_t identity; // of its layout, by which a picture knows when to make its tables again
    world_kind world;
    uint8_t levels[LANDER_WORLD_TILES][LANDER_WORLD_TILES]; // by z, and then x
} relief;

void relief_build(relief *land, const place_layout *layout);

// The levels of `count` corners of row `z`, which are `stride` apart, with no relief built.
void relief_row(const place_layout *layout, int x, int z, int count, int stride, uint8_t *levels);

// The squares of a relief that no longer match its layout. Zeroed, there are none.
enum { PATCH_TILES = 16, PATCHES_ACROSS = LANDER_WORLD_TILES / PATCH_TILES };
typedef struct {
    int count;
    bool is_stale[PATCHES_ACROSS][PATCHES_ACROSS];
} relief_repairs;

// The two layouts must be of one world.
void relief_note_changes(relief_repairs *repairs, const place_layout *before,
                         const place_layout *after);

// Builds stale squares again, the nearest to `place` first, until it has spent `effort`. A unit of
// that is one shaping at one corner. When none is left, the levels are as relief_build makes them.
void relief_repair(relief *land, const place_layout *layout, relief_repairs *repairs, vec3 place,
                   int32_t effort);

// The y of a corner with the sea drained. It wraps.
static inline fixed relief_bed(const relief *land, int x, int z) {
    return MODERN_SEA - (land->levels[(uint8_t)z][(uint8_t)x] - RELIEF_SEA) * RELIEF_STEP;
}

// The y of the ground or sea. The two agree, and the second needs no relief.
fixed relief_altitude(const relief *land, fixed x, fixed z);
fixed layout_altitude(const place_layout *layout, fixed x, fixed z);

// Whether land that is further than `spared` from the eye stands between it and a place.
bool relief_hides(const relief *land, vec3 eye, vec3 place, fixed spared);

#endif
