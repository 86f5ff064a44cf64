// The ground, LANES columns at a time. The names follow scalar/kernel.c.
#ifndef LANDER_RENDER_HORIZON_VECTOR_GROUND_H
#define LANDER_RENDER_HORIZON_VECTOR_GROUND_H

#include "render/horizon/vector/lanes.h"

// A run's strips are all found and measured before any is painted, so that the long chains of the
// one job are not held up by the unforeseeable loops of the other.

// The part counts from the middle of a tile, so that a carry shows in a signed comparison.
typedef struct {
    words whole;
    shorts part;
} places;

typedef struct {
    colours haze;
    floats gain[HALVES], depth[HALVES], half_drift[HALVES];
    places drift, middle; // these are steps, and their parts count from 0
    shorts short_drift, per_drift;
    words closing, exposure;
    // At the last row so far.
    places place;
    words openness, skyline;

    band_buffer *band;
    const landscape *scene;
    int x;
    float horizon; // in the band
    pixel_row *pixels;
} column_group;

INLINE places places_plus(places start, places step) {
    shorts part = (shorts)((words)start.part + (words)step.part);
    return (places){start.whole + step.whole - (words)(part < start.part), part};
}

typedef struct {
    shorts depth, slope;
} crossings;

INLINE crossings cross(const world_row *row, places place) {
    window corners = window_at(place.whole, WORLD_MASK);
    shorts left = (shorts)looked_up(row->depth, corners);
    shorts slope = (shorts)looked_up(row->depth + 1, corners) - left;
    return (crossings){left + scaled(slope, (shorts)(((words)place.part ^ 0x8000) >> 1)), slope};
}

INLINE words in_subpixels(const floats y[HALVES]) {
    return packed(rounded(y[0] * (float)SUBPIXELS), rounded(y[1] * (float)SUBPIXELS));
}

// A strip needs none if it is hidden, or all open water.
INLINE bool needs_paint(words top, words bottom, shorts near_depth, shorts far_depth) {
    return any(((shorts)top < (shorts)bottom) &
               (least_short(near_depth, far_depth) < SHALLOWS + 1));
}

INLINE words clarity_of(words fine_openness) {
    words openness = (words)least_short(
        most_short((shorts)fine_openness >> (OPEN_BITS - 8), (shorts){0}), all_shorts(255));
    return openness * openness >> 8;
}

// The colours on the left of an edge, in subpixels of a level, and what each subpixel of the tile
// on its right adds.
typedef struct {
    colours left, gain;
} sides;

INLINE words tile_channel(words tiles, int c) {
    if (c == RED)
        return tiles >> 11 << 1;
    return c == GREEN ? tiles << 5 >> 10 : tiles << 11 >> 10;
}

INLINE sides sides_of(const column_group *group, const world_row *row, words left_tile,
                      words clarity) {
    window tiles = window_at(left_tile, WORLD_MASK);
    words left = looked_up(row->colour, tiles);
    words right = looked_up(row->colour + 1, tiles);
    words gain = clarity * group->exposure >> 6;
    sides made;
    for (int c = 0; c < CHANNELS; c++) {
        words haze = group->haze.channel[c] * (WHOLE - clarity);
        words level = (tile_channel(left, c) * gain + haze) >> 8;
        made.left.channel[c] = level << SUBPIXEL_BITS;
        made.gain.channel[c] = ((tile_channel(right, c) * gain + haze) >> 8) - level;
    }
    return made;
}

// What is the same all the way down a strip's shallows.
typedef struct {
    words surf_from, surf, pale;
    colours surf_colour, pale_colour;
} shoal_look;

INLINE shoal_look shoal_look_of(const sea_plan *sea, words clarity) {
    words closeness = taken(clarity, all_words(SHOALS_FROM)) << 1;
    return (shoal_look){all_words(sea->surf_from), closeness * closeness >> 8,
                        closeness * PALEST >> 8, all_colours(sea->surf),
                        all_colours(sea->shallows)};
}

// What one subpixel of shallow water adds to the channels, and the weight of that.
typedef struct {
    colours colour;
    words weight;
} shoals;

INLINE shoals shoals_of(const shoal_look *look, words depth) {
    words shallowness = taken(all_words(255), depth >> (RAMP_BITS - 8));
    words foaming =
        least_word(taken(shallowness, look->surf_from) * SURF_SHARPNESS, all_words(255));
    words surf = foaming * look->surf >> 8;
    words pale = (WHOLE - surf) * ((shallowness * shallowness >> 8) * look->pale >> 8) >> 8;
    shoals made = {.weight = surf + pale};
    for (int c = 0; c < CHANNELS; c++)
        made.colour.channel[c] =
            (look->surf_colour.channel[c] * surf + look->pale_colour.channel[c] * pale) >>
            SUBPIXEL_BITS;
    return made;
}

