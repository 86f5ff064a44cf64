// Finding and measuring the strips of a run that show. The names follow scalar/landscape.c.
#ifndef LANDER_RENDER_HORIZON_VECTOR_STRIPS_H
#define LANDER_RENDER_HORIZON_VECTOR_STRIPS_H

#include "render/horizon/vector/group.h"

typedef struct {
    ints top[HALVES], step[HALVES];
} ramps;

// What the columns in which a strip shows have in common.
typedef enum { STRIP_DRY, STRIP_SHORE, STRIP_SHALLOW, STRIP_DEEP } strip_kind;

// Only what its kind needs is filled in.
typedef struct {
    words top, bottom;
    colours left, gain; // in subpixels of a level; and what each subpixel to the right adds
    ramps rightwards, wet, deep[2];
    ints is_hollow[HALVES];
    words surf, pale; // weights
    row_range rows;
    strip_kind kind;
} strip;

// The part counts from the middle of a tile, so that a carry shows in a signed comparison.
typedef struct {
    words whole;
    shorts part;
} places;

INLINE places places_from(const column_numbers *numbers, int x) {
    return (places){load(&numbers->whole[x]), (shorts)(load(&numbers->part[x]) ^ 0x8000)};
}

INLINE places places_plus(places start, const column_numbers *step, int x) {
    shorts part = (shorts)((words)start.part + load(&step->part[x]));
    return (places){start.whole + load(&step->whole[x]) - (words)(part < start.part), part};
}

typedef struct {
    places place;
    shorts depth, slope;
} crossings;

INLINE crossings cross(const ground_row *row, places place) {
    window corners = window_at(place.whole, WORLD_MASK);
    shorts left = (shorts)looked_up(row->depths, corners);
    shorts slope = (shorts)looked_up(row->depths + 1, corners) - left;
    return (crossings){place, left + scaled(slope, (shorts)(((words)place.part ^ 0x8000) >> 1)),
                       slope};
}

// Half of some crossings, on the canvas.
typedef struct {
    floats scale, sea_y, sunk;
} heights;

INLINE heights heights_of(const column_group *group, const ground_row *row, shorts depth, int half,
                          bool may_sag) {
    const viewpoint *view = &group->scene->view;
    floats scale = group->gain[half] * row->nearness;
    floats sea_level = all(view->sea_level);
    if (may_sag) {
        floats inside = most(view->clearing - group->depth[half] * row->distance, all(0));
        sea_level += SAG * inside * inside;
    }
    return (heights){scale, group->horizon + sea_level * scale,
                     half_floats(depth, half) * scale * (1.0F / DEPTH_UNITS)};
}

INLINE floats surface_y(floats sea_y, floats sunk) {
    return sea_y + least(sunk, all(0));
}

INLINE void set_ramp(ramps *made, int half, floats value, floats y, floats step) {
    made->step[half] = truncated(step * (float)RAMP_WHOLE);
    floats top =
        value * (float)RAMP_WHOLE + (0.5F - y) * __builtin_convertvector(made->step[half], floats);
    made->top[half] = truncated(clamped(top, -FAR_OUTSIDE, FAR_OUTSIDE));
}

INLINE void set_level_ramp(ramps *made, int half, floats value) {
    made->step[half] = (ints){0};
    made->top[half] = truncated(value * (float)RAMP_WHOLE);
}

// Holds a ramp at 0 in the `low` columns, and at the whole in the `high` ones.
INLINE void pin_ramps(ramps *weights, shorts low, shorts high) {
    for (int half = 0; half < HALVES; half++) {
        ints loose = ~widened(low | high, half);
        weights->top[half] = (weights->top[half] & loose) | (widened(high, half) & RAMP_WHOLE);
        weights->step[half] &= loose;
    }
}

typedef struct {
    floats near_gap, closing, part, twist, sea_y, sunk;
} creases;

INLINE creases creases_of(floats offset, floats half_drift, floats bend, heights near,
                          heights far) {
    creases edge = {.near_gap = (offset - half_drift) * near.scale};
    edge.closing = edge.near_gap - (offset + half_drift) * far.scale;
    edge.part = clamped(edge.near_gap / edge.closing, 0, 1);
    edge.twist = edge.closing * bend * (1.0F / DEPTH_UNITS);
    edge.sea_y = mixed(near.sea_y, far.sea_y, edge.part);
    edge.sunk = mixed(near.sunk, far.sunk, edge.part) - edge.part * (1 - edge.part) * edge.twist;
    return edge;
}

INLINE void ramp_over_edge(ramps *made, int half, creases edge, heights near, heights far) {
    floats edge_y = surface_y(edge.sea_y, edge.sunk);
    floats height = most(most(surface_y(near.sea_y, near.sunk), edge_y) -
                             least(edge_y, surface_y(far.sea_y, far.sunk)),
                         all(1));
    floats per_longer = 1 / most(height, absolute(edge.closing));
    floats tallness = least(height - 1, all(1));
    floats gap = edge.near_gap - mixed(all(0.5F), edge.part, tallness) * edge.closing;
    set_ramp(made, half, ON_THE_LINE + gap * height * per_longer, edge_y,
             edge.closing * per_longer * tallness);
}

