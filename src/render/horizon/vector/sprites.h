// Figures, plates and blobs, LANES columns at a time. The names follow scalar/kernel.c.
#ifndef LANDER_RENDER_HORIZON_VECTOR_SPRITES_H
#define LANDER_RENDER_HORIZON_VECTOR_SPRITES_H

#include "render/horizon/vector/lanes.h"

// Only in one taller than this is it worth looking for rows to leave out.
enum { TALL_TRIANGLE = 10, TALL_BLOB = 16 };

typedef struct {
    colours colour;
    words cover, nearness;
} stencil_row;

INLINE words columns_between(int left, int right, int x) {
    shorts columns = (shorts)lane_numbers() + (int16_t)x;
    return (words)((columns > (int16_t)(left - 1)) & (columns < (int16_t)right));
}

// An overlay's visibility, as it moves down a group of columns.
typedef struct {
    shorts open, through;
    words opacity;
} visibility;

INLINE visibility visibility_from(const blending *how, int x, int y) {
    return (visibility){(shorts)load(&how->ground[x]) - (int16_t)(y * SUBPIXELS),
                        all_shorts(how->through),
                        how->opacity & columns_between(how->area.left, how->area.right, x)};
}

INLINE words visibility_next(visibility *seen) {
    words open = (words)most_short(least_short(seen->open, all_shorts(SUBPIXELS)), seen->through);
    seen->open -= SUBPIXELS;
    return open * seen->opacity >> SUBPIXEL_BITS;
}

INLINE words covered_more(words cover, words hidden) {
    return cover + (((WHOLE - cover) * hidden + 255) >> 8);
}

// The area, without the rows that the ground hides in all the columns from `x`.
INLINE pixel_area unhidden(const blending *how, int x) {
    words lowest = ~load(&how->ground[x]);
    int end = ((uint16_t)~least_of_each(lowest, lowest) + SUBPIXELS - 1) / SUBPIXELS;
    pixel_area area = how->area;
    area.bottom = how->through ? area.bottom : min32(area.bottom, end);
    return area;
}

typedef struct {
    ints value[HALVES], down;
} edge_values;

// Columns outside the triangle's area may wrap round, and are masked.
INLINE edge_values values_from(edge_function edge, const ints x[HALVES], int y) {
    edge_values made = {.down = edge.down + (ints){0}};
    for (int half = 0; half < HALVES; half++)
        made.value[half] = edge.corner + edge.down * y + edge.across * x[half];
    return made;
}

INLINE words values_next(edge_values *edge, int shift) {
    words value = packed(edge->value[0] >> shift, edge->value[1] >> shift);
    for (int half = 0; half < HALVES; half++)
        edge->value[half] += edge->down;
    return value;
}

// Leaves out the rows in which all the columns from `x` are outside one edge. Both count from the
// corner of the shape's area.
INLINE row_range narrowed(const edge_function *edges, int count, int x, row_range rows) {
    for (int i = 0; i < count; i++) {
        edge_function edge = edges[i];
        int32_t best = edge.corner + edge.across * (edge.across > 0 ? x + LANES - 1 : x);
        int crossing = -best / (edge.down ? edge.down : 1);
        rows.first = max32(rows.first, edge.down >= 0 ? crossing : 0);
        rows.end = min32(rows.end, edge.down < 0 ? crossing + 1 : INT16_MAX);
    }
    return rows;
}

