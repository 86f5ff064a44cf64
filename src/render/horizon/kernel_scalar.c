// The reference: one pixel at a time, with no short cuts.
#include <string.h>

#include "render/horizon/kernel.h"

// Where a column of pixels meets a row of ground.
typedef struct {
    fixed x;            // in corners
    float depth, slope; // below the sea, and how that changes to the right
    float y;            // in the band
} crossing;

// A weight that changes evenly down a column, before it is clamped.
typedef struct {
    int32_t at_top, step;
} ramp;

static int32_t clamp_weight(int32_t value) {
    return clamp32(value, 0, FULL);
}

static int32_t ramp_at(ramp weights, int y) {
    return clamp_weight(weights.at_top + weights.step * y);
}

// How much of pixel `y` lies between two heights.
static int32_t coverage(int32_t top, int32_t bottom, int y) {
    return clamp_weight(min32(bottom, (y + 1) * UNIT) - max32(top, y * UNIT));
}

static float corner_depth(const ground_row *row, uint32_t corner) {
    return mix(row->corners[corner], row->next_corners[corner], row->beyond);
}

static crossing cross(const band *in, const ground_row *row, int column) {
    fixed x = (fixed)((uint32_t)row->x + (uint32_t)row->x_step * (uint32_t)(in->left + column));
    float left = corner_depth(row, tile_index(x));
    float slope = corner_depth(row, tile_index(x) + 1) - left;
    float depth = left + slope * in_tiles(x & (TILE - 1));
    return (crossing){x, depth, slope, row->sea_y - (float)in->top + lesser(depth, 0) * row->scale};
}

// The share of each pixel that lies beyond a line, given how many pixels beyond it the column is
// at each end of the strip. A strip too thin to show the line's course takes the average.
static ramp ramp_across(float near_gap, float far_gap, float near_y, float far_y) {
    float height = greater(near_y - far_y, 1);
    float change = near_gap - far_gap;
    float sharpness = UNIT / greater(height, fabsf(change));
    int32_t step = (int32_t)(change * sharpness * lesser(height - 1, 1));
    float middle = (near_gap + far_gap) * height * sharpness;
    float at_top = (middle + UNIT - (float)step * (near_y + far_y - 1)) * 0.5F;
    return (ramp){(int32_t)clamp(at_top, -FAR_OUTSIDE, FAR_OUTSIDE), step};
}

typedef struct {
    ramp wet, deep; // past the waterline, and past the surf
} shore;

// The waterline lies in the plane of the sea, so depths are carried along the line of sight from
// there to the strip's two ends.
static shore shore_between(const ground_row *row, crossing near, crossing far) {
    const ground_row *before = row - 1;
    float slope = greater(fabsf(far.slope), GENTLEST_SHORE);

    if (greater(near.depth, far.depth) < row->dry_above)
        return (shore){{0, 0}, {0, 0}};
    if (lesser(near.depth, far.depth) > row->calm_below)
        return (shore){{FULL, 0}, {FULL, 0}};

    float near_sunk = near.depth * before->scale;
    float far_sunk = far.depth * row->scale;
    float rate = (near_sunk - far_sunk) * (1 / greater(before->sea_y - row->sea_y, 1e-3F));
    near_sunk += rate * lesser(near_sunk, 0);
    far_sunk += rate * lesser(far_sunk, 0);
    float to_surf = row->span / SURF_DEPTH;
    return (shore){
        ramp_across(near_sunk / slope, far_sunk / slope, near.y, far.y),
        ramp_across(near_sunk * (before->span / SURF_DEPTH) - 0.5F, far_sunk * to_surf - 0.5F,
                    near.y, far.y),
    };
}

static pixel through_air(const ground_row *row, pixel colour) {
    return pixel_weigh(pixel_add(colour, row->light), row->clarity) + row->haze;
}

static void paint_strip(pixel *column, const ground_row *row, crossing near, crossing far,
                        int32_t top, int32_t bottom) {
    fixed edge = tile_start(wrap_add(near.x, (wrap_sub(far.x, near.x) >> 1) + TILE / 2));
    ramp rightwards = ramp_across((float)wrap_sub(near.x, edge) * row[-1].fine_scale,
                                  (float)wrap_sub(far.x, edge) * row->fine_scale, near.y, far.y);
    shore water = shore_between(row, near, far);
    uint32_t left = tile_index(wrap_sub(edge, TILE));
    pixel dry[2], wet[2];
    for (uint32_t side = 0; side < 2; side++) {
        dry[side] = through_air(row, row->tiles->land[left + side]);
        wet[side] = through_air(row, row->tiles->sea[left + side]);
    }
    for (int y = top / UNIT; y * UNIT < bottom; y++) {
        pixel earth = pixel_mix(dry[0], dry[1], ramp_at(rightwards, y));
        pixel sea = pixel_mix(wet[0], wet[1], ramp_at(rightwards, y));
        sea = pixel_add(sea, pixel_weigh(row->surf, FULL - ramp_at(water.deep, y)));
        pixel colour = pixel_mix(earth, sea, ramp_at(water.wet, y));
        pixel *out = &column[y * BAND_WIDTH];
        *out = pixel_add(*out, pixel_weigh(colour, coverage(top, bottom, y)));
    }
}