INLINE floats sea_height(heights near, heights far) {
    return most(near.sea_y - far.sea_y, all(1e-3F));
}

INLINE void ramp_over_waterline(ramps *made, int half, creases edge, heights near, heights far,
                                shorts slope) {
    floats height = sea_height(near, far);
    floats sinking = far.sunk - near.sunk;
    ints is_before_edge = clamped(-near.sunk / sinking, 0.01F, 0.99F) < edge.part;
    sinking += (edge.part - (floats)(is_before_edge & (ints)all(1))) * edge.twist;
    floats across =
        most(absolute(half_floats(slope, half)) * (1.0F / DEPTH_UNITS), all(GENTLEST_SHORE));
    floats per_faster = 1 / most(absolute(sinking), across * height);
    set_ramp(made, half, ON_THE_LINE + edge.sunk * height * per_faster, edge.sea_y,
             -sinking * per_faster);
}

INLINE void measure_depth(strip *made, int half, creases edge, floats height, shorts near_depth,
                          shorts far_depth, floats scale) {
    floats near = half_floats(near_depth, half) * (1.0F / SHALLOWS);
    floats deepening = half_floats(far_depth, half) * (1.0F / SHALLOWS) - near;
    floats tallness = clamped(height - 1, 0, 1);
    floats twist = edge.twist * ((float)DEPTH_UNITS / SHALLOWS) / scale * tallness;
    floats at_edge = near + deepening * mixed(all(0.5F), edge.part, tallness) -
                     edge.part * (1 - edge.part) * twist;
    floats per_pixel = -1 / height;
    for (int side = 0; side < 2; side++)
        set_ramp(&made->deep[side], half, at_edge, edge.sea_y,
                 (deepening * tallness + (edge.part - (float)(1 - side)) * twist) * per_pixel);
    made->is_hollow[half] = (twist > 0) & UINT16_MAX;
}

// Raises the skyline to a strip's top. Returns false if the strip does not show.
INLINE bool rise(strip *made, words *skyline, const floats top[HALVES], int16_t *y_buffer) {
    words bottom = *skyline;
    *skyline = least_word(
        packed(rounded(top[0] * (float)SUBPIXELS), rounded(top[1] * (float)SUBPIXELS)), bottom);
    store(y_buffer, *skyline);
    made->top = *skyline;
    made->bottom = bottom;
    return any((shorts)*skyline < (shorts)bottom);
}

INLINE strip_kind classify(strip *made, shorts near, shorts far) {
    made->rows = rows_between(made->top, made->bottom);
    shorts shows = (shorts)made->top < (shorts)made->bottom;
    shorts shallowest = least_short(near, far);
    if (!any(shows & (most_short(near, far) > -SHORE_MARGIN - 1)))
        return made->kind = STRIP_DRY;
    if (!any(shows & (shallowest < SHALLOWS + 1)))
        return made->kind = STRIP_DEEP;
    return made->kind = any(shows & (shallowest < SHORE_MARGIN + 1)) ? STRIP_SHORE : STRIP_SHALLOW;
}

INLINE words clarity_of(const column_group *group, const ground_run *run, int strip_number) {
    words fine =
        load(&run->openness[group->x]) - load(&run->closing[group->x]) * (uint16_t)strip_number;
    words openness = (words)least_short(most_short((shorts)fine >> (OPEN_BITS - 8), all_shorts(0)),
                                        all_shorts(255));
    return openness * openness >> 8;
}

INLINE words tile_channel(words tiles, int c) {
    return c == RED ? tiles >> 11 << 1 : c == GREEN ? tiles << 5 >> 10 : tiles << 11 >> 10;
}

INLINE void colour_tiles(strip *made, const column_group *group, const ground_row *row,
                         words left_tile, words clarity) {
    window tiles = window_at(left_tile, WORLD_MASK);
    words left = looked_up(row->colours, tiles);
    words right = looked_up(row->colours + 1, tiles);
    words gain = clarity * group->scene->view.world->exposure >> 6;
    for (int c = 0; c < CHANNELS; c++) {
        words haze = group->haze.channel[c] * (WHOLE - clarity);
        words level = (tile_channel(left, c) * gain + haze) >> 8;
        made->left.channel[c] = level << SUBPIXEL_BITS;
        made->gain.channel[c] = ((tile_channel(right, c) * gain + haze) >> 8) - level;
    }
}

INLINE void finish_water(strip *made, const ground_row *row, shorts near, shorts far,
                         words clarity) {
    shorts shallowest = least_short(near, far);
    if (made->kind == STRIP_SHORE)
        pin_ramps(&made->wet, most_short(near, far) < -SHORE_MARGIN, shallowest > SHORE_MARGIN);
    for (int side = 0; side < 2; side++)
        pin_ramps(&made->deep[side], all_shorts(0), shallowest > SHALLOWS);
    made->surf = clarity * row->surf >> 8;
    made->pale = clarity * PALEST >> 8;
}