// `x` and `rows` count from the corner of the triangle's area, and `row` is the first of them.
INLINE void add_face(stencil_row *row, const triangle *face, int x, row_range rows,
                     bool tests_depth) {
    const ints across[HALVES] = {widened(lane_numbers(), 0) + x, widened(lane_numbers(), 1) + x};
    words most_share = columns_between(0, face->right - face->left, x) & face->most_share;
    edge_values edges[3];
    for (int i = 0; i < 3; i++)
        edges[i] = values_from(face->edges[i], across, rows.first);
    edge_values depth = values_from(face->nearness, across, rows.first);
    colours colour = all_colours(face->colour);
    for (stencil_row *end = row + (rows.end - rows.first); row < end; row++) {
        words inside = values_next(&edges[0], 0);
        for (int i = 1; i < 3; i++)
            inside = least_word(inside, values_next(&edges[i], 0));
        words share = least_word(inside >> 8, most_share);
        words kept = row->cover;
        words nearness = values_next(&depth, NEARNESS_BITS) & (words)((shorts)share > 0);
        if (tests_depth && !any_bit(kept)) {
            row->cover = share;
            row->nearness = nearness;
            for (int c = 0; c < CHANNELS; c++)
                row->colour.channel[c] = colour.channel[c] * share;
            continue;
        }
        words cover = least_word(kept + share, all_words(255));
        words pushed = {0};
        if (tests_depth) {
            words ahead = taken(taken(nearness, row->nearness), all_words(NEARNESS_TIE));
            pushed = share * least_word(ahead, all_words(WHOLE)) >> 8;
            shorts claims = ((shorts)kept < 255) | ((shorts)share > MOST_OF_A_PIXEL);
            row->nearness = most_word(row->nearness, nearness & (words)claims);
            kept -= (kept * pushed + 255) >> 8;
        }
        row->cover = cover;
        for (int c = 0; c < CHANNELS; c++) {
            words old = row->colour.channel[c];
            row->colour.channel[c] =
                added(old - (old >> 8) * pushed, colour.channel[c] * (cover - kept));
        }
    }
}

// The stencil starts at the top of the area. Returns the rows of the band that were touched.
APART row_range fill_stencil(band_buffer *band, pixel_area area, int x, const figure *shape) {
    row_range touched = {area.bottom, area.top};
    int left = band->left + x;
    for (const triangle *face = shape->triangles; face < shape->triangles + shape->count; face++) {
        if ((face->left >= left + LANES) | (face->right <= left))
            continue;
        int top = face->top - band->top;
        row_range rows = {max32(area.top - top, 0),
                          min32(area.bottom - top, face->bottom - face->top)};
        if (rows.end - rows.first > TALL_TRIANGLE)
            rows = narrowed(face->edges, 3, left - face->left, rows);
        if (rows.first >= rows.end)
            continue;
        stencil_row *row = (stencil_row *)band->stencil + (top + rows.first - area.top);
        if (face->tests_depth)
            add_face(row, face, left - face->left, rows, true);
        else
            add_face(row, face, left - face->left, rows, false);
        touched =
            (row_range){min32(touched.first, top + rows.first), max32(touched.end, top + rows.end)};
    }
    return touched;
}

static TARGET void draw_figure(band_buffer *band, const blending *how, const figure *shape) {
    words hides = all_words(shape->glows ? 0 : UINT16_MAX);
    for (int x = how->area.left & -LANES; x < how->area.right; x += LANES) {
        pixel_area area = unhidden(how, x);
        if (area.bottom <= area.top)
            continue;
        row_range rows = fill_stencil(band, area, x, shape);
        visibility seen = visibility_from(how, x, rows.first);
        stencil_row *made = (stencil_row *)band->stencil + (rows.first - how->area.top);
        pixel_row *pixels = pixel_group(band, x);
        for (int y = rows.first; y < rows.end; y++, made++) {
            words shown = visibility_next(&seen);
            words weight = (made->cover * shown + 255) >> 8;
            words hidden = weight & hides;
            pixels[y].cover =
                most_word(covered_more(pixels[y].cover, hidden), least_word(weight, all_words(1)));
            for (int c = 0; c < CHANNELS; c++) {
                words old = pixels[y].channel[c];
                pixels[y].channel[c] =
                    added(old - (old >> 8) * hidden, (made->colour.channel[c] >> 8) * shown);
                made->colour.channel[c] = (words){0};
            }
            made->cover = made->nearness = (words){0};
        }
    }
}

