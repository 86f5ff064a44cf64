// The land, the sea and the sky, one column at a time. docs/horizon.md has the reasoning.
#include <stdlib.h>
#include <string.h>

#include "render/horizon/scalar/scalar.h"

typedef struct {
    band_buffer *band;
    const band_rays *rays;
    const landscape *scene;
    int x;
    uint16_t *pixels;
} column;

// Where the column's ray meets a row of ground.
typedef struct {
    uint32_t place;   // along the row, in 65536ths of a tile
    int depth, slope; // below the sea, and how that changes to the next corner
    float scale;      // pixels to a tile
    float sea_y;      // where sea level falls in the band
    float sunk;       // the depth in pixels
} crossing;

static crossing cross(const column *in, const ground_row *row, uint32_t place, bool sags) {
    const viewpoint *view = &in->scene->view;
    const int16_t *corners = &row->depths[place >> 16 & WORLD_MASK];
    int slope = corners[1] - corners[0];
    int depth = corners[0] + ((slope * (int)(place >> 1 & 0x7FFF) + 0x4000) >> 15);
    float scale = in->rays->gain[in->x] * row->nearness;
    float sag = sags ? view_sag(view, in->rays->depth[in->x] * row->distance) : 0;
    float horizon = view->lens.horizon - (float)in->band->top;
    return (crossing){place,
                      depth,
                      slope,
                      scale,
                      horizon + (view->sea_level + sag) * scale,
                      (float)depth * scale * (1.0F / DEPTH_UNITS)};
}

static float surface_y(float sea_y, float sunk) {
    return sea_y + lesser(sunk, 0);
}

typedef struct {
    int32_t top, step; // at row 0, and for each row
} ramp;

// The ramp that has a value at height `y`, and gains `step` in each pixel below that.
static ramp ramp_through(float value, float y, float step) {
    int32_t whole_step = (int32_t)(step * RAMP_WHOLE);
    float top = value * RAMP_WHOLE + (0.5F - y) * (float)whole_step;
    return (ramp){(int32_t)clamp(top, -FAR_OUTSIDE, FAR_OUTSIDE), whole_step};
}

static int ramp_value(ramp weights, int y) {
    return clamp32(weights.top + weights.step * y, 0, RAMP_WHOLE);
}

static int ramp_subpixels(ramp weights, int y) {
    return ramp_value(weights, y) >> (RAMP_BITS - SUBPIXEL_BITS);
}

// The ground between two crossings. It holds two tiles at most, with one edge between them.
typedef struct {
    crossing near, far;
    int left_tile;
    int offset;      // of the strip's middle, to the right of the edge, in 65536ths of a tile
    float top;       // its highest point in the band
    ramp rightwards; // the weight of the tile on the right
    ramp wet;        // and of the sea
    ramp deep[2];    // how far its depth has gone from 0 to SHALLOWS, before the edge and beyond
    bool is_hollow;  // the depth is the greater of the two, and not the lesser
} strip;

// Where the ray passes over the edge, or the end of the strip that comes nearest to doing so.
typedef struct {
    float near_gap, closing; // pixels to the right of the edge, and how many fewer at the far end
    float part;              // of the way from the near end to the far, as the eye sees it
    float twist;             // of the surface, in pixels
    float sea_y, sunk;
} crease;

// The surface is straight along the rows and along the edge, but the two rows slope differently.
// So at the edge it lies off the straight line between the crossings, by part * (1 - part) * twist.
// With that point put in, a ray finds the same surface whichever way its band faces.
static crease crease_of(const column *in, const strip *ground) {
    crossing near = ground->near;
    crossing far = ground->far;
    float offset = (float)ground->offset * 0x1p-16F;
    float half_drift = in->rays->tangent[in->x] * 0.5F;
    crease edge = {.near_gap = (offset - half_drift) * near.scale};
    edge.closing = edge.near_gap - (offset + half_drift) * far.scale;
    edge.part = saturate(edge.near_gap / edge.closing); // which takes 0 / 0 to 0
    edge.twist = edge.closing * (float)(near.slope - far.slope) * (1.0F / DEPTH_UNITS);
    edge.sea_y = mix(near.sea_y, far.sea_y, edge.part);
    edge.sunk = mix(near.sunk, far.sunk, edge.part) - edge.part * (1 - edge.part) * edge.twist;
    return edge;
}

