// The loops that touch pixels. kernel_scalar.c says plainly what each one does, and the vector
// kernels give the same bits.
#ifndef LANDER_HORIZON_KERNEL_H
#define LANDER_HORIZON_KERNEL_H

#include "horizon/ground.h"

enum {
    BAND_WIDTH = 64,
    BAND_HEIGHT = 2160, // a taller canvas is drawn in tiers
    STENCIL_HEIGHT = 128,
    WIDEST_VECTOR = 16,
};

// Pixels from `left` and `top`, up to but not including `right` and `bottom`.
typedef struct {
    int left, top, right, bottom;
} box;

static inline box box_overlap(box a, box b) {
    return (box){max32(a.left, b.left), max32(a.top, b.top), min32(a.right, b.right),
                 min32(a.bottom, b.bottom)};
}

static inline bool box_is_empty(box area) {
    return area.left >= area.right || area.top >= area.bottom;
}

// A slice of the picture, small enough to stay in the cache while it is drawn. A vector may run
// off the end of any row here, so each array has one to spare.
typedef struct {
    _Alignas(64) pixel pixels[(BAND_HEIGHT + 1) * BAND_WIDTH]; // zero between uses
    // For each row of ground and each column, the top of all the ground so far, in UNITs.
    int32_t ridges[(MAX_ROWS + 1) * BAND_WIDTH];
    // A shape is put together here, so that it can be blended in as one. Zero between uses.
    pixel stencil[STENCIL_HEIGHT * BAND_WIDTH];
    uint32_t stencil_cover[STENCIL_HEIGHT * BAND_WIDTH]; // a weight, held in both halves
    int left, top, height;                               // on the canvas
} band;

// Where a column's depth below the sea is less than this, the water is white with surf.
#define SURF_DEPTH 0.07F
// The least slope that the shore is taken to have, when working out how sharp its line is.
#define GENTLEST_SHORE 0.02F
// Far enough outside any weight, and far enough inside 32 bits to be stepped across a band.
#define FAR_OUTSIDE 1e9F

// A weight that changes evenly over the stencil, before it is clamped.
typedef struct {
    int32_t at_origin, across, down;
} slant;

// A pixel's share of a triangle is the product of its weights inside the three edges.
typedef struct {
    box area; // in the stencil
    slant edges[3];
    pixel colour;
} triangle;

// How something is laid over the band.
typedef struct {
    box area;             // in the band
    const int32_t *ridge; // it is hidden below this row of `ridges`
    int32_t opacity;
    int32_t ghost; // the weight that it keeps where it is hidden
} overlay;

// A soft capsule with a solid middle and a glow. Its nearness is 1 along its spine and falls to
// 0 at its rim, which lies at 1 in the units of `along` and `aside`.
typedef struct {
    float x, y;                 // its middle, on the canvas
    float along_x, along_y;     // how far along the spine a pixel's step takes one
    float aside_x, aside_y;     // and how far from it
    float half_length;          // of the spine
    float body_from, body_gain; // the body's weight is (nearness - body_from) * body_gain
    pixel body, glow;           // the glow is added, by the fourth power of the nearness
} blob;

typedef struct {
    // Adds the ground to a zeroed band, and fills in its ridges.
    void (*ground)(band *to, const ground *land, float centre_x);
    // Adds the backdrop above the last ridge, in the rows from `top` to `bottom`.
    void (*backdrop)(band *to, const pixel *colours, const int32_t *ridge, int top, int bottom);
    // Puts a triangle behind what the stencil has already.
    void (*triangle)(band *to, const triangle *face);
    // Moves the stencil's top left corner, from row `first_row`, into the area.
    void (*stamp)(band *to, const overlay *how, int first_row);
    void (*blob)(band *to, const overlay *how, const blob *what);
    // Fills the rows of `to` above `first_drawn` from the backdrop, and moves the band to the rest.
    void (*deliver)(band *from, lander_canvas to, const pixel *backdrop, int first_drawn);
} kernel;

// Each is NULL unless this build and this processor can run it.
const kernel *kernel_scalar(void);
const kernel *kernel_128(void);
const kernel *kernel_avx2(void);
const kernel *kernel_avx512(void);

#endif
