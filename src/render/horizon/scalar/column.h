// One column of a band, while its ground is drawn. docs/horizon.md has the reasoning.
#ifndef LANDER_RENDER_HORIZON_SCALAR_COLUMN_H
#define LANDER_RENDER_HORIZON_SCALAR_COLUMN_H

#include "render/horizon/scalar/scalar.h"

typedef struct {
    const band_rays *rays;
    const landscape *scene;
    int x;
    float horizon;    // in the band
    uint16_t *pixels; // from the top, with all the planes of each
} column;

// Where the column's ray meets a row of ground.
typedef struct {
    uint32_t place;   // along the row, in 65536ths of a tile
    int depth, slope; // below the sea, and how that changes to the next corner
    float scale;      // pixels to a tile
    float sea_y;      // where sea level falls in the band
    float sunk;       // the depth in pixels
} crossing;

// The ground between two crossings. It holds two tiles at most, with one edge between them.
typedef struct {
    crossing near, far;
    int offset;  // of the strip's middle, to the right of the edge, in 65536ths of a tile
    int clarity; // a weight
    int left[CHANNELS], right[CHANNELS]; // the tiles' colours, through the haze
} strip;

// Each of these paints as much of a strip as rises above the skyline, and returns the new skyline.
// A strip adds its colour to a pixel by how much of the pixel it covers. Those parts come to a
// whole, so edges are smooth and there are no cracks.
int paint_near_strip(const column *in, const strip *ground, int skyline);
int paint_far_strip(const column *in, const strip *ground, int tile_width, int skyline);

static inline float surface_y(float sea_y, float sunk) {
    return sea_y + lesser(sunk, 0);
}

static inline int in_subpixels(float y) {
    return (int)lrintf(clamp(y * SUBPIXELS, 0, UINT16_MAX));
}

typedef struct {
    int32_t top, step; // at row 0, and for each row
} ramp;

// The ramp that has a value at height `y`, and gains `step` in each pixel below that.
static inline ramp ramp_through(float value, float y, float step) {
    int32_t whole_step = (int32_t)(step * RAMP_WHOLE);
    float top = value * RAMP_WHOLE + (0.5F - y) * (float)whole_step;
    return (ramp){(int32_t)clamp(top, -FAR_OUTSIDE, FAR_OUTSIDE), whole_step};
}

static inline int ramp_value(ramp weights, int y) {
    return clamp32(weights.top + weights.step * y, 0, RAMP_WHOLE);
}

static inline int ramp_subpixels(ramp weights, int y) {
    return ramp_value(weights, y) >> (RAMP_BITS - SUBPIXEL_BITS);
}

// What shallow water shows besides the open sea, as weights.
typedef struct {
    int surf, pale;
} shoal;

// `depth` is the value of a ramp, which is whole at a depth of SHALLOWS. Surf fades sooner than the
// rest.
static inline shoal shoal_of(const column *in, const strip *ground, int depth) {
    int shallowness = max32(255 - depth / (RAMP_WHOLE / WHOLE), 0);
    int foaming = min32(max32(shallowness - in->scene->sea.surf_from, 0) * SURF_SHARPNESS, 255);
    int closeness = 2 * max32(ground->clarity - SHOALS_FROM, 0);
    int surf = foaming * (closeness * closeness / WHOLE) / WHOLE;
    int paleness = shallowness * shallowness / WHOLE * (PALEST * closeness / WHOLE) / WHOLE;
    return (shoal){surf, (WHOLE - surf) * paleness / WHOLE};
}

// `cover` is in subpixels, in this and the next. Open water covers nothing: the blit puts it in.
static inline void add_water(const column *in, int y, shoal shows, int cover) {
    const sea_plan *sea = &in->scene->sea;
    in->pixels[y * SHEET_PLANES + COVER] +=
        (uint16_t)(((shows.surf + shows.pale) * cover + SUBPIXELS - 1) / SUBPIXELS);
    for (int c = 0; c < CHANNELS; c++) {
        int colour = sea->surf.channel[c] * shows.surf + sea->shallows.channel[c] * shows.pale;
        in->pixels[y * SHEET_PLANES + c] += (uint16_t)(colour / SUBPIXELS * cover);
    }
}

// `share` is that of the right-hand tile, out of SUBPIXELS.
static inline void add_land(const column *in, int y, const strip *ground, int share, int cover) {
    in->pixels[y * SHEET_PLANES + COVER] += (uint16_t)(cover * (WHOLE / SUBPIXELS));
    for (int c = 0; c < CHANNELS; c++) {
        int colour = ground->left[c] * SUBPIXELS + (ground->right[c] - ground->left[c]) * share;
        in->pixels[y * SHEET_PLANES + c] += (uint16_t)(colour * cover);
    }
}

#endif
