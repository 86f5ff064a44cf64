// The ground, LANES columns at a time. Rows go in batches through several short loops (cross them,
// find the strips that show, measure, colour, paint), so that none waits on a long chain of
// results.
#ifndef LANDER_RENDER_HORIZON_VECTOR_GROUND_H
#define LANDER_RENDER_HORIZON_VECTOR_GROUND_H

#include "render/horizon/vector/deliver.h"

enum { BATCH = 24, TALL_STRIP = 12 };

typedef struct {
    pixels x;
    floats depth, slope, y;
} crossings;

typedef struct {
    ints at_top, step;
} ramps;

// The colours on the left of a tile's edge, and what they gain to its right.
typedef struct {
    tones left, gain;
} sides;

typedef struct {
    const int32_t *ridge; // its top; the one before is its bottom
    int first, end;       // the rows of pixels that it touches
    pixels left_tile;     // the x of the tile to the left of the nearest edge
    ramps rightwards;
    sides colours;
} strip;

// Which corner or tile of a row each lane is at.
typedef struct {
    ints index;
    uint32_t start; // if `close`, the indices count from here and fit one vector
    bool close;
} places;

INLINE places places_of(pixels x, uint32_t first_x, bool close) {
    uint32_t start = close ? first_x >> TILE_BITS : 0;
    return (places){(ints)((x >> TILE_BITS) - start), start, close};
}

INLINE pixels look_up(const void *table, places at, int further) {
    const uint32_t *entries = (const uint32_t *)table + further;
    if (at.close)
        return permuted(load(entries + at.start), at.index);
    uint32_t found[LANES];
    for (int lane = 0; lane < LANES; lane++)
        memcpy(&found[lane], &entries[at.index[lane]], sizeof *found);
    return load(found);
}

INLINE uint32_t x_at(const ground_row *row, uint32_t column) {
    return (uint32_t)row->x + (uint32_t)row->x_step * column;
}

INLINE crossings cross(const ground_row *row, uint32_t column, float top, bool close) {
    pixels x = (uint32_t)row->x + (uint32_t)row->x_step * (column + (pixels)lane_numbers());
    places at = places_of(x, x_at(row, column), close);
    floats left = (floats)look_up(row->corners, at, 0);
    floats right = (floats)look_up(row->corners, at, 1);
    if (row->corners != row->next_corners) {
        left += ((floats)look_up(row->next_corners, at, 0) - left) * row->beyond;
        right += ((floats)look_up(row->next_corners, at, 1) - right) * row->beyond;
    }
    floats slope = right - left;
    floats depth = left + slope * (to_floats((ints)x & (TILE - 1)) * (1.0F / TILE));
    return (crossings){x, depth, slope, row->sea_y - top + least(depth, all(0)) * row->scale};
}

INLINE ramps ramps_across(floats near_gap, floats far_gap, const crossings *far) {
    floats height = most(far[-1].y - far->y, all(1));
    floats change = near_gap - far_gap;
    floats sharpness = (float)UNIT / most(height, absolute(change));
    ints step = to_ints(change * sharpness * least(height - 1, all(1)));
    floats middle = (near_gap + far_gap) * height * sharpness;
    floats at_top = (middle + (float)UNIT - to_floats(step) * (far[-1].y + far->y - 1)) * 0.5F;
    return (ramps){to_ints(least(most(at_top, all(-FAR_OUTSIDE)), all(FAR_OUTSIDE))), step};
}

INLINE ints ramps_at(ramps weights, int y) {
    return weights.at_top + weights.step * y;
}

INLINE sides through_air(const ground_row *row, pixels left, pixels right) {
    pixels light = row->light + (pixels){0};
    pairs clarity = all_weights(row->clarity);
    tones dim_left = tones_weighed(tones_of(added(left, light)), clarity);
    tones dim_right = tones_weighed(tones_of(added(right, light)), clarity);
    return (sides){tones_plus(dim_left, all_tones(row->haze)), tones_minus(dim_right, dim_left)};
}

INLINE tones between(sides colours, pairs rightwards) {
    return tones_plus(colours.left, tones_weighed(colours.gain, rightwards));
}

// How much of a pixel a strip covers, as the pixel moves down it.
typedef struct {
    ints past_top, to_bottom, most;
} cover;

INLINE cover cover_at(const strip *of, int y) {
    ints top = (ints)load(of->ridge);
    ints bottom = (ints)load(of->ridge - BAND_WIDTH);
    return (cover){(y + 1) * UNIT - top, bottom - y * UNIT, bottom - top};
}

INLINE ints cover_next(cover *at) {
    ints share = least_int(least_int(at->past_top, at->to_bottom), at->most);
    at->past_top += UNIT;
    at->to_bottom -= UNIT;
    return share;
}

