// The reference kernel: one pixel at a time, with no short cuts. docs/horizon.md has the reasoning.
#include <stdlib.h>
#include <string.h>

#include "render/horizon/kernel.h"

// Where a pixel's planes start in the colour buffer.
static inline int pixel_index(int x, int y) {
    return (x * BUFFER_HEIGHT + y) * PIXEL_PLANES;
}

// How many subpixels of row `y` lie between two heights.
static inline int coverage(int top, int bottom, int y) {
    return max32(min32(bottom, (y + 1) * SUBPIXELS) - max32(top, y * SUBPIXELS), 0);
}

static inline uint16_t saturated(int value) {
    return (uint16_t)clamp32(value, 0, UINT16_MAX);
}

// One column of a band, while its ground is drawn.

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

// A strip is painted as far as it rises above the skyline, which then moves up to its top.
// A strip adds its colour to a pixel by how much of the pixel it covers. Those parts come to a
// whole, so edges are smooth and there are no cracks.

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
    in->pixels[y * PIXEL_PLANES + COVER] +=
        (uint16_t)(((shows.surf + shows.pale) * cover + SUBPIXELS - 1) / SUBPIXELS);
    for (int c = 0; c < CHANNELS; c++) {
        int colour = sea->surf.channel[c] * shows.surf + sea->shallows.channel[c] * shows.pale;
        in->pixels[y * PIXEL_PLANES + c] += (uint16_t)(colour / SUBPIXELS * cover);
    }
}

// `share` is that of the right-hand tile, out of SUBPIXELS.
static inline void add_land(const column *in, int y, const strip *ground, int share, int cover) {
    in->pixels[y * PIXEL_PLANES + COVER] += (uint16_t)(cover * (WHOLE / SUBPIXELS));
    for (int c = 0; c < CHANNELS; c++) {
        int colour = ground->left[c] * SUBPIXELS + (ground->right[c] - ground->left[c]) * share;
        in->pixels[y * PIXEL_PLANES + c] += (uint16_t)(colour * cover);
    }
}

// A strip that is only a few pixels tall. It is cut where the ray passes over the edge and the
// waterline, and each piece of land is of one colour.

// The share of the right-hand tile in a pixel that is `gap` to the right of the edge, in 256ths of
// a tile.
static int share_at(int gap, int tile_width) {
    return clamp32((gap * tile_width + (SUBPIXELS + 1) * 16) >> 5, 0, SUBPIXELS);
}

static float far_surface_y(const column *in, crossing end) {
    float sea_level = in->scene->view.sea_level * DEPTH_UNITS;
    return in->horizon +
           ((float)min32(end.depth, 0) + sea_level) * end.scale * (1.0F / DEPTH_UNITS);
}

static int waterline_y(crossing near, crossing far) {
    float part = saturate((float)near.depth / (float)(near.depth - far.depth));
    return in_subpixels(mix(near.sea_y, far.sea_y, part));
}

// A thin strip has its mean depth all over.
static ramp ramp_of_depth(crossing near, crossing far) {
    if (min32(near.depth, far.depth) > SHALLOWS)
        return (ramp){RAMP_WHOLE, 0};
    float height = greater(near.sea_y - far.sea_y, 1);
    float deepening = (float)(near.depth - far.depth) * (1.0F / SHALLOWS);
    return ramp_through((float)near.depth * (1.0F / SHALLOWS) - deepening * 0.5F,
                        (near.sea_y + far.sea_y) * 0.5F,
                        deepening * lesser(height - 1, 1) / height);
}

static int paint_far_strip(const column *in, const strip *ground, int tile_width, int skyline) {
    crossing near = ground->near;
    crossing far = ground->far;
    int near_y = in_subpixels(far_surface_y(in, near));
    int far_y = in_subpixels(far_surface_y(in, far));
    int top = min32(far_y, skyline);

    // The gap grows by the drift from one end to the other. It is 0 after `part` of the way, and
    // each piece takes the gap at its own middle.
    int gap = ground->offset >> 8;
    int drift = in->rays->short_drift[in->x];
    int part = clamp32(PARTS / 2 - (gap * in->rays->per_drift[in->x] >> 6), 0, PARTS);
    int near_gap = gap + (drift * (part - PARTS) >> 7);
    int near_share = share_at(near_gap, tile_width);
    int far_share = share_at(near_gap + (drift >> 1), tile_width);
    int edge_y = near_y - clamp32(near_y - far_y, 0, TALLEST_FAR) * part / PARTS;

    int shore = clamp32(waterline_y(near, far), top, skyline);
    int land_top = far.depth < 0 ? top : shore;
    int land_bottom = near.depth < 0 ? skyline : shore;
    ramp deep = ramp_of_depth(near, far);

    for (int y = top / SUBPIXELS; y * SUBPIXELS < skyline; y++) {
        int dry = coverage(land_top, land_bottom, y);
        int beyond = coverage(land_top, min32(edge_y, land_bottom), y);
        add_land(in, y, ground, near_share, dry - beyond);
        add_land(in, y, ground, far_share, beyond);
        add_water(in, y, shoal_of(in, ground, ramp_value(deep, y)),
                  coverage(top, skyline, y) - dry);
    }
    return top;
}

