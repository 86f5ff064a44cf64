// Far strips, and the ground as a whole.
#ifndef LANDER_RENDER_HORIZON_VECTOR_GROUND_H
#define LANDER_RENDER_HORIZON_VECTOR_GROUND_H

#include "render/horizon/vector/near.h"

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
    words top = chosen((words)(far_depth < 0), shore, far->skyline);
    words bottom = chosen((words)(near_depth < 0), shore, far[-1].skyline);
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
            made->top = chosen((words)(far->depth < 0), top, shore);
            made->bottom = chosen((words)(far[-1].depth < 0), bottom, shore);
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
