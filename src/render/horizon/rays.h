// The rays of one band, and the rows of ground that they cross.
//
// With no roll, each column of pixels is an upright plane through the eye: a ray, seen from above.
// A band faces along whichever of the world's axes lies nearest to its rays, and steps along it
// from one row of corners to the next. Between two rows lies a strip, in which a ray drifts
// sideways by one tile at most, and so crosses no more than one edge. Distances are along
// that axis.
#ifndef LANDER_RENDER_HORIZON_RAYS_H
#define LANDER_RENDER_HORIZON_RAYS_H

#include "render/horizon/sky.h"

enum {
    // At most, so that a kernel's notes on a run stay in the first cache.
    RUN_STRIPS = 30,
    NEAR_RUN_STRIPS = 12,
    MAX_RUNS = 96,
    MAX_ROWS = 1024,
    OPEN_BITS = 14, // of an openness: see view_openness
};

// A number for each column, with 16 bits on each side of the point.
typedef struct {
    uint16_t whole[BAND_WIDTH], part[BAND_WIDTH];
} column_numbers;

static inline uint32_t column_number(const column_numbers *numbers, int x) {
    return (uint32_t)numbers->whole[x] << 16 | numbers->part[x];
}

// Strips that are drawn alike, from near to far. Strip i lies between rows i - 1 and i.
typedef struct {
    bool is_near;  // its strips are tall enough to show a crease, and a slanting edge
    bool sags;     // it reaches into the clearing
    bool coarsens; // its level is one more than the last run's
    int level, strips;
    int first_row;   // in the tables of its level
    int first_y_row; // in the y-buffer, and in the band's own list of rows
    float distance;  // of its first row
} ground_run;

typedef struct {
    int facing;
    const world_row *rows;

    // For each column.
    float gain[BAND_WIDTH];  // pixels to a tile, at a distance of 1
    float depth[BAND_WIDTH]; // in the view, at a distance of 1
    float tangent[BAND_WIDTH];
    column_numbers start;  // where the ray meets the first row, in its corners
    column_numbers drift;  // the tangent again: how far it moves along the rows in one strip
    column_numbers middle; // half of that, less half a tile
    int16_t short_drift[BAND_WIDTH], per_drift[BAND_WIDTH]; // in 256ths; and 16 / the drift
    uint16_t openness[BAND_WIDTH], closing[BAND_WIDTH]; // at the first row, and its fall in a tile
    uint16_t sunward[BAND_WIDTH], halo[BAND_WIDTH], glitter[BAND_WIDTH];
    uint16_t haze[CHANNELS][BAND_WIDTH];
    column_numbers cloud; // its texel

    // For each row.
    float nearness[MAX_ROWS];     // 1 / its distance
    int16_t tile_width[MAX_ROWS]; // in half pixels, up to 127

    int run_count;
    ground_run runs[MAX_RUNS];
} band_rays;

// It has the depths of row i, and the colours of strip i + 1.
static inline const world_row *run_row(const band_rays *rays, const ground_run *run, int i) {
    return &rays->rows[level_row(run->level, run->first_row + i)];
}

// How many columns from `left` face the same way. A band ends where a ray runs along a diagonal.
int rays_facing_alike(const viewpoint *view, int left, int right);

void rays_cast(band_rays *rays, const viewpoint *view, const sky_plan *sky, int left,
               bool full_detail);

// The row of the y-buffer that holds all the ground that is nearer than a circle, and no other.
int rays_row_before(const band_rays *rays, flat middle, float radius);

#endif