// A strip that is tall on the canvas, in which every line takes its true course.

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
    edge.twist = edge.closing * (float)(int16_t)(near.slope - far.slope) * (1.0F / DEPTH_UNITS);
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
// the bed sinks by `sinking` in that height, on whichever side the waterline is; if it is on
// neither, the crease is left out. As with an edge, the distance to the line is the depth divided
// by the faster of its changes, down and across.
static ramp ramp_over_waterline(const strip *ground, crease edge, float height) {
    float near_sunk = ground->near.sunk;
    float far_sunk = ground->far.sunk;
    bool is_before = near_sunk * edge.sunk < 0;
    bool is_beyond = edge.sunk * far_sunk < 0;
    float twist = is_before || is_beyond ? edge.twist : 0;
    float sunk = mix(near_sunk, far_sunk, edge.part) - edge.part * (1 - edge.part) * twist;
    float sinking = far_sunk - near_sunk + (edge.part - (is_before ? 1.0F : 0)) * twist;
    float across = greater(fabsf((float)ground->far.slope) * (1.0F / DEPTH_UNITS), GENTLEST_SHORE);
    float per_faster = 1 / greater(fabsf(sinking), across * height);
    return ramp_through(ON_THE_LINE + sunk * height * per_faster, edge.sea_y,
                        -sinking * per_faster);
}

// How far the depth has gone from 0 to SHALLOWS. It has the same crease as the surface.
typedef struct {
    ramp sides[2];  // before the edge, and beyond it
    bool is_hollow; // the depth is the greater of the two, and not the lesser
} depth_ramps;

// A thin strip has its mean depth all over.
static depth_ramps ramps_of_depth(const strip *ground, crease edge, float height) {
    float near = (float)ground->near.depth * (1.0F / SHALLOWS);
    float deepening = (float)ground->far.depth * (1.0F / SHALLOWS) - near;
    float tallness = saturate(height - 1);
    float twist = edge.twist * ((float)DEPTH_UNITS / SHALLOWS) / ground->far.scale * tallness;
    float at_edge =
        near + deepening * mix(0.5F, edge.part, tallness) - edge.part * (1 - edge.part) * twist;
    depth_ramps made = {.is_hollow = twist > 0};
    for (int side = 0; side < 2; side++)
        made.sides[side] = ramp_through(
            at_edge, edge.sea_y,
            (deepening * tallness + (edge.part - (float)(1 - side)) * twist) * (-1 / height));
    return made;
}

static int depth_at(depth_ramps deep, int y) {
    int before = ramp_value(deep.sides[0], y);
    int beyond = ramp_value(deep.sides[1], y);
    return deep.is_hollow ? max32(before, beyond) : min32(before, beyond);
}

static int paint_near_strip(const column *in, const strip *ground, int skyline) {
    crossing near = ground->near;
    crossing far = ground->far;
    crease edge = crease_of(in, ground);
    float edge_y = surface_y(edge.sea_y, edge.sunk);
    float far_y = surface_y(far.sea_y, far.sunk);
    int top = min32(in_subpixels(lesser(edge_y, far_y)), skyline);
    ramp rightwards = ramp_over_edge(edge, surface_y(near.sea_y, near.sunk), edge_y, far_y);

    float height = greater(near.sea_y - far.sea_y, 1e-3F);
    ramp wet = ramp_over_waterline(ground, edge, height);
    depth_ramps deep = ramps_of_depth(ground, edge, height);
    if (max32(near.depth, far.depth) < -SHORE_MARGIN)
        wet = (ramp){0, 0};
    if (min32(near.depth, far.depth) > SHORE_MARGIN)
        wet = (ramp){RAMP_WHOLE, 0};
    if (min32(near.depth, far.depth) > SHALLOWS)
        deep.sides[0] = deep.sides[1] = (ramp){RAMP_WHOLE, 0};

    for (int y = top / SUBPIXELS; y * SUBPIXELS < skyline; y++) {
        int cover = coverage(top, skyline, y);
        int dry = cover * (SUBPIXELS - ramp_subpixels(wet, y)) / SUBPIXELS;
        add_land(in, y, ground, ramp_subpixels(rightwards, y), dry);
        add_water(in, y, shoal_of(in, ground, depth_at(deep, y)), cover - dry);
    }
    return top;
}

