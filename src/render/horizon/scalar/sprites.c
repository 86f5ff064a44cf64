// Figures and blobs, one column at a time.
#include <string.h>

#include "render/horizon/scalar/scalar.h"

// Covers more of the sky or the sea behind a pixel. Anything that adds to the pixel's colour must
// cover a little, so this rounds up, and a glow covers a 256th.
static void cover_more(uint16_t *pixel, int hidden, bool glows) {
    pixel[COVER] += (uint16_t)(((WHOLE - pixel[COVER]) * hidden + 255) / WHOLE);
    pixel[COVER] = (uint16_t)max32(pixel[COVER], glows);
}

// How much of a sprite shows in a pixel, out of WHOLE.
static int visibility(const overlay *how, int x, int y) {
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

void scalar_figure(band_buffer *band, const overlay *how, const figure *shape) {
    for (int x = how->area.left; x < how->area.right; x++) {
        fill_stencil(band, how->area, x, shape);
        for (int y = how->area.top; y < how->area.bottom; y++) {
            uint16_t *made = &band->stencil[y * STENCIL_PLANES];
            uint16_t *pixel = &band->sheet[sheet_index(x, y)];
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

static int strength_at(const blob *shape, float x, float y) {
    float strength = (UINT16_MAX - shape->xx * x * x) - y * (shape->xy * x + shape->yy * y);
    return (int)lrintf(clamp(strength, 0, UINT16_MAX));
}

void scalar_blob(band_buffer *band, const overlay *how, const blob *shape) {
    for (int x = how->area.left; x < how->area.right; x++) {
        for (int y = how->area.top; y < how->area.bottom; y++) {
            int strength = strength_at(shape, (float)(band->left + x) - shape->x,
                                       (float)(band->top + y) - shape->y);
            int inside = max32(strength - shape->solid_from, 0) / SOLID_STEP;
            int solidity = min32(inside, shape->solid_limit) * shape->solid_gain / WHOLE;
            int shown = visibility(how, x, y);
            int body = solidity * solidity / WHOLE * shown / WHOLE;
            int glow = strength / WHOLE * (strength / WHOLE) / WHOLE * shown / WHOLE;
            uint16_t *pixel = &band->sheet[sheet_index(x, y)];
            cover_more(pixel, body, glow > 0 && !is_black(shape->glow));
            for (int c = 0; c < CHANNELS; c++)
                pixel[c] = saturated(pixel[c] + (shape->body.channel[c] - pixel[c] / WHOLE) * body +
                                     shape->glow.channel[c] * glow);
        }
    }
}
