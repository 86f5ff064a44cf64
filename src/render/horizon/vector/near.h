// Near strips: finding, measuring and painting them, as scalar/kernel.c does.
#ifndef LANDER_RENDER_HORIZON_VECTOR_NEAR_H
#define LANDER_RENDER_HORIZON_VECTOR_NEAR_H

#include "render/horizon/vector/group.h"

// Finding and measuring near strips, as in scalar/kernel.c.

// What the columns in which a strip shows have in common.
typedef enum { STRIP_DRY, STRIP_SHORE, STRIP_SHALLOW } strip_kind;

// Only what its kind needs is filled in.
typedef struct {
    words top, bottom;
    sides tiles;
    ramps rightwards, wet, deep[2];
    ints is_hollow[HALVES];
    words clarity;
    row_range rows;
    strip_kind kind;
} near_strip;

// Half of some crossings, on the canvas.
typedef struct {
    floats scale, sea_y, sunk;
} heights;

typedef struct {
    places place;
    crossings crossed;
    heights seen[HALVES];
    words skyline;
} near_row;

INLINE floats surface_y(floats sea_y, floats sunk) {
    return sea_y + least(sunk, all(0));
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
    ints is_before = near.sunk * edge.sunk < 0;
    floats twist = (floats)((is_before | (edge.sunk * far.sunk < 0)) & (ints)edge.twist);
    floats sunk = mixed(near.sunk, far.sunk, edge.part) - edge.part * (1 - edge.part) * twist;
    floats sinking =
        far.sunk - near.sunk + (edge.part - (floats)(is_before & (ints)all(1))) * twist;
    floats across =
        most(absolute(half_floats(slope, half)) * (1.0F / DEPTH_UNITS), all(GENTLEST_SHORE));
    floats per_faster = 1 / most(absolute(sinking), across * height);
    set_ramp(made, half, ON_THE_LINE + sunk * height * per_faster, edge.sea_y,
             -sinking * per_faster);
}