// A pixel's share of the right-hand tile is a half, plus its distance from the edge. On the canvas
// the edge runs `closing` across for `height` down, so a gap beside it is a distance of
// gap * height / longer, measured across a steep edge and up a shallow one. A strip too thin to
// show the edge's course takes the share that it has at its middle.
static ramp ramp_over_edge(crease edge, float near_y, float edge_y, float far_y) {
    float height = greater(greater(near_y, edge_y) - lesser(far_y, edge_y), 1);
    float per_longer = 1 / greater(height, fabsf(edge.closing));
    float tallness = lesser(height - 1, 1);
    float gap = edge.near_gap - mix(0.5F, edge.part, tallness) * edge.closing;
    return ramp_through(ON_THE_LINE + gap * height * per_longer, edge_y,
                        edge.closing * per_longer * tallness);
}

// The waterline lies in the plane of the sea, of which the strip spans `height`. From the crease,
// the bed sinks by `sinking` in that height, on whichever side the waterline is. As with an edge,
// the distance to the line is the depth divided by the faster of its changes, down and across.
static ramp ramp_over_waterline(const strip *ground, crease edge, float height) {
    float near_sunk = ground->near.sunk;
    float sinking = ground->far.sunk - near_sunk;
    bool is_before_edge = clamp(-near_sunk / sinking, 0.01F, 0.99F) < edge.part;
    sinking += (is_before_edge ? edge.part - 1 : edge.part) * edge.twist;
    float across = greater(fabsf((float)ground->far.slope) * (1.0F / DEPTH_UNITS), GENTLEST_SHORE);
    float per_faster = 1 / greater(fabsf(sinking), across * height);
    return ramp_through(ON_THE_LINE + edge.sunk * height * per_faster, edge.sea_y,
                        -sinking * per_faster);
}

// The depth has the same crease as the surface. A thin strip has its mean depth all over.
static void measure_depth(strip *ground, crease edge, float height) {
    float near = (float)ground->near.depth * (1.0F / SHALLOWS);
    float deepening = (float)ground->far.depth * (1.0F / SHALLOWS) - near;
    float tallness = saturate(height - 1);
    float twist = edge.twist * ((float)DEPTH_UNITS / SHALLOWS) / ground->far.scale * tallness;
    float at_edge =
        near + deepening * mix(0.5F, edge.part, tallness) - edge.part * (1 - edge.part) * twist;
    float per_pixel = -1 / height;
    for (int side = 0; side < 2; side++)
        ground->deep[side] = ramp_through(
            at_edge, edge.sea_y,
            (deepening * tallness + (edge.part - (float)(1 - side)) * twist) * per_pixel);
    ground->is_hollow = twist > 0;
}

static void measure_near(const column *in, strip *ground) {
    crossing near = ground->near;
    crossing far = ground->far;
    crease edge = crease_of(in, ground);
    float edge_y = surface_y(edge.sea_y, edge.sunk);
    float far_y = surface_y(far.sea_y, far.sunk);
    ground->top = lesser(edge_y, far_y);
    ground->rightwards = ramp_over_edge(edge, surface_y(near.sea_y, near.sunk), edge_y, far_y);

    float height = greater(near.sea_y - far.sea_y, 1e-3F);
    ground->wet = ramp_over_waterline(ground, edge, height);
    measure_depth(ground, edge, height);
}

// Far away, each weight is taken to be the same all the way down the strip.
static void measure_far(const column *in, strip *ground, const ground_row *row) {
    ground->top = surface_y(ground->far.sea_y, ground->far.sunk);
    int sharpness = min32(in->rays->sharpness[in->x], row->sharpness);
    int share = SUBPIXELS / 2 + (((ground->offset >> 8) * sharpness + 128) >> 8);
    ground->rightwards = (ramp){share * (RAMP_WHOLE / SUBPIXELS), 0};
    float mean = ((float)ground->near.depth + (float)ground->far.depth) * 0.5F;
    float change = greater(fabsf((float)(ground->near.depth - ground->far.depth)), SHORE_MARGIN);
    ground->wet = ramp_through(ON_THE_LINE + mean / change, 0, 0);
    ground->deep[0] = ground->deep[1] = ramp_through(mean * (1.0F / SHALLOWS), 0, 0);
}

