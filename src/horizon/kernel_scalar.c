// The reference: one pixel at a time, with no short cuts.
#include "horizon/kernel.h"

// Where a column of pixels meets a row of ground.
typedef struct {
    float x;            // in corners from the eye's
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

static float corner_depth(const ground_row *row, int column) {
    return mix(row->corners[column & WORLD_MASK], row->next_corners[column & WORLD_MASK],
               row->beyond);
}

static crossing cross(const band *in, const ground *land, const ground_row *row, float offset) {
    float x = land->eye_x + offset * row->span;
    float corner = round_nearest(x - 0.5F);
    float left = corner_depth(row, land->eye_column + (int)corner);
    float slope = corner_depth(row, land->eye_column + (int)corner + 1) - left;
    float depth = left + slope * (x - corner);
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
    float margin = slope * (row->span * 0.5F);
    if (greater(near.depth, far.depth) < -margin)
        return (shore){{0, 0}, {0, 0}};
    if (lesser(near.depth, far.depth) > margin + SURF_DEPTH)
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

static void paint_strip(pixel *column, const ground *land, const ground_row *row, crossing near,
                        crossing far, int32_t top, int32_t bottom) {
    float edge = round_nearest((near.x + far.x) * 0.5F);
    ramp rightwards =
        ramp_across((near.x - edge) * row[-1].scale, (far.x - edge) * row->scale, near.y, far.y);
    shore water = shore_between(row, near, far);
    int left = (land->eye_column + (int)edge - 1) & WORLD_MASK;
    pixel dry[2], wet[2];
    for (int side = 0; side < 2; side++) {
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
static void draw_ground(band *to, const ground *land, float centre_x) {
    for (int x = 0; x < BAND_WIDTH; x++) {
        float offset = (float)(to->left + x) + (0.5F - centre_x);
        int32_t ridge = to->ridges[x] = to->height * UNIT;
        crossing near = cross(to, land, &land->rows[0], offset);
        for (int i = 1; i < land->row_count; i++) {
            crossing far = cross(to, land, &land->rows[i], offset);
            int32_t top = (int32_t)(clamp(far.y, 0, (float)to->height) * UNIT);
            if (top < ridge) {
                paint_strip(&to->pixels[x], land, &land->rows[i], near, far, top, ridge);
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

static int32_t slant_at(slant edge, int x, int y) {
    return clamp_weight(edge.at_origin + edge.across * x + edge.down * y);
}

// Shares add up until the pixel is full, so faces that meet leave no seam.
static void draw_triangle(band *to, const triangle *face) {
    for (int y = face->area.top; y < face->area.bottom; y++) {
        for (int x = face->area.left; x < face->area.right; x++) {
            int at = y * BAND_WIDTH + x;
            int32_t share = weigh(slant_at(face->edges[0], x, y), slant_at(face->edges[1], x, y));
            share = weigh(share, slant_at(face->edges[2], x, y));
            share = min32(share, FULL - (uint16_t)to->stencil_cover[at]);
            to->stencil_cover[at] += (uint32_t)(share << 16 | share);
            to->stencil[at] = pixel_add(to->stencil[at], pixel_weigh(face->colour, share));
        }
    }
}

static int32_t visibility(const overlay *how, int x, int y) {
    return max32(coverage(0, how->ridge[x], y), how->ghost);
}

static void stamp(band *to, const overlay *how, int first_row) {
    for (int y = how->area.top; y < how->area.bottom; y++) {
        for (int x = how->area.left; x < how->area.right; x++) {
            int at = (first_row + y - how->area.top) * BAND_WIDTH + x - how->area.left;
            int32_t shown = weigh(visibility(how, x, y), how->opacity);
            int32_t left_over = FULL - weigh((uint16_t)to->stencil_cover[at], shown);
            pixel *out = &to->pixels[y * BAND_WIDTH + x];
            *out = pixel_add(pixel_weigh(*out, left_over), pixel_weigh(to->stencil[at], shown));
            to->stencil[at] = to->stencil_cover[at] = 0;
        }
    }
}

static float nearness(const blob *to, float x, float y) {
    float along = greater(fabsf(x * to->along_x + y * to->along_y) - to->half_length, 0);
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
            glow = weigh(glow, glow);
            glow = weigh(glow, glow);
            pixel *out = &to->pixels[y * BAND_WIDTH + x];
            *out = pixel_add(pixel_mix(*out, what->body, weigh(body, shown)),
                             pixel_weigh(what->glow, weigh(glow, shown)));
        }
    }
}

static void deliver(band *from, lander_canvas to, const pixel *backdrop, int first_drawn) {
    for (int y = 0; y < to.height; y++) {
        pixel *row = &from->pixels[y * BAND_WIDTH];
        for (int x = 0; x < to.width; x++)
            to.pixels[(ptrdiff_t)y * to.pitch + x] =
                OPAQUE | (y < first_drawn ? backdrop[y] : row[x]);
        for (int x = 0; x < BAND_WIDTH; x++)
            row[x] = 0;
    }
}

const kernel *kernel_scalar(void) {
    static const kernel SCALAR = {draw_ground, draw_backdrop, draw_triangle,
                                  stamp,       draw_blob,     deliver};
    return &SCALAR;
}