// The ground, one column at a time.

static crossing cross(const column *in, const ground_run *run, int i, uint32_t place) {
    const viewpoint *view = &in->scene->view;
    const int16_t *corners = &run_row(in->rays, run, i)->depth[place >> 16 & WORLD_MASK];
    int slope = corners[1] - corners[0];
    int depth = corners[0] + ((slope * (int)(place >> 1 & 0x7FFF) + 0x4000) >> 15);
    float scale = in->rays->gain[in->x] * in->rays->nearness[run->first_y_row + i];
    float sag = run->sags ? view_sag(view, in->rays->depth[in->x] * (run->distance + (float)i)) : 0;
    return (crossing){place,
                      depth,
                      slope,
                      scale,
                      in->horizon + (view->sea_level + sag) * scale,
                      (float)depth * scale * (1.0F / DEPTH_UNITS)};
}

// One channel of a tile as it is seen through the haze.
static int tile_colour(const column *in, int packed, int clarity, int c) {
    const int channels[CHANNELS] = {(packed >> 11) * 2, packed >> 5 & 63, (packed & 31) * 2};
    int gain = clarity * in->scene->view.world->exposure >> 6;
    return (channels[c] * gain + in->rays->haze[c][in->x] * (WHOLE - clarity)) / WHOLE;
}

// The edge is the one nearest to the middle of the strip.
static strip strip_between(const column *in, const world_row *tiles, crossing near, crossing far,
                           int16_t fine_openness) {
    uint32_t middle = near.place + column_number(&in->rays->middle, in->x);
    const uint16_t *pair = &tiles->colour[middle >> 16 & WORLD_MASK];
    int openness = clamp32(fine_openness >> (OPEN_BITS - 8), 0, 255);
    strip ground = {near, far, (int)(middle & 0xFFFF) - 0x8000,
                    .clarity = openness * openness / WHOLE};
    for (int c = 0; c < CHANNELS; c++) {
        ground.left[c] = tile_colour(in, pair[0], ground.clarity, c);
        ground.right[c] = tile_colour(in, pair[1], ground.clarity, c);
    }
    return ground;
}

// The y-buffer at work: from near to far, paint only what rises above all the ground before it.
static void paint_column(band_buffer *band, const column *in) {
    const band_rays *rays = in->rays;
    int skyline = band->height * SUBPIXELS;
    band->y_buffer[0][in->x] = (int16_t)skyline;
    uint32_t place = column_number(&rays->start, in->x);
    int openness = rays->openness[in->x];
    for (const ground_run *run = rays->runs; run < rays->runs + rays->run_count; run++) {
        place = (uint32_t)((int32_t)place >> run->coarsens);
        crossing near = cross(in, run, 0, place);
        for (int i = 1, y_row = run->first_y_row + 1; i <= run->strips; i++, y_row++) {
            place += column_number(&rays->drift, in->x);
            openness -= rays->closing[in->x] << run->level;
            crossing far = cross(in, run, i, place);
            strip ground =
                strip_between(in, run_row(rays, run, i - 1), near, far, (int16_t)openness);
            skyline = run->is_near ? paint_near_strip(in, &ground, skyline)
                                   : paint_far_strip(in, &ground, rays->tile_width[y_row], skyline);
            band->y_buffer[y_row][in->x] = (int16_t)skyline;
            near = far;
        }
    }
}

static void scalar_ground(band_buffer *band, const landscape *scene) {
    float horizon = scene->view.lens.horizon - (float)band->top;
    for (int x = 0; x < band->width; x++)
        paint_column(band,
                     &(column){&band->rays, scene, x, horizon, &band->pixels[pixel_index(x, 0)]});
}

// Figures and blobs, one column at a time.

// Covers more of the sky or the sea behind a pixel. Anything that adds to the pixel's colour must
// cover a little, so this rounds up, and a glow covers a 256th.
static void cover_more(uint16_t *pixel, int hidden, bool glows) {
    pixel[COVER] += (uint16_t)(((WHOLE - pixel[COVER]) * hidden + 255) / WHOLE);
    pixel[COVER] = (uint16_t)max32(pixel[COVER], glows);
}