static strip strip_between(const column *in, const ground_run *run, const ground_row *row,
                           crossing near, crossing far) {
    uint32_t middle = near.place + column_number(&in->rays->middle, in->x);
    strip ground = {near, far, (int)(middle >> 16 & WORLD_MASK),
                    .offset = (int)(middle & 0xFFFF) - 0x8000};
    if (run->is_near)
        measure_near(in, &ground);
    else
        measure_far(in, &ground, row);
    int shallowest = min32(near.depth, far.depth);
    if (max32(near.depth, far.depth) < -SHORE_MARGIN)
        ground.wet = (ramp){0, 0};
    if (shallowest > SHORE_MARGIN)
        ground.wet = (ramp){RAMP_WHOLE, 0};
    if (shallowest > SHALLOWS)
        ground.deep[0] = ground.deep[1] = (ramp){RAMP_WHOLE, 0};
    return ground;
}

// One channel of a tile as it is seen through the haze.
static int tile_colour(const column *in, int packed, int clarity, int c) {
    const int channels[CHANNELS] = {(packed >> 11) * 2, packed >> 5 & 63, (packed & 31) * 2};
    int gain = clarity * in->scene->view.world->exposure >> 6;
    return (channels[c] * gain + in->rays->haze[c][in->x] * (WHOLE - clarity)) / WHOLE;
}

// Each strip adds its colour to a pixel by how much of the pixel it covers. Those parts come to a
// whole, so edges are smooth and there are no cracks. Open water is only noted, for paint_sea.
static void paint_strip(const column *in, const strip *ground, const ground_row *row, int clarity,
                        int top, int bottom) {
    const sea_plan *sea = &in->scene->sea;
    for (int y = top / SUBPIXELS; y * SUBPIXELS < bottom; y++) {
        int cover = coverage(top, bottom, y);
        int dry = cover * (SUBPIXELS - ramp_subpixels(ground->wet, y)) / SUBPIXELS;
        int water = (cover - dry) * (WHOLE / SUBPIXELS);
        int deep = (ground->is_hollow ? max32 : min32)(ramp_value(ground->deep[0], y),
                                                       ramp_value(ground->deep[1], y));
        int shallowness = max32(255 - deep / (RAMP_WHOLE / WHOLE), 0);
        int foaming = min32(max32(shallowness - sea->surf_from, 0) * SURF_SHARPNESS, 255);
        int surf = water * (foaming * (row->surf * clarity / WHOLE) / WHOLE) / WHOLE;
        int paleness = shallowness * shallowness / WHOLE * (PALEST * clarity / WHOLE) / WHOLE;
        int pale = (water - surf) * paleness / WHOLE;
        in->band->water[y] += (uint16_t)(water - surf - pale);
        for (int c = 0; c < CHANNELS; c++) {
            int left = tile_colour(in, row->colours[ground->left_tile], clarity, c);
            int right = tile_colour(in, row->colours[ground->left_tile + 1], clarity, c);
            int land = left * SUBPIXELS + (right - left) * ramp_subpixels(ground->rightwards, y);
            in->pixels[y * CHANNELS + c] += (uint16_t)(land * dry + sea->surf.channel[c] * surf +
                                                       sea->shallows.channel[c] * pale);
        }
    }
}

static int clarity_of(const column *in, const ground_run *run, int strip_number) {
    int16_t fine = (int16_t)(run->openness[in->x] - run->closing[in->x] * strip_number);
    int openness = clamp32(fine >> (OPEN_BITS - 8), 0, 255);
    return openness * openness / WHOLE;
}