// Of a plate's rows, those down which nothing changes in the columns from `x`: they are wholly
// inside each edge that is not upright. As in `narrowed`, both count from the corner of its area.
INLINE row_range steady_rows(const plate *shape, int x, row_range rows) {
    for (int i = 0; i < 4; i++) {
        edge_function edge = shape->edges[i];
        if (edge.down == 0)
            continue;
        int32_t worst = edge.corner + edge.across * (edge.across > 0 ? x : x + LANES - 1);
        int crossing = (EDGE_WHOLE - worst) / edge.down;
        rows.first = max32(rows.first, edge.down > 0 ? crossing + 1 : 0);
        rows.end = min32(rows.end, edge.down < 0 ? crossing : INT16_MAX);
    }
    return rows;
}

INLINE void blend_in(pixel_row *pixel, colours colour, words weight) {
    pixel->cover = most_word(covered_more(pixel->cover, weight), weight); // which wraps for WHOLE
    for (int c = 0; c < CHANNELS; c++)
        pixel->channel[c] += (colour.channel[c] - (pixel->channel[c] >> 8)) * weight;
}

INLINE void blend_in_rows(pixel_row *pixel, int count, colours colour, words weight) {
    pixel_row *end = pixel + count;
    if (any_bit(weight ^ WHOLE))
        for (; pixel < end; pixel++)
            blend_in(pixel, colour, weight);
    for (; pixel < end; pixel++) { // the same, for a whole weight
        pixel->cover = weight;
        for (int c = 0; c < CHANNELS; c++)
            pixel->channel[c] = colour.channel[c] << 8 | (pixel->channel[c] & UINT8_MAX);
    }
}

static TARGET void draw_plate(band_buffer *band, const blending *how, const plate *shape) {
    colours colour = all_colours(shape->colour);
    int top = shape->top - band->top;
    for (int x = how->area.left & -LANES; x < how->area.right; x += LANES) {
        int left = band->left + x - shape->left;
        row_range rows = {how->area.top - top, unhidden(how, x).bottom - top};
        row_range steady = {0, 0};
        if (rows.end - rows.first > TALL_BLOB) {
            rows = narrowed(shape->edges, 4, left, rows);
            steady = steady_rows(shape, left, rows);
            words ground = (words)most_short((shorts)load(&how->ground[x]), all_shorts(0));
            steady.end =
                min32(steady.end, (uint16_t)least_of_each(ground, ground) / SUBPIXELS - top);
        }
        if (rows.first >= rows.end)
            continue;
        const ints across[HALVES] = {widened(lane_numbers(), 0) + left,
                                     widened(lane_numbers(), 1) + left};
        edge_values edges[4];
        for (int i = 0; i < 4; i++)
            edges[i] = values_from(shape->edges[i], across, rows.first);
        visibility seen = visibility_from(how, x, top + rows.first);
        pixel_row *pixels = pixel_group(band, x);
        for (int y = rows.first; y < rows.end; y++) {
            words inside =
                least_word(least_word(values_next(&edges[0], 0), values_next(&edges[1], 0)),
                           least_word(values_next(&edges[2], 0), values_next(&edges[3], 0)));
            words shown = visibility_next(&seen);
            words weight = most_word(((inside >> 8) * shown + 255) >> 8,
                                     shown & (words)(inside == UINT16_MAX));
            if (y != steady.first || y >= steady.end) {
                blend_in(&pixels[top + y], colour, weight);
                continue;
            }
            int count = steady.end - y;
            blend_in_rows(&pixels[top + y], count, colour, weight);
            y += count - 1;
            seen.open -= (int16_t)((count - 1) * SUBPIXELS);
            for (int i = 0; i < 4; i++)
                for (int half = 0; half < HALVES; half++)
                    edges[i].value[half] += edges[i].down * (count - 1);
        }
    }
}