// How much of a sprite shows in a pixel, out of WHOLE.
static int visibility(const blending *how, int x, int y) {
    return max32(coverage(0, how->ground[x], y), how->through) * how->opacity / SUBPIXELS;
}

// `x` and `y` count from the corner of the triangle's area.
static int32_t value_at(edge_function edge, int x, int y) {
    return edge.corner + edge.across * x + edge.down * y;
}

// The least of a pixel's weights inside the three edges, out of 255.
static int share_of(const triangle *face, int x, int y) {
    int share = face->most_share;
    for (int i = 0; i < 3; i++)
        share = min32(share, saturated(value_at(face->edges[i], x, y)) / WHOLE);
    return share;
}

// Shares add up until the pixel is full, so faces that meet leave no seam. A face that is nearer
// than all before it first pushes out what it covers, and more softly where the two cut through
// each other.
static void add_face(uint16_t *pixel, const triangle *face, int x, int y) {
    int share = share_of(face, x, y);
    int kept = pixel[COVER];
    pixel[COVER] = (uint16_t)min32(kept + share, 255);
    if (face->tests_depth && share > 0) {
        int nearness = saturated(value_at(face->nearness, x, y) >> NEARNESS_BITS);
        int pushed = share * clamp32(nearness - pixel[NEARNESS] - NEARNESS_TIE, 0, WHOLE) / WHOLE;
        // A face that only clips a full pixel leaves the way open for its neighbour.
        if (kept < 255 || share > MOST_OF_A_PIXEL)
            pixel[NEARNESS] = (uint16_t)max32(pixel[NEARNESS], nearness);
        kept -= (kept * pushed + 255) / WHOLE;
        for (int c = 0; c < CHANNELS; c++)
            pixel[c] -= (uint16_t)(pixel[c] / WHOLE * pushed);
    }
    for (int c = 0; c < CHANNELS; c++)
        pixel[c] = saturated(pixel[c] + face->colour.channel[c] * (pixel[COVER] - kept));
}

static void fill_stencil(band_buffer *band, pixel_area area, int x, const figure *shape) {
    for (const triangle *face = shape->triangles; face < shape->triangles + shape->count; face++) {
        pixel_area own = area_moved((pixel_area){face->left, face->top, face->right, face->bottom},
                                    -band->left, -band->top);
        if (x < own.left || x >= own.right)
            continue;
        for (int y = max32(own.top, area.top); y < min32(own.bottom, area.bottom); y++)
            add_face(&band->stencil[y * STENCIL_PLANES], face, x - own.left, y - own.top);
    }
}

static void scalar_figure(band_buffer *band, const blending *how, const figure *shape) {
    for (int x = how->area.left; x < how->area.right; x++) {
        fill_stencil(band, how->area, x, shape);
        for (int y = how->area.top; y < how->area.bottom; y++) {
            uint16_t *made = &band->stencil[y * STENCIL_PLANES];
            uint16_t *pixel = &band->pixels[pixel_index(x, y)];
            int shown = visibility(how, x, y);
            int weight = (made[COVER] * shown + 255) / WHOLE;
            int hidden = shape->glows ? 0 : weight;
            cover_more(pixel, hidden, weight > 0);
            for (int c = 0; c < CHANNELS; c++)
                pixel[c] =
                    saturated(pixel[c] - pixel[c] / WHOLE * hidden + made[c] / WHOLE * shown);
            memset(made, 0, STENCIL_PLANES * sizeof *made);
        }
    }
}

static void scalar_plate(band_buffer *band, const blending *how, const plate *shape) {
    for (int x = how->area.left; x < how->area.right; x++) {
        for (int y = how->area.top; y < how->area.bottom; y++) {
            int inside = UINT16_MAX;
            for (int i = 0; i < 4; i++)
                inside =
                    min32(inside, saturated(value_at(shape->edges[i], band->left + x - shape->left,
                                                     band->top + y - shape->top)));
            int share = inside == UINT16_MAX ? WHOLE : inside / WHOLE;
            int weight = (share * visibility(how, x, y) + 255) / WHOLE;
            uint16_t *pixel = &band->pixels[pixel_index(x, y)];
            cover_more(pixel, weight, false);
            for (int c = 0; c < CHANNELS; c++)
                pixel[c] += (uint16_t)((shape->colour.channel[c] - pixel[c] / WHOLE) * weight);
        }
    }
}

