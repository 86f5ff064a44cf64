// The rays of one band, and the rows of ground that they cross.
//
// With no roll, each column of pixels is an upright plane through the eye: a ray, seen from above.
// A band faces along whichever of the world's axes lies nearest to its rays, and steps along it
// from one row of corners to the next. Between two rows lies a strip, in which a ray drifts
// sideways by one tile at most, and so crosses no more than one edge. Distances are along
// that axis.
#ifndef LANDER_RENDER_HORIZON_RAYS_H
#define LANDER_RENDER_HORIZON_RAYS_H

#include "render/horizon/sea.h"
#include "render/horizon/sky.h"

enum {
    RUN_STRIPS = 48,
    MAX_RUNS = 24,
    MAX_ROWS = MAX_RUNS * RUN_STRIPS + 1,
    OPEN_BITS = 14, // of an openness: see view_openness
};

// A number for each column, with 16 bits on each side of the point.
typedef struct {
    uint16_t whole[BAND_WIDTH], part[BAND_WIDTH];
} column_numbers;

static inline uint32_t column_number(const column_numbers *numbers, int x) {
    return (uint32_t)numbers->whole[x] << 16 | numbers->part[x];
}

typedef struct {
    const int16_t *depths;    // of its corners
    const uint16_t *colours;  // of the tiles in the strip before it
    float distance, nearness; // the second is 1 / the first
    uint16_t sharpness;       // how many subpixels wide a tile is, up to 255
    uint16_t surf;            // a weight
} ground_row;

// Strips that are drawn alike, from near to far.
typedef struct {
    bool is_near; // its strips are tall enough to show how an edge runs across them
    bool sags;    // it reaches into the clearing
    int strips;
    int first_y_row;   // the row of the y-buffer that it starts from
    float strip_depth; // in tiles
    ground_row rows[RUN_STRIPS + 1];
    column_numbers start; // where each ray meets the first row, in its corners
    int16_t openness[BAND_WIDTH], closing[BAND_WIDTH]; // at the first row, and its fall in a strip
} ground_run;

typedef struct {
    int facing;
    float gain[BAND_WIDTH];  // pixels to a tile, at a distance of 1
    float depth[BAND_WIDTH]; // in the view, at a distance of 1
    float tangent[BAND_WIDTH];
    column_numbers drift;           // the same: how far a ray moves along the rows in one strip
    column_numbers middle;          // half of that, less half a tile
    uint16_t sharpness[BAND_WIDTH]; // SUBPIXELS / the drift, up to 255
    uint16_t sunward[BAND_WIDTH], halo[BAND_WIDTH], glitter[BAND_WIDTH];
    uint16_t haze[CHANNELS][BAND_WIDTH];
    column_numbers cloud; // its texel
    int run_count;
    ground_run runs[MAX_RUNS];
} band_rays;

// How many columns from `left` face the same way. A band ends where a ray runs along a diagonal.
int rays_facing_alike(const viewpoint *view, int left, int right);

void rays_cast(band_rays *rays, const viewpoint *view, const sky_plan *sky, int left,
               bool full_detail);

// The row of the y-buffer that holds all the ground that is nearer than a circle, and no other.
int rays_row_before(const band_rays *rays, flat middle, float radius);

#endif