// The y-buffer at work: from near to far, paint only what rises above all the ground before it.
// Takes the top of that ground, and returns the new one.
static int paint_run(const column *in, const ground_run *run, int skyline) {
    crossing near = cross(in, run->rows, column_number(&run->start, in->x), run->sags);
    for (int i = 1; i <= run->strips; i++) {
        const ground_row *row = &run->rows[i];
        crossing far =
            cross(in, row, near.place + column_number(&in->rays->drift, in->x), run->sags);
        strip ground = strip_between(in, run, row, near, far);
        int top = (int)lrintf(clamp(ground.top * SUBPIXELS, 0, (float)skyline));
        paint_strip(in, &ground, row, clarity_of(in, run, i), top, skyline);
        skyline = top;
        in->band->y_buffer[run->first_y_row + i][in->x] = (int16_t)skyline;
        near = far;
    }
    return skyline;
}

// Each wave is a zigzag, and bends the next, so that the sum does not look ruled.
static int ripple_at(const sea_row *row, int x) {
    int ripple = 0;
    int swell = 0;
    for (int i = 0; i < SEA_WAVES; i++) {
        swell = abs((int16_t)(row->phase[i] + row->rate[i] * x + swell));
        ripple += swell / WHOLE * row->height[i];
    }
    return ripple;
}

static void paint_sea(const column *in) {
    const sea_plan *sea = &in->scene->sea;
    for (int y = 0; y < in->band->height; y++) {
        const sea_row *row = &sea->rows[in->band->top + y];
        int ripple = ripple_at(row, in->band->left + in->x);
        int mirror = (row->mirror + ripple) / WHOLE;
        int glint = min32(max32(ripple + in->rays->glitter[in->x] - row->glint_from, 0) / 64, 255);
        for (int c = 0; c < CHANNELS; c++) {
            int colour = saturated(row->own[c] + in->rays->haze[c][in->x] * mirror +
                                   sea->glint.channel[c] * glint);
            in->pixels[y * CHANNELS + c] += (uint16_t)(colour / WHOLE * in->band->water[y]);
        }
        in->band->water[y] = 0;
    }
}

static int ring_colour(const column *in, const sky_ring *ring, int c) {
    const band_rays *rays = in->rays;
    const uint16_t *texels = &ring->clouds[rays->cloud.whole[in->x]];
    int between = rays->cloud.part[in->x] / WHOLE;
    int opacity = blend(texels[0] >> 8, texels[1] >> 8, between);
    int light = blend(texels[0] & 255, texels[1] & 255, between);
    return blend(clear_sky(ring, (sky_aspect){rays->sunward[in->x], rays->halo[in->x]}, c),
                 blend(ring->cloud_shaded.channel[c], ring->cloud_lit.channel[c], light), opacity);
}

static void paint_sky(const column *in, int bottom) {
    const sky_plan *sky = &in->scene->sky;
    for (int y = 0; y * SUBPIXELS < bottom; y++) {
        sky_row row = sky->rows[in->band->top + y];
        for (int c = 0; c < CHANNELS; c++) {
            int below = ring_colour(in, &sky->rings[row.ring], c);
            int above = ring_colour(in, &sky->rings[row.ring + 1], c);
            int colour = below * WHOLE + (above - below) * row.weight;
            in->pixels[y * CHANNELS + c] += (uint16_t)(colour / SUBPIXELS * coverage(0, bottom, y));
        }
    }
}

// Beyond the last row, the sea goes on to the horizon.
static void paint_column(const column *in) {
    band_buffer *band = in->band;
    memset(in->pixels, 0, sizeof *in->pixels * CHANNELS * (size_t)band->height);
    int skyline = band->height * SUBPIXELS;
    band->y_buffer[0][in->x] = (int16_t)skyline;
    for (int i = 0; i < in->rays->run_count; i++)
        skyline = paint_run(in, &in->rays->runs[i], skyline);
    int horizon = clamp32((in->scene->sky.bottom - band->top) * SUBPIXELS, 0, skyline);
    for (int y = horizon / SUBPIXELS; y * SUBPIXELS < skyline; y++)
        band->water[y] += (uint16_t)(coverage(horizon, skyline, y) * (WHOLE / SUBPIXELS));
    paint_sea(in);
    paint_sky(in, horizon);
}

void scalar_landscape(band_buffer *band, const landscape *scene) {
    for (int x = 0; x < band->width; x++)
        paint_column(&(column){band, &band->rays, scene, x, &band->sheet[sheet_index(x, 0)]});
}