INLINE void add_shoals(pixel_row *pixel, shoals shows, words cover) {
    pixel->cover += (shows.weight * cover + (SUBPIXELS - 1)) >> SUBPIXEL_BITS;
    for (int c = 0; c < CHANNELS; c++)
        pixel->channel[c] += shows.colour.channel[c] * cover;
}

INLINE void add_land(pixel_row *pixel, const sides *tiles, words share, words cover) {
    pixel->cover += cover << SUBPIXEL_BITS;
    for (int c = 0; c < CHANNELS; c++)
        pixel->channel[c] += (tiles->left.channel[c] + tiles->gain.channel[c] * share) * cover;
}

// Weights that change evenly down each column.

typedef struct {
    ints top[HALVES], step[HALVES];
} ramps;

INLINE void set_ramp(ramps *made, int half, floats value, floats y, floats step) {
    made->step[half] = truncated(step * (float)RAMP_WHOLE);
    floats top =
        value * (float)RAMP_WHOLE + (0.5F - y) * __builtin_convertvector(made->step[half], floats);
    made->top[half] = truncated(clamped(top, -FAR_OUTSIDE, FAR_OUTSIDE));
}

// Holds a ramp at 0 in the `low` columns, and at the whole in the `high` ones.
INLINE void pin_ramps(ramps *weights, shorts low, shorts high) {
    for (int half = 0; half < HALVES; half++) {
        ints loose = ~(ints)zipped((words)(low | high), (words)(low | high), half);
        weights->top[half] =
            (weights->top[half] & loose) | (widened((words)high, half) & RAMP_WHOLE);
        weights->step[half] &= loose;
    }
}

INLINE ramps ramps_from_row(const ramps *weights, int y) {
    ramps moved = *weights;
    for (int half = 0; half < HALVES; half++)
        moved.top[half] += moved.step[half] * y;
    return moved;
}

// Gives the ramp's value, and moves it down a row.
INLINE words ramps_next(ramps *weights) {
    words value = least_word(packed(weights->top[0], weights->top[1]), all_words(RAMP_WHOLE));
    for (int half = 0; half < HALVES; half++)
        weights->top[half] += weights->step[half];
    return value;
}

INLINE words next_subpixels(ramps *weights) {
    return ramps_next(weights) >> (RAMP_BITS - SUBPIXEL_BITS);
}

// Near strips: finding, measuring and painting them, as scalar/kernel.c does.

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
    floats sag = all(group->scene->view.sag);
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
                level += sag * inside * inside;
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

// Far strips, and the ground as a whole.

// Far strips, as in scalar/kernel.c.

// What is kept of each row of a run.
typedef struct {
    places place;
    shorts depth;
    words y, skyline;
} far_row;

typedef struct {
    words top, edge, bottom;
    colours near, change; // before the edge, and what is added beyond it
    row_range rows;
} far_land;

typedef struct {
    far_row rows[RUN_STRIPS + 1];
    far_land lands[RUN_STRIPS];
} far_work;

// Returns a bit for each strip that needs paint. Nothing here branches on the ground.
APART uint32_t cross_far_rows(column_group *group, const ground_run *run, far_work *work) {
    const world_row *rows = &group->band->rays.rows[level_row(run->level, 0)];
    const float *nearness = &group->band->rays.nearness[run->first_y_row];
    int16_t *y_buffer = &group->band->y_buffer[run->first_y_row][group->x];
    int first_row = run->first_row, mask = WORLD_MASK >> run->level, strips = run->strips;
    // Powers of two can be moved through a product without changing how it rounds.
    const float fine = (float)SUBPIXELS / DEPTH_UNITS;
    const floats gain[HALVES] = {group->gain[0] * fine, group->gain[1] * fine};
    floats sea_level = all(group->scene->view.sea_level * DEPTH_UNITS);
    floats horizon = all(group->horizon * SUBPIXELS);
    places place = group->place, drift = group->drift;
    words skyline = group->skyline;
    words lowest = skyline; // which the first row, where no strip ends, must not raise
    shorts depth = {0};
    uint32_t showing = 0;
    for (int i = 0; i <= strips; i++, place = places_plus(place, drift), lowest = (words){0}) {
        shorts near_depth = depth;
        depth = cross(&rows[(first_row + i) & mask], place).depth;
        ints halves[HALVES];
        for (int half = 0; half < HALVES; half++)
            halves[half] =
                rounded(horizon + (half_floats(least_short(depth, (shorts){0}), half) + sea_level) *
                                      (gain[half] * nearness[i]));
        words y = packed(halves[0], halves[1]);
        words bottom = skyline;
        skyline = least_word(skyline, most_word(y, lowest));
        work->rows[i] = (far_row){place, depth, y, skyline};
        store(&y_buffer[i * BAND_WIDTH], skyline);
        showing |= (uint32_t)needs_paint(skyline, bottom, near_depth, depth) << i;
    }
    group->place = work->rows[strips].place;
    group->skyline = skyline;
    return showing;
}