INLINE void paint_fringe(pixel *column, const strip *what, int first, int end) {
    sides colours = what->colours;
    ints step = what->rightwards.step;
    ints rightwards = ramps_at(what->rightwards, first);
    cover covered = cover_at(what, first);
    for (int y = first; y < end; y++, rightwards += step) {
        two_weights weights = weights_of(rightwards, cover_next(&covered));
        add_to(&column[y * BAND_WIDTH], between(colours, weights.first), weights.second);
    }
}

// For rows that the strip covers wholly.
INLINE void paint_middle(pixel *column, const strip *what, int first, int end) {
    sides colours = what->colours;
    ints step = what->rightwards.step;
    ints rightwards = ramps_at(what->rightwards, first);
    two_weights ends = weights_of(rightwards, ramps_at(what->rightwards, end - 1));
    if (!any_less(all_int(0), (ints)(ends.first ^ ends.second))) {
        pixels plain = pixels_of(between(colours, ends.first));
        for (int y = first; y < end; y++)
            store(&column[y * BAND_WIDTH], plain);
        return;
    }
    for (int y = first; y < end; y++, rightwards += step)
        store(&column[y * BAND_WIDTH],
              pixels_of(between(colours, weights_of(rightwards, rightwards).first)));
}

INLINE void paint_strip(pixel *column, const strip *what) {
    int first = what->first;
    if (what->end - first > TALL_STRIP) {
        range whole = range_of((ints)load(what->ridge - BAND_WIDTH) >> UNIT_BITS,
                               ((ints)load(what->ridge) + FULL) >> UNIT_BITS, all_int(-1));
        if (whole.most < whole.least) {
            paint_fringe(column, what, first, whole.most);
            paint_middle(column, what, whole.most, whole.least);
            first = whole.least;
        }
    }
    paint_fringe(column, what, first, what->end);
}

// Lanes that are wholly `dry` or `deep` keep to one side of both lines.
INLINE ramps shore_ramps(floats near_gap, floats far_gap, const crossings *far, ints dry,
                         ints deep) {
    ramps line = ramps_across(near_gap, far_gap, far);
    return (ramps){choose(dry | deep, deep & FULL, line.at_top), line.step & ~(dry | deep)};
}

INLINE void paint_shore(pixel *column, const strip *what, const ground_row *row, places at,
                        const crossings *far, ints dry, ints deep) {
    const ground_row *before = row - 1;
    floats slope = most(absolute(far->slope), all(GENTLEST_SHORE));
    floats near_sunk = far[-1].depth * before->scale;
    floats far_sunk = far->depth * row->scale;
    floats rate = (near_sunk - far_sunk) * (1 / greater(before->sea_y - row->sea_y, 1e-3F));
    near_sunk += rate * least(near_sunk, all(0));
    far_sunk += rate * least(far_sunk, all(0));
    ramps waterline = shore_ramps(near_sunk / slope, far_sunk / slope, far, dry, deep);
    ramps surf_line = {0};
    if (row->surf)
        surf_line = shore_ramps(near_sunk * (before->span / SURF_DEPTH) - 0.5F,
                                far_sunk * (row->span / SURF_DEPTH) - 0.5F, far, dry, deep);
    sides earth =
        through_air(row, look_up(row->tiles->land, at, 0), look_up(row->tiles->land, at, 1));
    sides sea = through_air(row, look_up(row->tiles->sea, at, 0), look_up(row->tiles->sea, at, 1));
    tones surf = all_tones(row->surf);

    ints rightwards = ramps_at(what->rightwards, what->first);
    ints wet = ramps_at(waterline, what->first);
    ints calm = ramps_at(surf_line, what->first);
    cover covered = cover_at(what, what->first);
    for (int y = what->first; y < what->end; y++) {
        two_weights weights = weights_of(rightwards, cover_next(&covered));
        two_weights water = weights_of(wet, calm);
        tones foamy = between(sea, weights.first);
        if (row->surf)
            foamy = tones_of(
                added(pixels_of(foamy), pixels_of(tones_weighed(surf, FULL - water.second))));
        add_to(&column[y * BAND_WIDTH],
               tones_mixed(between(earth, weights.first), foamy, water.first), weights.second);
        rightwards += what->rightwards.step;
        wet += waterline.step;
        calm += surf_line.step;
    }
}

INLINE void measure_strip(strip *made, const int32_t *ridge, const ground_row *row,
                          const crossings *far) {
    const crossings *near = far - 1;
    ints top = (ints)load(ridge);
    ints bottom = (ints)load(ridge - BAND_WIDTH);
    range rows = range_of(top >> UNIT_BITS, (bottom + FULL) >> UNIT_BITS, top < bottom);
    pixels edge = (near->x + (pixels)((ints)(far->x - near->x) >> 1) + TILE / 2) & (uint32_t)-TILE;
    made->ridge = ridge;
    made->first = rows.least;
    made->end = rows.most;
    made->left_tile = edge - TILE;
    made->rightwards = ramps_across(to_floats((ints)(near->x - edge)) * row[-1].fine_scale,
                                    to_floats((ints)(far->x - edge)) * row->fine_scale, far);
}