// Each column goes from near to far, and paints only what rises above the ground before it.
static void draw_ground(band *to, const ground *land) {
    for (int x = 0; x < to->width; x++) {
        int32_t ridge = to->ridges[x] = to->height * UNIT;
        crossing near = cross(to, &land->rows[0], x);
        for (int i = 1; i < land->row_count; i++) {
            crossing far = cross(to, &land->rows[i], x);
            int32_t top = (int32_t)(clamp(far.y, 0, (float)to->height) * UNIT);
            if (top < ridge) {
                paint_strip(&to->pixels[x], &land->rows[i], near, far, top, ridge);
                ridge = top;
            }
            to->ridges[i * BAND_WIDTH + x] = ridge;
            near = far;
        }
    }
}

static void draw_backdrop(band *to, const pixel *colours, const int32_t *ridge, int top,
                          int bottom) {
    for (int y = top; y < bottom; y++) {
        for (int x = 0; x < BAND_WIDTH; x++) {
            pixel *out = &to->pixels[y * BAND_WIDTH + x];
            *out = pixel_add(*out, pixel_weigh(colours[y], coverage(0, ridge[x], y)));
        }
    }
}

static int lowest(const int32_t *ridge, int left, int right) {
    int32_t found = 0;
    for (int x = left; x < right; x++)
        found = max32(found, ridge[x]);
    return (found + FULL) / UNIT;
}

enum { COLOUR, COVER };

static uint32_t *stencil_at(band *of, int x, int y) {
    return &of->stencil[2 * (y * BAND_WIDTH + x)];
}

// A weight that changes evenly over the stencil, before it is clamped.
typedef struct {
    int32_t at_origin, across, down;
} slant;

static int32_t slant_at(slant edge, int x, int y) {
    return clamp_weight(edge.at_origin + edge.across * x + edge.down * y);
}

// The weight is a half on the line, and rises to the side that the sign of `inwards` gives.
static slant edge_between(point from, point to, float inwards, const cutting *cut) {
    float across = from.y - to.y;
    float down = to.x - from.x;
    float unit = inwards / greater(greater(fabsf(across), fabsf(down)), SLIVER);
    across *= unit;
    down *= unit;
    float at_corner =
        (0.5F + cut->spread) * UNIT + across * (0.5F - from.x) + down * (0.5F - from.y);
    slant edge = {(int32_t)clamp(at_corner, -FAR_OUTSIDE, FAR_OUTSIDE), (int32_t)across,
                  (int32_t)down};
    edge.at_origin += edge.across * cut->part.left + edge.down * cut->part.top;
    return edge;
}

static int within_part(float place, int first, int end) {
    return (int)clamp(place, (float)first, (float)end) - first;
}

static box area_of(const point p[3], float margin, box part) {
    return (box){
        within_part(lesser(lesser(p[0].x, p[1].x), p[2].x) - margin, part.left, part.right),
        within_part(lesser(lesser(p[0].y, p[1].y), p[2].y) - margin, part.top, part.bottom),
        within_part(greater(greater(p[0].x, p[1].x), p[2].x) + (margin + 1), part.left, part.right),
        within_part(greater(greater(p[0].y, p[1].y), p[2].y) + (margin + 1), part.top, part.bottom),
    };
}

// A pixel's share is the product of its weights inside the three edges. Shares add up until the
// pixel is full, so faces that meet leave no seam.
static void draw_triangle(band *to, const cutting *cut, const point p[3], pixel colour) {
    float twice_area =
        (p[1].x - p[0].x) * (p[2].y - p[0].y) - (p[1].y - p[0].y) * (p[2].x - p[0].x);
    if (fabsf(twice_area) < SLIVER)
        return;
    slant edges[3];
    for (int i = 0; i < 3; i++)
        edges[i] = edge_between(p[i], p[(i + 1) % 3], copysignf(UNIT / cut->blur, twice_area), cut);
    box area = area_of(p, cutting_margin(cut), cut->part);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            uint32_t *at = stencil_at(to, x, y);
            int32_t share = weigh(slant_at(edges[0], x, y), slant_at(edges[1], x, y));
            share = min32(weigh(share, slant_at(edges[2], x, y)), FULL - (int32_t)at[COVER]);
            at[COVER] += (uint32_t)share;
            at[COLOUR] = pixel_add(at[COLOUR], pixel_weigh(colour, share));
        }
    }
}