INLINE words share_at(shorts gap, shorts tile_width) {
    return (words)least_short(
        most_short((gap * tile_width + (SUBPIXELS + 1) * 16) >> 5, (shorts){0}),
        all_shorts(SUBPIXELS));
}

// The piece has its top and bottom.
INLINE void measure_land(far_land *made, const column_group *group, const world_row *tiles,
                         const far_row *far, words clarity, int tile_width) {
    places middle = places_plus(far[-1].place, group->middle);
    shorts gap = middle.part >> 8;
    shorts part = least_short(most_short(PARTS / 2 - (gap * group->per_drift >> 6), (shorts){0}),
                              all_shorts(PARTS));
    shorts near_gap = gap + (group->short_drift * (part - PARTS) >> 7);
    words near_share = share_at(near_gap, all_shorts(tile_width));
    words far_share = share_at(near_gap + (group->short_drift >> 1), all_shorts(tile_width));
    words height = least_word(taken(far[-1].y, far->y), all_words(TALLEST_FAR));
    made->edge = least_word(far[-1].y - height * (words)part / PARTS, made->bottom);
    made->rows = rows_between(made->top, made->bottom);
    sides both = sides_of(group, tiles, middle.whole, clarity);
    for (int c = 0; c < CHANNELS; c++) {
        made->near.channel[c] = both.left.channel[c] + both.gain.channel[c] * near_share;
        made->change.channel[c] = both.gain.channel[c] * (far_share - near_share);
    }
}

INLINE floats far_sea_y(const column_group *group, float nearness, int half) {
    return group->horizon + group->scene->view.sea_level * (group->gain[half] * nearness);
}

// Where a strip's land meets its water. `nearness` is that of its far row, and the near one's is
// before it.
INLINE words shore_of(const column_group *group, const far_row *far, const float *nearness) {
    floats waterline[HALVES];
    for (int half = 0; half < HALVES; half++) {
        floats part =
            half_floats(far[-1].depth, half) / half_floats(far[-1].depth - far->depth, half);
        waterline[half] = mixed(far_sea_y(group, nearness[-1], half),
                                far_sea_y(group, nearness[0], half), clamped(part, 0, 1));
    }
    return least_word(most_word(in_subpixels(waterline), far->skyline), far[-1].skyline);
}

APART void paint_far_shallows(column_group *group, const far_row *far, const float *nearness,
                              words clarity, words shore) {
    shorts near_depth = far[-1].depth, far_depth = far->depth;
    ramps deep;
    for (int half = 0; half < HALVES; half++) {
        floats near_y = far_sea_y(group, nearness[-1], half),
               far_y = far_sea_y(group, nearness[0], half);
        floats height = most(near_y - far_y, all(1));
        floats deepening = half_floats(near_depth - far_depth, half) * (1.0F / SHALLOWS);
        set_ramp(&deep, half, half_floats(near_depth, half) * (1.0F / SHALLOWS) - deepening * 0.5F,
                 (near_y + far_y) * 0.5F, deepening * least(height - 1, all(1)) / height);
    }
    pin_ramps(&deep, (shorts){0}, least_short(near_depth, far_depth) > SHALLOWS);
    words top = select_words((words)(far_depth < 0), shore, far->skyline);
    words bottom = select_words((words)(near_depth < 0), shore, far[-1].skyline);
    row_range rows = rows_between(top, bottom);
    shoal_look look = shoal_look_of(&group->scene->sea, clarity);
    deep = ramps_from_row(&deep, min32(rows.first, rows.end));
    pixel_row *pixels = group->pixels;
    words y = all_words(rows.first * SUBPIXELS);
    for (int row = rows.first; row < rows.end; row++, y += SUBPIXELS)
        add_shoals(&pixels[row], shoals_of(&look, ramps_next(&deep)), covered(top, bottom, y));
}