// Returns false for a strip of shore, which is painted here and now.
INLINE bool colour_strip(strip *made, pixel *column, const ground_row *row, const crossings *far,
                         bool close) {
    const crossings *near = far - 1;
    places at = places_of(made->left_tile, made->left_tile[0], close);
    ints shows = (ints)load(made->ridge) < (ints)load(made->ridge - BAND_WIDTH);
    ints dry = most(near->depth, far->depth) < row->dry_above;
    ints deep = least(near->depth, far->depth) > row->calm_below;
    const pixel *colours = row->tiles->land;
    if (any_less(shows & ~dry, all_int(0))) {
        if (any_less(shows & ~deep, all_int(0))) {
            paint_shore(column, made, row, at, far, dry, deep);
            return false;
        }
        colours = row->tiles->sea;
    }
    made->colours = through_air(row, look_up(colours, at, 0), look_up(colours, at, 1));
    return true;
}

// Some rows of ground in LANES columns. Row 0 is the last of the batch before.
typedef struct {
    crossings crossed[BATCH + 1];
    strip strips[BATCH + 1];
    const ground_row *rows;
    int32_t *ridges;
    int x, row_count;
} batch;

INLINE void cross_rows(band *to, batch *work, bool close) {
    const ground_row *row = work->rows;
    uint32_t column = (uint32_t)(to->left + work->x);
    float band_top = (float)to->top;
    crossings *end = &work->crossed[work->row_count];
    for (crossings *next = work->crossed; next <= end; next++, row++) {
        *next = cross(row, column, band_top, close);
        __builtin_prefetch(&row->tiles->land[x_at(row, column) >> TILE_BITS]);
    }
}

// Raises the ridges. Returns a bit for each strip that shows.
INLINE uint32_t find_strips(band *to, batch *work) {
    int32_t *ridges = work->ridges;
    floats band_height = all((float)to->height);
    ints ridge = (ints)load(ridges);
    uint32_t showing = 0;
    for (int i = 1, count = work->row_count; i <= count; i++) {
        ints top = to_ints(least(most(work->crossed[i].y, all(0)), band_height) * (float)UNIT);
        showing |= (uint32_t)any_less(top, ridge) << i;
        ridge = least_int(ridge, top);
        store(&ridges[i * BAND_WIDTH], (pixels)ridge);
        if (i % 2 == 0)
            trickle(to);
    }
    return showing;
}

INLINE void measure_strips(batch *work, uint32_t showing) {
    for (; showing; showing &= showing - 1) {
        int i = __builtin_ctz(showing);
        measure_strip(&work->strips[i], &work->ridges[i * BAND_WIDTH], &work->rows[i],
                      &work->crossed[i]);
    }
}

// Returns a bit for each strip that is left to paint.
INLINE uint32_t colour_strips(band *to, batch *work, uint32_t showing, bool close) {
    pixel *column = &to->pixels[work->x];
    for (uint32_t rest = showing; rest; rest &= rest - 1) {
        int i = __builtin_ctz(rest);
        if (!colour_strip(&work->strips[i], column, &work->rows[i], &work->crossed[i], close))
            showing ^= 1U << i;
        trickle(to);
    }
    return showing;
}

INLINE uint32_t survey(band *to, batch *work, bool close) {
    cross_rows(to, work, close);
    uint32_t showing = find_strips(to, work);
    measure_strips(work, showing);
    return colour_strips(to, work, showing, close);
}

APART uint32_t survey_close(band *to, batch *work) {
    return survey(to, work, true);
}

APART uint32_t survey_scattered(band *to, batch *work) {
    return survey(to, work, false);
}

APART void paint_strips(band *to, const batch *work, uint32_t which) {
    pixel *column = &to->pixels[work->x];
    for (; which; which &= which - 1) {
        paint_strip(column, &work->strips[__builtin_ctz(which)]);
        trickle(to);
    }
}

static TARGET void draw_ground(band *to, const ground *land) {
    for (int x = 0; x < BAND_WIDTH; x++)
        to->ridges[x] = to->height * UNIT;
    batch work;
    for (int first = 0; first + 1 < land->row_count; first += BATCH) {
        work.rows = &land->rows[first];
        work.row_count = min32(BATCH, land->row_count - 1 - first);
        bool close = work.rows[work.row_count].span < 0.99F * PERMUTE_REACH / (LANES - 1);
        for (work.x = 0; work.x < to->width; work.x += LANES) {
            work.ridges = &to->ridges[first * BAND_WIDTH + work.x];
            paint_strips(to, &work, close ? survey_close(to, &work) : survey_scattered(to, &work));
        }
    }
}

#endif