// Each of these returns how many strips it found.
INLINE int find_near_strips(column_group *group, const ground_run *run, strip *strips,
                            bool may_sag) {
    const int x = group->x;
    words skyline = group->skyline;
    crossings near = cross(run->rows, places_from(&run->start, x));
    heights before[HALVES];
    for (int half = 0; half < HALVES; half++)
        before[half] = heights_of(group, run->rows, near.depth, half, may_sag);
    strip *made = strips;
    for (int i = 1; i <= run->strips; i++) {
        const ground_row *row = &run->rows[i];
        crossings far = cross(row, places_plus(near.place, &group->rays->drift, x));
        places middle = places_plus(near.place, &group->rays->middle, x);
        heights after[HALVES];
        creases edge[HALVES];
        floats top[HALVES];
        for (int half = 0; half < HALVES; half++) {
            after[half] = heights_of(group, row, far.depth, half, may_sag);
            edge[half] =
                creases_of(half_floats(middle.part, half) * 0x1p-16F, group->half_drift[half],
                           half_floats(near.slope, half) - half_floats(far.slope, half),
                           before[half], after[half]);
            top[half] = least(surface_y(edge[half].sea_y, edge[half].sunk),
                              surface_y(after[half].sea_y, after[half].sunk));
        }
        if (rise(made, &skyline, top, &group->band->y_buffer[run->first_y_row + i][x])) {
            strip_kind kind = classify(made, near.depth, far.depth);
            words clarity = clarity_of(group, run, i);
            if (kind == STRIP_DRY || kind == STRIP_SHORE) {
                for (int half = 0; half < HALVES; half++)
                    ramp_over_edge(&made->rightwards, half, edge[half], before[half], after[half]);
                colour_tiles(made, group, row, middle.whole, clarity);
            }
            if (kind == STRIP_SHORE || kind == STRIP_SHALLOW) {
                for (int half = 0; half < HALVES; half++) {
                    if (kind == STRIP_SHORE)
                        ramp_over_waterline(&made->wet, half, edge[half], before[half], after[half],
                                            far.slope);
                    measure_depth(made, half, edge[half], sea_height(before[half], after[half]),
                                  near.depth, far.depth, after[half].scale);
                }
                finish_water(made, row, near.depth, far.depth, clarity);
            }
            made++;
        }
        near = far;
        for (int half = 0; half < HALVES; half++)
            before[half] = after[half];
    }
    group->skyline = skyline;
    return (int)(made - strips);
}

APART int find_near(column_group *group, const ground_run *run, strip *strips) {
    return find_near_strips(group, run, strips, run->sags);
}

// The two tiles are blended here and now, and so the strip's `gain` is not used.
INLINE void measure_far(strip *made, const column_group *group, const ground_run *run, int i,
                        crossings near, crossings far) {
    const ground_row *row = &run->rows[i];
    strip_kind kind = classify(made, near.depth, far.depth);
    if (kind == STRIP_DEEP)
        return;
    words clarity = clarity_of(group, run, i);
    if (kind != STRIP_SHALLOW) {
        places middle = places_plus(near.place, &group->rays->middle, group->x);
        colour_tiles(made, group, row, middle.whole, clarity);
        shorts sharpness =
            (shorts)least_word(load(&group->rays->sharpness[group->x]), all_words(row->sharpness));
        shorts share = SUBPIXELS / 2 + (((middle.part >> 8) * sharpness + 128) >> 8);
        share = least_short(most_short(share, all_shorts(0)), all_shorts(SUBPIXELS));
        for (int c = 0; c < CHANNELS; c++)
            made->left.channel[c] += made->gain.channel[c] * (words)share;
    }
    if (kind == STRIP_DRY)
        return;
    for (int half = 0; half < HALVES; half++) {
        floats mean = (half_floats(near.depth, half) + half_floats(far.depth, half)) * 0.5F;
        floats change =
            most(absolute(half_floats(near.depth - far.depth, half)), all(SHORE_MARGIN));
        set_level_ramp(&made->wet, half, ON_THE_LINE + mean / change);
        set_level_ramp(&made->deep[0], half, mean * (1.0F / SHALLOWS));
    }
    made->deep[1] = made->deep[0];
    finish_water(made, row, near.depth, far.depth, clarity);
}

APART int find_far(column_group *group, const ground_run *run, strip *strips) {
    const int x = group->x;
    words skyline = group->skyline;
    crossings near = cross(run->rows, places_from(&run->start, x));
    strip *made = strips;
    for (int i = 1; i <= run->strips; i++) {
        const ground_row *row = &run->rows[i];
        crossings far = cross(row, places_plus(near.place, &group->rays->drift, x));
        floats top[HALVES];
        for (int half = 0; half < HALVES; half++) {
            heights seen = heights_of(group, row, far.depth, half, false);
            top[half] = surface_y(seen.sea_y, seen.sunk);
        }
        if (rise(made, &skyline, top, &group->band->y_buffer[run->first_y_row + i][x]))
            measure_far(made++, group, run, i, near, far);
        near = far;
    }
    group->skyline = skyline;
    return (int)(made - strips);
}

#endif