// Leaves out rows that are outside a blob in all the columns from `left`. Down any one column the
// blob is centred on a slanting line, and is tallest in the column nearest to its middle.
INLINE row_range blob_rows(const blob *shape, int left, int top, row_range rows) {
    float first = (float)left - shape->x;
    float last = first + (LANES - 1);
    float nearest = greater(greater(first, -last), 0);
    float slope = -0.5F * shape->xy / shape->yy;
    float room = (float)(UINT16_MAX - shape->faintest) -
                 (shape->xx + 0.5F * slope * shape->xy) * nearest * nearest;
    float reach = sqrtf(greater(room, 0) / shape->yy) + fabsf(slope) * (LANES - 1) / 2 +
                  (float)(shape->row_step + 1) / 2;
    float middle = shape->y - (float)top + slope * (first + last) / 2;
    return (row_range){(int)clamp(middle - reach + 1, (float)rows.first, (float)rows.end),
                       (int)clamp(middle + reach + 1, (float)rows.first, (float)rows.end)};
}

typedef struct {
    colours body, glow;
    bool has_body, glows;
} blob_look;

INLINE void lay_blob(pixel_row *pixel, const blob_look *look, words covering, words shining) {
    words cover = look->has_body ? covered_more(pixel->cover, covering) : pixel->cover;
    pixel->cover = look->glows ? most_word(cover, least_word(shining, all_words(1))) : cover;
    for (int c = 0; c < CHANNELS; c++) {
        words colour = pixel->channel[c];
        if (look->has_body)
            colour += (look->body.channel[c] - (colour >> 8)) * covering;
        pixel->channel[c] = look->glows ? added(colour, look->glow.channel[c] * shining) : colour;
    }
}

INLINE void paint_blob(band_buffer *band, const blending *how, blob shape, bool has_body,
                       bool glows) {
    pixel_area area = how->area;
    const blob_look look = {all_colours(shape.body), all_colours(shape.glow), has_body, glows};
    for (int x = area.left & -LANES; x < area.right; x += LANES) {
        row_range rows = {area.top, unhidden(how, x).bottom};
        if (rows.end - rows.first > TALL_BLOB)
            rows = blob_rows(&shape, band->left + x, band->top, rows);
        visibility seen = visibility_from(how, x, rows.first);
        floats peak[HALVES], skew[HALVES];
        for (int half = 0; half < HALVES; half++) {
            floats across =
                half_floats((shorts)lane_numbers() + (int16_t)(band->left + x), half) - shape.x;
            peak[half] = (float)UINT16_MAX - shape.xx * across * across;
            skew[half] = shape.xy * across;
        }
        pixel_row *pixels = pixel_group(band, x);
        floats row = all(blob_row(&shape, band->top + rows.first));
        for (int y = rows.first; y < rows.end; row += (float)shape.row_step) {
            floats down = row - shape.y;
            words strength = packed(rounded(peak[0] - down * (skew[0] + shape.yy * down)),
                                    rounded(peak[1] - down * (skew[1] + shape.yy * down)));
            words inside = taken(strength, all_words(shape.solid_from)) / SOLID_STEP;
            words solidity =
                least_word(inside, all_words(shape.solid_limit)) * shape.solid_gain >> 8;
            words most_covering = solidity * solidity >> 8;
            words most_shining = (strength >> 8) * (strength >> 8) >> 8;
            do {
                words shown = visibility_next(&seen);
                lay_blob(&pixels[y], &look, most_covering * shown >> 8, most_shining * shown >> 8);
            } while (++y & (shape.row_step - 1) && y < rows.end);
        }
    }
}

static TARGET void draw_blob(band_buffer *band, const blending *how, const blob *shape) {
    if (is_black(shape->glow))
        paint_blob(band, how, *shape, true, false);
    else if (shape->solid_gain == 0)
        paint_blob(band, how, *shape, false, true);
    else
        paint_blob(band, how, *shape, true, true);
}

#endif
