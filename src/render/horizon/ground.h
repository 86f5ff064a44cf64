// The ground of one picture, as rows from near to far. The camera never turns, so a row has one
// depth, one scale and one light. Between a row and the one before it lies a strip.
#ifndef LANDER_RENDER_HORIZON_GROUND_H
#define LANDER_RENDER_HORIZON_GROUND_H

#include "render/horizon/air.h"
#include "render/horizon/world.h"

enum { MAX_TILE_ROWS = LANDER_MAX_DISTANCE + 3 * 128 + 2, MAX_ROWS = 1024 };

// Water less deep than this is pale with surf.
#define SURF_DEPTH 0.07F

typedef struct {
    float scale, span; // pixels to a tile, and tiles to a pixel
    float fine_scale;  // pixels to the unit of a `fixed`
    fixed x, x_step;   // in corners: where column 0 meets it, and how far on the next does
    float sea_y;       // where sea level falls on the canvas
    float beyond;      // how far it lies from `corners` towards `next_corners`, if they differ
    const float *corners, *next_corners;
    // The rest is of the strip.
    const world_row *tiles;
    pixel light, haze, surf; // added before the air dims a colour, after, and at the waterline
    int32_t clarity;
    float dry_above, calm_below; // between these depths lies the shore
} ground_row;

typedef struct {
    const world_tables *tables;
    int eye_column, eye_row; // the corner before the eye and to its left
    float eye_x, eye_z;      // the eye's place from there
    float sea_level;         // below the eye
    int first_tile_row, tile_row_count, row_count;
    uint16_t row_at[MAX_TILE_ROWS]; // the index of each whole row of corners
    ground_row rows[MAX_ROWS];
} ground;

void ground_lay(ground *land, const world_tables *tables, const lens *through, const air *dusk);

// Nearer than the classic window the ground sinks out of the way, with all that is on it.
static inline float ground_sag(float z) {
    float nearness = greater(10 - z, 0);
    return 0.06F * nearness * nearness;
}

// The view y of the land or the sea, without the sag.
static inline float ground_level(const ground *land, float x, float z) {
    float depth = world_depth(land->tables, (float)land->eye_column + land->eye_x + x,
                              (float)land->eye_row + land->eye_z + z);
    return land->sea_level + lesser(depth, 0);
}

// The furthest whole row that is no further than `z`, or else the first.
static inline int ground_row_before(const ground *land, float z) {
    int tile_row = round_down(z + land->eye_z) - land->first_tile_row;
    return land->row_at[clamp32(tile_row, 0, land->tile_row_count - 1)];
}

#endif