// The classic light, from above and a little from the left, but without its steps.
static pixel lit(const cutting *cut, const lander_face *face, point normal) {
    float light = greater(3 - (8 * normal.y + 0.8F * normal.x) * PER_NORMAL, 0);
    rgb levels = {lesser((float)face->red + light, 15), lesser((float)face->green + light, 15),
                  lesser((float)face->blue + light, 15)};
    return pixel_add(pixel_from(rgb_times(levels, cut->brightness)), cut->haze);
}

static point floated(vec3 v) {
    return (point){(float)v.x, (float)v.y, (float)v.z};
}

static void draw_face(band *to, const cutting *cut, const lander_face *face) {
    const pose *stance = &cut->stance;
    point normal = floated(face->normal);
    if (cut->turns) {
        normal = pose_turn(stance, normal);
        if (point_dot(normal, stance->origin) >= 0)
            return;
    }
    point p[3];
    for (int i = 0; i < 3; i++) {
        point offset = pose_turn(stance, floated(cut->shape->vertices[face->corners[i]]));
        point view = point_along(stance->origin, offset, PER_TILE);
        if (view.z < NEAREST_VERTEX)
            return;
        float scale = cut->focal / view.z;
        p[i] = (point){cut->centre_x + view.x * scale, cut->horizon + view.y * scale, view.z};
    }
    draw_triangle(to, cut, p, lit(cut, face, normal));
}

static void draw_faces(band *to, const cutting *cut) {
    for (uint32_t i = cut->shape->face_count; i-- > 0;)
        draw_face(to, cut, &cut->shape->faces[i]);
}

static int32_t visibility(const overlay *how, int x, int y) {
    return max32(coverage(0, how->ridge[x], y), how->ghost);
}

static void stamp(band *to, const overlay *how) {
    for (int y = how->area.top; y < how->area.bottom; y++) {
        for (int x = how->area.left; x < how->area.right; x++) {
            uint32_t *at = stencil_at(to, x - how->area.left, y - how->area.top);
            int32_t shown = weigh(visibility(how, x, y), how->opacity);
            int32_t left_over = FULL - weigh((int32_t)at[COVER], shown);
            pixel *out = &to->pixels[y * BAND_WIDTH + x];
            *out = pixel_add(pixel_weigh(*out, left_over), pixel_weigh(at[COLOUR], shown));
            at[COLOUR] = at[COVER] = 0;
        }
    }
}

static float nearness(const blob *to, float x, float y) {
    float along = x * to->along_x + y * to->along_y;
    float aside = x * to->aside_x + y * to->aside_y;
    return greater(1 - along * along - aside * aside, 0);
}

static void draw_blob(band *to, const overlay *how, const blob *what) {
    for (int y = how->area.top; y < how->area.bottom; y++) {
        for (int x = how->area.left; x < how->area.right; x++) {
            float near =
                nearness(what, (float)(to->left + x) - what->x, (float)(to->top + y) - what->y);
            int32_t shown = weigh(coverage(0, how->ridge[x], y), how->opacity);
            int32_t body =
                clamp_weight((int32_t)((near - what->body_from) * (what->body_gain * UNIT)));
            int32_t glow = (int32_t)(near * FULL);
            body = weigh(body, body);
            glow = weigh(glow, glow);
            pixel *out = &to->pixels[y * BAND_WIDTH + x];
            *out = pixel_add(pixel_mix(*out, what->body, weigh(body, shown)),
                             pixel_weigh(what->glow, weigh(glow, shown)));
        }
    }
}

static void deliver(delivery *parcel) {
    lander_canvas to = parcel->to;
    for (int y = 0; y < to.height; y++) {
        uint32_t *out = to.pixels + (ptrdiff_t)y * to.pitch;
        pixel *row = &parcel->from[y * BAND_WIDTH];
        bool is_sky = y < parcel->first_drawn;
        pixel sky = parcel->backdrop[y];
        for (int x = 0; x < to.width; x++)
            out[x] = OPAQUE | (is_sky ? sky : row[x]);
        if (!is_sky)
            memset(row, 0, BAND_WIDTH * sizeof *row);
    }
    parcel->to.height = 0;
}

const kernel *kernel_scalar(void) {
    static const kernel SCALAR = {draw_ground, draw_backdrop, lowest, draw_faces,
                                  stamp,       draw_blob,     deliver};
    return &SCALAR;
}