// Returns how many pieces of land are left to paint.
APART int measure_far_strips(column_group *group, const ground_run *run, far_work *work,
                             uint32_t showing) {
    const band_rays *rays = &group->band->rays;
    const ground_run own = *run;
    words closing = group->closing << own.level;
    far_land *made = work->lands;
    for (; showing; showing &= showing - 1) {
        int i = __builtin_ctz(showing);
        const far_row *far = &work->rows[i];
        words top = far->skyline, bottom = far[-1].skyline;
        shorts shows = (shorts)top < (shorts)bottom;
        shorts shallowest = least_short(far[-1].depth, far->depth);
        words clarity = clarity_of(group->openness - closing * (uint16_t)i);
        made->top = top;
        made->bottom = bottom;
        if (any(shows & (most_short(far[-1].depth, far->depth) > -1))) {
            const float *nearness = &rays->nearness[own.first_y_row + i];
            bool has_land = any(shows & (shallowest < 0));
            words shore = top;
            if (has_land)
                shore = shore_of(group, far, nearness);
            if (any_bit(taken(clarity, all_words(SHOALS_FROM))))
                paint_far_shallows(group, far, nearness, clarity, shore);
            if (!has_land)
                continue;
            made->top = select_words((words)(far->depth < 0), top, shore);
            made->bottom = select_words((words)(far[-1].depth < 0), bottom, shore);
        }
        measure_land(made++, group, run_row(rays, &own, i - 1), far, clarity,
                     rays->tile_width[own.first_y_row + i]);
    }
    group->openness -= closing * (uint16_t)own.strips;
    return (int)(made - work->lands);
}

APART void paint_far_land(pixel_row *pixels, const far_land *pieces, int count) {
    for (const far_land *piece = pieces; piece < pieces + count; piece++) {
        far_land land = *piece;
        words y = all_words(land.rows.first * SUBPIXELS);
        for (pixel_row *pixel = pixels + land.rows.first; pixel < pixels + land.rows.end;
             pixel++, y += SUBPIXELS) {
            words cover = covered(land.top, land.bottom, y);
            words beyond = covered(land.top, land.edge, y);
            pixel->cover += cover << SUBPIXEL_BITS;
            for (int c = 0; c < CHANNELS; c++)
                pixel->channel[c] += land.near.channel[c] * cover + land.change.channel[c] * beyond;
        }
    }
}

INLINE void paint_far_run(column_group *group, const ground_run *run) {
    far_work work;
    uint32_t showing = cross_far_rows(group, run, &work);
    paint_far_land(group->pixels, work.lands, measure_far_strips(group, run, &work, showing));
}

// The ground as a whole.

INLINE places steps_from(const column_numbers *numbers, int x) {
    return (places){load(&numbers->whole[x]), (shorts)load(&numbers->part[x])};
}

INLINE void start_group(column_group *group, int x) {
    band_buffer *band = group->band;
    const band_rays *rays = &band->rays;
    group->x = x;
    group->pixels = pixel_group(band, x);
    group->skyline = all_words(band->height * SUBPIXELS);
    group->place = steps_from(&rays->start, x);
    group->place.part ^= INT16_MIN;
    group->drift = steps_from(&rays->drift, x);
    group->middle = steps_from(&rays->middle, x);
    group->short_drift = (shorts)load(&rays->short_drift[x]);
    group->per_drift = (shorts)load(&rays->per_drift[x]);
    group->openness = load(&rays->openness[x]);
    group->closing = load(&rays->closing[x]);
    for (int c = 0; c < CHANNELS; c++)
        group->haze.channel[c] = load(&rays->haze[c][x]);
    for (int half = 0; half < HALVES; half++) {
        group->gain[half] = load_half(&rays->gain[x], half);
        group->depth[half] = load_half(&rays->depth[x], half);
        group->half_drift[half] = load_half(&rays->tangent[x], half) * 0.5F;
    }
}

INLINE places places_halved(places place) {
    words part = ((words)place.part ^ 0x8000) >> 1 | place.whole << 15;
    return (places){(words)((shorts)place.whole >> 1), (shorts)(part ^ 0x8000)};
}

// Once the ground reaches the top of the tier, as it soon does in a low one, it hides all the rest.
INLINE void pass_over(column_group *group, const ground_run *run) {
    int16_t *y_buffer = &group->band->y_buffer[run->first_y_row][group->x];
    for (int i = 1, strips = run->strips; i <= strips; i++)
        store(&y_buffer[i * BAND_WIDTH], (words){0});
}

static TARGET void draw_ground(band_buffer *band, const landscape *scene) {
    const band_rays *rays = &band->rays;
    column_group group = {.exposure = all_words(scene->view.world->exposure),
                          .band = band,
                          .scene = scene,
                          .horizon = scene->view.lens.horizon - (float)band->top};
    for (int x = 0; x < band->width; x += LANES) {
        start_group(&group, x);
        store(&band->y_buffer[0][x], group.skyline);
        for (const ground_run *run = rays->runs; run < rays->runs + rays->run_count; run++) {
            if (run->coarsens)
                group.place = places_halved(group.place);
            if (!any_bit(group.skyline))
                pass_over(&group, run);
            else if (run->is_near)
                paint_near_run(&group, run);
            else
                paint_far_run(&group, run);
        }
    }
}

#endif
