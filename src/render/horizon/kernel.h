// The loops that touch pixels. scalar/ says plainly what each one does, and the vector kernels give
// the same bits.
#ifndef LANDER_RENDER_HORIZON_KERNEL_H
#define LANDER_RENDER_HORIZON_KERNEL_H

#include "render/horizon/rays.h"

#define OPAQUE 0xFF000000U

// A pixel of the colour buffer has its channels, in 256ths of a level, and then how much of the sky
// or the sea behind it is covered, as a weight. If that is 0, so are the channels. The stencil adds
// a nearness.
enum { COVER = CHANNELS, PIXEL_PLANES, NEARNESS = PIXEL_PLANES, STENCIL_PLANES };

// With these spare rows, the same row of two groups of columns does not share a set of the cache.
enum { BUFFER_HEIGHT = BAND_HEIGHT + 5 };

// A slice of the picture, small enough to stay in the cache while it is drawn. Each kernel lays out
// the colour buffer and the stencil as it likes, and both are zero between uses.
typedef struct {
    _Alignas(64) uint16_t pixels[BUFFER_HEIGHT * BAND_WIDTH * PIXEL_PLANES];
    // For the columns in hand, a figure is put together here, so that it can be blended in as one.
    uint16_t stencil[BAND_HEIGHT * MOST_LANES * STENCIL_PLANES];
    // For each row of ground and each column, the top of all the ground so far, in subpixels.
    int16_t y_buffer[MAX_ROWS][BAND_WIDTH];
    band_rays rays;
    int left, top, width, height; // on the canvas
} band_buffer;

// All that a picture has besides its sprites.
typedef struct {
    viewpoint view;
    sky_plan sky;
    sea_plan sea;
} landscape;

// A ramp is a weight that changes evenly down a column. It counts in these, before it is clamped.
enum { RAMP_BITS = 12, RAMP_WHOLE = 1 << RAMP_BITS };
// The weight on a line that a ramp marks: a half, and a little more since subpixels round down.
#define ON_THE_LINE (0.5F + 0.5F / SUBPIXELS)
// Far enough outside any weight, and far enough inside 32 bits to be stepped across a canvas.
#define FAR_OUTSIDE 1e9F
// The least slope that the shore is taken to have, when working out how sharp its line is.
#define GENTLEST_SHORE 0.02F

// A far strip is cut in 64ths of its height, which counts for no more than this many subpixels.
enum { PARTS = 64, TALLEST_FAR = 1023 };

// A value that changes evenly over the canvas, counted from the corner of a triangle's area.
typedef struct {
    int32_t corner, across, down;
} edge_function;

enum { EDGE_WHOLE = 1 << 16, NEARNESS_BITS = 8 };

typedef struct {
    int16_t left, top, right, bottom; // on the canvas
    edge_function edges[3];           // each is a half on its side, and rises inwards
    edge_function nearness;           // has NEARNESS_BITS below the point
    rgb16 colour;
    uint8_t most_share; // of a pixel, out of 255: less for a sliver, thinner than its edges
    bool tests_depth;   // else it goes behind all the faces before it
} triangle;

// A face comes in front of another as its nearness passes this, over the next 255.
enum { NEARNESS_TIE = 48, MOST_OF_A_PIXEL = 200 };

// Triangles that are blended in as one, roughly from front to back.
typedef struct {
    const triangle *triangles;
    int count;
    bool glows; // it is added to what lies behind
} figure;

// One colour, within four edges. It needs no stencil, and so is the quick way to draw a wall.
typedef struct {
    int16_t left, top;      // of its area on the canvas
    edge_function edges[4]; // as a triangle's
    rgb16 colour;
} plate;

enum { SOLID_STEP = 16 };

// An ellipse with a body and a glow. Its strength falls from 65535 in the middle to 0 at the rim,
// by xx * x^2 + xy * x * y + yy * y^2. The glow is added by the square of that, and the body is
// blended in by the square of its solidity.
typedef struct {
    float x, y; // its middle, on the canvas
    float xx, xy, yy;
    // The solidity is min((strength - from) / SOLID_STEP, limit) * gain / WHOLE.
    uint16_t solid_from, solid_limit, solid_gain;
    rgb16 body, glow;
    uint16_t faintest; // no strength below this leaves a mark
    // So many rows of the canvas share the strength at their middle: 1, 2 or 4.
    uint16_t row_step;
} blob;

// For the rows that share a strength with `y`, which is on the canvas.
static inline float blob_row(const blob *shape, int y) {
    return (float)(y & -shape->row_step) + (float)(shape->row_step - 1) / 2;
}

// How a sprite is laid over the band.
typedef struct {
    pixel_area area;       // in the band
    const int16_t *ground; // the row of the y-buffer that hides it
    uint16_t opacity;
    uint16_t through; // the subpixels of each pixel that show even where it is hidden
} blending;

typedef struct {
    lander_canvas canvas;
    rgb16 flash;
    bool red_first;
} blit_target;

typedef struct {
    // Paints the land and the shallows, and fills in the y-buffer.
    void (*ground)(band_buffer *band, const landscape *scene);
    void (*figure)(band_buffer *band, const blending *how, const figure *shape);
    void (*plate)(band_buffer *band, const blending *how, const plate *shape);
    void (*blob)(band_buffer *band, const blending *how, const blob *shape);
    // Moves the colour buffer to its place on the canvas, with the sky and the open sea behind it.
    void (*blit)(band_buffer *band, const landscape *scene, const blit_target *target);
} pixel_kernel;

// Each is NULL unless this build and this processor can run it.
const pixel_kernel *kernel_scalar(void);
const pixel_kernel *kernel_128(void);
const pixel_kernel *kernel_avx2(void);
const pixel_kernel *kernel_avx512(void);

#endif
