// The land as tables, made once. Corner (x, z) stands at x + 1/2 and z, as in the classic view,
// and tile (x, z) lies to the right of it and beyond.
#ifndef LANDER_RENDER_HORIZON_WORLD_H
#define LANDER_RENDER_HORIZON_WORLD_H

#include <lander/game.h>

#include "render/horizon/paint.h"
#include "world/terrain.h"

enum {
    WORLD_MASK = LANDER_WORLD_TILES - 1,
    WORLD_PITCH =
        LANDER_WORLD_TILES + 32, // a row starts over, so a vector can load across the seam
    DIMMEST_LIGHT = 1,           // in levels
};

typedef struct {
    float depth[WORLD_PITCH];                  // of each corner below the sea; negative on land
    pixel land[WORLD_PITCH], sea[WORLD_PITCH]; // each tile, dry and wet, in the dimmest light
} world_row;

typedef struct {
    terrain land;
    world_row rows[LANDER_WORLD_TILES];
} world_tables;

void world_build(world_tables *tables, const terrain *land);

// The depth at any place, counted in corners.
float world_depth(const world_tables *tables, float x, float z);

#endif
