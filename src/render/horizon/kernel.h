// The loops that touch pixels. kernel_scalar.c says plainly what each one does, and the vector
// kernels give the same bits.
#ifndef LANDER_RENDER_HORIZON_KERNEL_H
#define LANDER_RENDER_HORIZON_KERNEL_H

#include "render/horizon/ground.h"

enum {
    BAND_WIDTH = 64,
    BAND_HEIGHT = 2160, // a taller canvas is drawn in tiers
    STENCIL_HEIGHT = 128,
    WIDEST_VECTOR = 16,
    CACHE_LINE_PIXELS = 16,
};

// Pixels from `left` and `top`, up to but not including `right` and `bottom`.
typedef struct {
    int left, top, right, bottom;
} box;

static inline box box_overlap(box a, box b) {
    return (box){max32(a.left, b.left), max32(a.top, b.top), min32(a.right, b.right),
                 min32(a.bottom, b.bottom)};
}

static inline box box_moved(box area, int across, int down) {
    return (box){area.left + across, area.top + down, area.right + across, area.bottom + down};
}

static inline bool box_is_empty(box area) {
    return area.left >= area.right || area.top >= area.bottom;
}

// A finished band on its way to the canvas.
typedef struct {
    pixel *from;
    lander_canvas to;      // its height counts down as the rows go
    int left, top;         // where that lies on the whole canvas
    const pixel *backdrop; // gives the rows above `first_drawn`
    int first_drawn;
    bool streams; // `to` is a whole band wide, and aligned to the lines of the cache
} delivery;

// A slice of the picture, small enough to stay in the cache while it is drawn. A vector may run
// off the end of any row here, so each array has one to spare.
typedef struct {
    // One sheet is drawn on while the other is delivered. Each is zero between uses.
    _Alignas(64) pixel sheets[2][(BAND_HEIGHT + 1) * BAND_WIDTH];
    // For each row of ground and each column, the top of all the ground so far, in UNITs.
    int32_t ridges[(MAX_ROWS + 1) * BAND_WIDTH];
    // A shape is put together here, so that it can be blended in as one. Each pixel has a colour
    // and a weight, laid out as the kernel likes, and all are zero between uses.
    uint32_t stencil[2 * STENCIL_HEIGHT * BAND_WIDTH];
    struct {
        int headroom; // STENCIL_HEIGHT less the top, so that zero means none
        int bottom;
    } stencil_rows[BAND_WIDTH];   // for a kernel that keeps track of the rows in use
    pixel *pixels;                // the sheet in use
    int left, top, width, height; // on the canvas
    delivery outgoing;            // a kernel may stream rows of this while it draws
} band;

// The least slope that the shore is taken to have, when working out how sharp its line is.
#define GENTLEST_SHORE 0.02F
// Far enough outside any weight, and far enough inside 32 bits to be stepped across a band.
#define FAR_OUTSIDE 1e9F

// Only a player's own very large shape has a face that comes nearer. Such a face is left out.
#define NEAREST_VERTEX 0.5F
// So is one with a smaller area or side than this, in pixels.
#define SLIVER 1e-3F
#define PER_TILE (1.0F / TILE)
#define PER_NORMAL (1.0F / 2147483648.0F)

// A part of a shape, no larger than the stencil. Pixels count from the corner of the whole shape,
// so that they round alike however it is cut up.
typedef struct {
    const lander_shape *shape;
    pose stance;
    bool turns; // it shows only the faces that face the eye
    float focal, centre_x, horizon;
    box part;
    float blur;       // the width of an edge, in pixels
    float spread;     // each face is grown by this many pixels
    float brightness; // of one level of a face's colour
    pixel haze;       // is added to that
} cutting;

// How far a face shows beyond its corners, besides the pixels that they are in.
static inline float cutting_margin(const cutting *cut) {
    return cut->spread + (cut->blur - 1) / 2;
}

// How something is laid over the band.
typedef struct {
    box area;             // in the band
    const int32_t *ridge; // it is hidden below this row of `ridges`
    int32_t opacity;
    int32_t ghost; // the weight that it keeps where it is hidden
} overlay;

// An ellipse with a body and a glow. Its nearness falls from 1 in the middle to 0 at the rim.
// The body is blended in by the square of its solidity, and the glow added by that of the nearness.
typedef struct {
    float x, y;                 // its middle, on the canvas
    float along_x, along_y;     // the part of one radius that a pixel's step crosses
    float aside_x, aside_y;     // and of the other
    float body_from, body_gain; // the solidity is (nearness - body_from) * body_gain
    pixel body, glow;
} blob;

typedef struct {
    // Adds the ground to a zeroed band, and fills in its ridges.
    void (*ground)(band *to, const ground *land);
    // Adds the backdrop above the last ridge, in the rows from `top` to `bottom`.
    void (*backdrop)(band *to, const pixel *colours, const int32_t *ridge, int top, int bottom);
    // The first row that the ground covers wholly, in all the columns from `left` to `right`.
    int (*lowest)(const int32_t *ridge, int left, int right);
    // Puts the faces, from the last to the first, behind what the stencil has already.
    void (*faces)(band *to, const cutting *cut);
    // Moves the stencil, from its top left corner, into the area.
    void (*stamp)(band *to, const overlay *how);
    void (*blob)(band *to, const overlay *how, const blob *what);
    // Finishes a delivery, and leaves its sheet zeroed.
    void (*deliver)(delivery *parcel);
} kernel;

// Each is NULL unless this build and this processor can run it.
const kernel *kernel_scalar(void);
const kernel *kernel_128(void);
const kernel *kernel_avx2(void);
const kernel *kernel_avx512(void);

#endif