static int strength_at(const blob *shape, float x, float y) {
    float strength = (UINT16_MAX - shape->xx * x * x) - y * (shape->xy * x + shape->yy * y);
    return (int)lrintf(clamp(strength, 0, UINT16_MAX));
}

static void scalar_blob(band_buffer *band, const blending *how, const blob *shape) {
    for (int x = how->area.left; x < how->area.right; x++) {
        for (int y = how->area.top; y < how->area.bottom; y++) {
            int strength = strength_at(shape, (float)(band->left + x) - shape->x,
                                       blob_row(shape, band->top + y) - shape->y);
            int inside = max32(strength - shape->solid_from, 0) / SOLID_STEP;
            int solidity = min32(inside, shape->solid_limit) * shape->solid_gain / WHOLE;
            int shown = visibility(how, x, y);
            int body = solidity * solidity / WHOLE * shown / WHOLE;
            int glow = strength / WHOLE * (strength / WHOLE) / WHOLE * shown / WHOLE;
            uint16_t *pixel = &band->pixels[pixel_index(x, y)];
            cover_more(pixel, body, glow > 0 && !is_black(shape->glow));
            for (int c = 0; c < CHANNELS; c++)
                pixel[c] = saturated(pixel[c] + (shape->body.channel[c] - pixel[c] / WHOLE) * body +
                                     shape->glow.channel[c] * glow);
        }
    }
}

// The sky and the open sea, and the move to the canvas.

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

// This and sky_colour count in 256ths of a level. `x` is in the band, and `y` on the canvas.
static int sea_colour(const band_buffer *band, const sea_plan *sea, int x, int y, int c) {
    const sea_row *row = &sea->rows[y];
    int ripple = ripple_at(row, band->left + x);
    int mirror = (row->mirror + ripple) / WHOLE;
    int glint = max32(ripple + band->rays.glitter[x] - row->glint_from, 0) >> GLINT_BITS;
    return saturated(row->own[c] + band->rays.haze[c][x] * mirror + sea->glint.channel[c] * glint);
}

static int ring_colour(const band_rays *rays, const sky_ring *ring, int x, int c) {
    const uint16_t *texels = &ring->clouds[rays->cloud.whole[x]];
    int between = rays->cloud.part[x] / WHOLE;
    int opacity = blend(texels[0] >> 8, texels[1] >> 8, between);
    int light = blend(texels[0] & 255, texels[1] & 255, between);
    return blend(clear_sky(ring, (sky_aspect){rays->sunward[x], rays->halo[x]}, c),
                 blend(ring->cloud_shaded.channel[c], ring->cloud_lit.channel[c], light), opacity);
}

static int sky_colour(const band_buffer *band, const sky_plan *sky, int x, int y, int c) {
    sky_row row = sky->rows[y];
    int below = ring_colour(&band->rays, &sky->rings[row.ring], x, c);
    int above = ring_colour(&band->rays, &sky->rings[row.ring + sky->ring_step], x, c);
    return below * WHOLE + (above - below) * row.weight;
}

// Clouds and waves are wide on the canvas, so columns share what lies behind them in pairs.
static uint32_t finished(const band_buffer *band, const landscape *scene, const blit_target *target,
                         int x, int y) {
    const uint16_t *pixel = &band->pixels[pixel_index(x, y - band->top)];
    uint32_t colour = OPAQUE;
    for (int c = 0; c < CHANNELS; c++) {
        int behind = y < scene->sky.bottom ? sky_colour(band, &scene->sky, x & ~1, y, c)
                                           : sea_colour(band, &scene->sea, x & ~1, y, c);
        int level = (pixel[c] + behind / WHOLE * (WHOLE - pixel[COVER])) / WHOLE;
        level = min32(level + target->flash.channel[c], 255);
        colour |= (uint32_t)level << 8 * (target->red_first ? c : BLUE - c);
    }
    return colour;
}

static void blit(band_buffer *band, const landscape *scene, const blit_target *target) {
    lander_canvas canvas = target->canvas;
    for (int x = 0; x < band->width; x++) {
        for (int y = band->top; y < band->top + band->height; y++)
            canvas.pixels[(ptrdiff_t)y * canvas.pitch + band->left + x] =
                finished(band, scene, target, x, y);
        memset(&band->pixels[pixel_index(x, 0)], 0,
               sizeof *band->pixels * PIXEL_PLANES * (size_t)band->height);
    }
}

const pixel_kernel *kernel_scalar(void) {
    static const pixel_kernel SCALAR = {scalar_ground, scalar_figure, scalar_plate, scalar_blob,
                                        blit};
    return &SCALAR;
}