INLINE void measure_depth(near_strip *made, int half, creases edge, floats height,
                          shorts near_depth, shorts far_depth, floats scale) {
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

APART void cross_near_rows(column_group *group, const ground_run *run, near_row *rows) {
    const band_rays *rays = &group->band->rays;
    const ground_run own = *run;
    floats horizon = all(group->horizon);
    floats sea_level = all(group->scene->view.sea_level);
    floats clearing = all(group->scene->view.clearing);
    places place = group->place;
    for (int i = 0; i <= own.strips; i++, place = places_plus(place, group->drift)) {
        crossings crossed = cross(run_row(rays, &own, i), place);
        rows[i].place = place;
        rows[i].crossed = crossed;
        for (int half = 0; half < HALVES; half++) {
            floats scale = group->gain[half] * rays->nearness[own.first_y_row + i];
            floats level = sea_level;
            if (own.sags) {
                floats inside =
                    most(clearing - group->depth[half] * (own.distance + (float)i), all(0));
                level += SAG * inside * inside;
            }
            rows[i].seen[half] =
                (heights){scale, horizon + level * scale,
                          half_floats(crossed.depth, half) * scale * (1.0F / DEPTH_UNITS)};
        }
    }
    group->place = rows[own.strips].place;
}

typedef struct {
    creases half[HALVES];
    words left_tile;
} near_edges;

// Returns a bit for each strip that needs paint.
APART uint32_t find_near_strips(column_group *group, const ground_run *run, near_row *rows,
                                near_edges *found) {
    int16_t *y_buffer = &group->band->y_buffer[run->first_y_row][group->x];
    words skyline = rows->skyline = group->skyline;
    uint32_t showing = 0;
    for (int i = 1, strips = run->strips; i <= strips; i++) {
        const near_row *near = &rows[i - 1], *far = &rows[i];
        places middle = places_plus(near->place, group->middle);
        floats top[HALVES];
        for (int half = 0; half < HALVES; half++) {
            creases edge = creases_of(
                half_floats(middle.part, half) * 0x1p-16F, group->half_drift[half],
                half_floats((shorts)((words)near->crossed.slope - (words)far->crossed.slope), half),
                near->seen[half], far->seen[half]);
            found[i].half[half] = edge;
            top[half] = least(surface_y(edge.sea_y, edge.sunk),
                              surface_y(far->seen[half].sea_y, far->seen[half].sunk));
        }
        found[i].left_tile = middle.whole;
        words bottom = skyline;
        rows[i].skyline = skyline = least_word(skyline, in_subpixels(top));
        store(&y_buffer[i * BAND_WIDTH], skyline);
        showing |= (uint32_t)needs_paint(skyline, bottom, near->crossed.depth, far->crossed.depth)
                   << i;
    }
    group->skyline = skyline;
    return showing;
}

INLINE strip_kind kind_of(shorts shows, shorts near, shorts far) {
    shorts shallowest = least_short(near, far);
    if (!any(shows & (most_short(near, far) > -SHORE_MARGIN - 1)))
        return STRIP_DRY;
    return any(shows & (shallowest < SHORE_MARGIN + 1)) ? STRIP_SHORE : STRIP_SHALLOW;
}

APART void measure_shore(near_strip *made, const near_row *far, const near_edges *edge) {
    const near_row *near = far - 1;
    shorts shallowest = least_short(near->crossed.depth, far->crossed.depth);
    for (int half = 0; half < HALVES; half++)
        measure_depth(made, half, edge->half[half], sea_height(near->seen[half], far->seen[half]),
                      near->crossed.depth, far->crossed.depth, far->seen[half].scale);
    for (int side = 0; side < 2; side++)
        pin_ramps(&made->deep[side], (shorts){0}, shallowest > SHALLOWS);
    if (made->kind != STRIP_SHORE)
        return;
    for (int half = 0; half < HALVES; half++)
        ramp_over_waterline(&made->wet, half, edge->half[half], near->seen[half], far->seen[half],
                            far->crossed.slope);
    pin_ramps(&made->wet, most_short(near->crossed.depth, far->crossed.depth) < -SHORE_MARGIN,
              shallowest > SHORE_MARGIN);
}

APART void measure_near_strips(column_group *group, const ground_run *run, const near_row *rows,
                               const near_edges *found, uint32_t showing, near_strip *made) {
    for (; showing; showing &= showing - 1, made++) {
        int i = __builtin_ctz(showing);
        const near_row *near = &rows[i - 1], *far = &rows[i];
        made->top = far->skyline;
        made->bottom = near->skyline;
        made->kind = kind_of((shorts)far->skyline < (shorts)near->skyline, near->crossed.depth,
                             far->crossed.depth);
        made->rows = rows_between(far->skyline, near->skyline);
        words clarity = made->clarity = clarity_of(group->openness - group->closing * (uint16_t)i);
        if (made->kind != STRIP_SHALLOW) {
            for (int half = 0; half < HALVES; half++)
                ramp_over_edge(&made->rightwards, half, found[i].half[half], near->seen[half],
                               far->seen[half]);
            made->tiles = sides_of(group, run_row(&group->band->rays, run, i - 1),
                                   found[i].left_tile, clarity);
        }
        if (made->kind != STRIP_DRY)
            measure_shore(made, far, &found[i]);
    }
    group->openness -= group->closing * (uint16_t)run->strips;
}

// Painting near strips.

enum { TALL_STRIP = 12 };

INLINE void paint_fringe(pixel_row *pixels, const near_strip *ground, ramps *rightwards, int first,
                         int end) {
    sides tiles = ground->tiles;
    words top = ground->top, bottom = ground->bottom;
    words y = all_words(first * SUBPIXELS);
    for (pixel_row *pixel = pixels + first; pixel < pixels + end; pixel++, y += SUBPIXELS)
        add_land(pixel, &tiles, next_subpixels(rightwards), covered(top, bottom, y));
}

// For rows that the strip covers wholly. Often no edge passes through them.
INLINE void paint_middle(pixel_row *pixels, const near_strip *ground, ramps *rightwards, int first,
                         int end) {
    colours left, gain;
    for (int c = 0; c < CHANNELS; c++) {
        left.channel[c] = ground->tiles.left.channel[c] << SUBPIXEL_BITS;
        gain.channel[c] = ground->tiles.gain.channel[c] << SUBPIXEL_BITS;
    }
    ramps after = ramps_from_row(rightwards, end - first);
    words last = next_subpixels((ramps[]){after});
    for (pixel_row *pixel = pixels + first; pixel < pixels + end; pixel++) {
        words share = next_subpixels(rightwards);
        pixel_row whole = {.cover = all_words(WHOLE)};
        for (int c = 0; c < CHANNELS; c++)
            whole.channel[c] = left.channel[c] + gain.channel[c] * share;
        *pixel = whole;
        if (any_bit(share ^ last))
            continue;
        while (++pixel < pixels + end)
            *pixel = whole;
        break;
    }
    *rightwards = after;
}

INLINE void paint_dry(pixel_row *pixels, const near_strip *ground) {
    int first = ground->rows.first;
    ramps rightwards = ramps_from_row(&ground->rightwards, first);
    if (ground->rows.end - first > TALL_STRIP) {
        uint32_t inside = least_of_each(ground->bottom, ~ground->top);
        int whole_from = (int)((~inside >> 16) + SUBPIXELS - 1) / SUBPIXELS;
        int whole_end = (uint16_t)inside / SUBPIXELS;
        if (whole_from < whole_end) {
            paint_fringe(pixels, ground, &rightwards, first, whole_from);
            paint_middle(pixels, ground, &rightwards, whole_from, whole_end);
            first = whole_end;
        }
    }
    paint_fringe(pixels, ground, &rightwards, first, ground->rows.end);
}

// The land and the water of a shore go in two loops, as one would not have the registers.
APART void paint_beach(pixel_row *pixels, const near_strip *ground) {
    int first = ground->rows.first;
    ramps wet = ramps_from_row(&ground->wet, first);
    ramps rightwards = ramps_from_row(&ground->rightwards, first);
    words y = all_words(first * SUBPIXELS);
    for (int row = first, end = ground->rows.end; row < end; row++, y += SUBPIXELS) {
        words dry = covered(ground->top, ground->bottom, y) * (SUBPIXELS - next_subpixels(&wet)) >>
                    SUBPIXEL_BITS;
        add_land(&pixels[row], &ground->tiles, next_subpixels(&rightwards), dry);
    }
}

INLINE void paint_shallows(column_group *group, const near_strip *ground, bool has_land) {
    shoal_look look = shoal_look_of(&group->scene->sea, ground->clarity);
    int first = ground->rows.first;
    ramps deep[2] = {ramps_from_row(&ground->deep[0], first),
                     ramps_from_row(&ground->deep[1], first)};
    ramps wet = has_land ? ramps_from_row(&ground->wet, first) : (ramps){0};
    // The greater of two is the lesser of their complements.
    words flip = packed(ground->is_hollow[0], ground->is_hollow[1]);
    pixel_row *pixels = group->pixels;
    words y = all_words(first * SUBPIXELS);
    for (int row = first, end = ground->rows.end; row < end; row++, y += SUBPIXELS) {
        words cover = covered(ground->top, ground->bottom, y);
        if (has_land)
            cover -= cover * (SUBPIXELS - next_subpixels(&wet)) >> SUBPIXEL_BITS;
        words depth = least_word(ramps_next(&deep[0]) ^ flip, ramps_next(&deep[1]) ^ flip) ^ flip;
        if (has_land && !any_bit(cover))
            continue;
        add_shoals(&pixels[row], shoals_of(&look, depth), cover);
    }
}

APART void paint_wet(column_group *group, const near_strip *ground) {
    if (ground->kind == STRIP_SHALLOW) {
        paint_shallows(group, ground, false);
        return;
    }
    paint_beach(group->pixels, ground);
    paint_shallows(group, ground, true);
}

APART void paint_near_strips(column_group *group, const near_strip *strips, int count) {
    for (const near_strip *ground = strips; ground < strips + count; ground++) {
        if (ground->kind == STRIP_DRY)
            paint_dry(group->pixels, ground);
        else
            paint_wet(group, ground);
    }
}

INLINE void paint_near_run(column_group *group, const ground_run *run) {
    near_row rows[NEAR_RUN_STRIPS + 1];
    near_edges found[NEAR_RUN_STRIPS + 1];
    near_strip strips[NEAR_RUN_STRIPS];
    cross_near_rows(group, run, rows);
    uint32_t showing = find_near_strips(group, run, rows, found);
    measure_near_strips(group, run, rows, found, showing, strips);
    paint_near_strips(group, strips, __builtin_popcount(showing));
}

#endif
