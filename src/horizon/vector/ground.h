// The ground, LANES columns at a time. Rows go in batches through three loops (find the strips
// that show, work out their colours, paint them), so that no loop waits on a long chain of results.
#ifndef LANDER_HORIZON_VECTOR_GROUND_H
#define LANDER_HORIZON_VECTOR_GROUND_H

#include "horizon/vector/lanes.h"

enum { BATCH = 32, TALL_STRIP = 12 };

typedef struct {
    floats x, depth, slope, y;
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
    ramps rightwards;
    sides colours;
} strip;

// Where in a row of the world each lane looks.
typedef struct {
    ints index;
    int start; // if `close`, the indices count from here and fit one vector
    bool close;
} places;

// `rounded` has had ROUNDER added, and rises from lane to lane.
INLINE places places_of(floats rounded, int origin, const ground_row *row) {
    ints index = (ints)rounded;
    if (CAN_PERMUTE && row->span < (LANES - 2.0F) / LANES)
        return (places){index - index[0], (index[0] + origin) & WORLD_MASK, true};
    return (places){(index + origin) & WORLD_MASK, 0, false};
}

INLINE pixels look_up(const void *table, places at, int further) {
    const uint32_t *entries = (const uint32_t *)table + further;
#if CAN_PERMUTE
    if (at.close)
        return permuted(load(entries + at.start), at.index);
#endif
    uint32_t found[LANES];
    for (int lane = 0; lane < LANES; lane++)
        memcpy(&found[lane], &entries[at.index[lane]], sizeof *found);
    return load(found);
}

INLINE floats corner_depths(const ground_row *row, places at, int further) {
    floats depths = (floats)look_up(row->corners, at, further);
    if (row->beyond > 0)
        depths += ((floats)look_up(row->next_corners, at, further) - depths) * row->beyond;
    return depths;
}

INLINE crossings cross(const ground *land, const ground_row *row, floats offset, float top) {
    floats x = land->eye_x + offset * row->span;
    floats corner = x - 0.5F + ROUNDER;
    places at = places_of(corner, land->eye_column, row);
    floats left = corner_depths(row, at, 0);
    floats slope = corner_depths(row, at, 1) - left;
    floats depth = left + slope * (x - (corner - ROUNDER));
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

typedef struct {
    int least, most;
} range;

// The least of one set of rows and the most of another, among the lanes in `mask`.
INLINE range range_of(ints for_least, ints for_most, ints mask) {
    ints both = for_least | (INT16_MAX - for_most) << 16;
    uint32_t found = least_halves((pairs)choose(mask, both, (ints)all_weights(INT16_MAX)));
    return (range){(uint16_t)found, INT16_MAX - (int)(found >> 16)};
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
    ramps surf_line = shore_ramps(near_sunk * (before->span / SURF_DEPTH) - 0.5F,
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
        tones foamy =
            tones_plus(between(sea, weights.first), tones_weighed(surf, FULL - water.second));
        foamy.blue_red = least_pair(foamy.blue_red, all_weights(UINT8_MAX));
        foamy.green = least_pair(foamy.green, all_weights(UINT8_MAX));
        add_to(&column[y * BAND_WIDTH],
               tones_mixed(between(earth, weights.first), foamy, water.first), weights.second);
        rightwards += what->rightwards.step;
        wet += waterline.step;
        calm += surf_line.step;
    }
}

// Returns false for a strip of shore, which is painted here and now.
INLINE bool prepare_strip(strip *made, pixel *column, const ground *land, const ground_row *row,
                          const crossings *far) {
    const crossings *near = far - 1;
    ints top = (ints)load(made->ridge);
    ints bottom = (ints)load(made->ridge - BAND_WIDTH);
    ints shows = top < bottom;
    range rows = range_of(top >> UNIT_BITS, (bottom + FULL) >> UNIT_BITS, shows);
    made->first = rows.least;
    made->end = rows.most;

    floats rounded = (near->x + far->x) * 0.5F + ROUNDER;
    floats edge = rounded - ROUNDER;
    places at = places_of(rounded, land->eye_column - 1, row);
    made->rightwards =
        ramps_across((near->x - edge) * row[-1].scale, (far->x - edge) * row->scale, far);

    floats margin = most(absolute(far->slope), all(GENTLEST_SHORE)) * (row->span * 0.5F);
    ints dry = most(near->depth, far->depth) < -margin;
    ints deep = least(near->depth, far->depth) > margin + SURF_DEPTH;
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

// Draws the strips that follow row `first`, in the columns from `x`.
INLINE void draw_batch(band *to, const ground *land, int x, floats offset, int first, int count) {
    const ground_row *rows = &land->rows[first];
    int32_t *ridges = &to->ridges[first * BAND_WIDTH + x];
    float band_top = (float)to->top;
    floats band_height = all((float)to->height);
    crossings crossed[BATCH + 1];
    int showing[BATCH];
    int showing_count = 0;
    ints ridge = (ints)load(ridges);
    crossed[0] = cross(land, rows, offset, band_top);
    for (int i = 1; i <= count; i++) {
        crossed[i] = cross(land, &rows[i], offset, band_top);
        ints top = to_ints(least(most(crossed[i].y, all(0)), band_height) * (float)UNIT);
        showing[showing_count] = i;
        showing_count += any_less(top, ridge);
        ridge = least_int(ridge, top);
        store(&ridges[i * BAND_WIDTH], (pixels)ridge);
    }

    strip strips[BATCH];
    int strip_count = 0;
    for (int n = 0; n < showing_count; n++) {
        int i = showing[n];
        strips[strip_count].ridge = &ridges[i * BAND_WIDTH];
        strip_count +=
            prepare_strip(&strips[strip_count], &to->pixels[x], land, &rows[i], &crossed[i]);
    }
    for (int n = 0; n < strip_count; n++)
        paint_strip(&to->pixels[x], &strips[n]);
}

static TARGET void draw_ground(band *to, const ground *land, float centre_x) {
    for (int x = 0; x < BAND_WIDTH; x++)
        to->ridges[x] = to->height * UNIT;
    for (int first = 0; first + 1 < land->row_count; first += BATCH) {
        for (int x = 0; x < BAND_WIDTH; x += LANES) {
            floats offset = to_floats(to->left + x + lane_numbers()) + (0.5F - centre_x);
            draw_batch(to, land, x, offset, first, min32(BATCH, land->row_count - 1 - first));
        }
    }
}

#endif
