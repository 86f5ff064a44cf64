// The sea and the sky, and the landscape as a whole.
#ifndef LANDER_RENDER_HORIZON_VECTOR_LANDSCAPE_H
#define LANDER_RENDER_HORIZON_VECTOR_LANDSCAPE_H

#include "render/horizon/vector/ground.h"

INLINE words ripple_at(const sea_row *row, words x) {
    words ripple = {0};
    words swell = {0};
    for (int i = 0; i < SEA_WAVES; i++) {
        swell = size_of((shorts)(row->phase[i] + row->rate[i] * x + swell));
        ripple += (swell >> 8) * row->height[i];
    }
    return ripple;
}

INLINE void paint_sea_rows(const column_group *group, words glitter, bool glints) {
    const sea_plan *sea = &group->scene->sea;
    const sea_row *rows = &sea->rows[group->band->top];
    colours haze = group->haze;
    colours sun = all_colours(sea->glint);
    words x = lane_numbers() + (uint16_t)(group->band->left + group->x);
    colours *pixels = group->pixels;
    words *open = group->water;
    for (int y = group->wet_rows.first, end = group->wet_rows.end; y < end; y++) {
        words water = open[y];
        if (!any(water != 0))
            continue;
        open[y] = (words){0};
        const sea_row *row = &rows[y];
        words ripple = ripple_at(row, x);
        words mirror = (ripple + row->mirror) >> 8;
        words glint =
            least_word(taken(ripple + glitter, all_words(row->glint_from)) >> 6, all_words(255));
        for (int c = 0; c < CHANNELS; c++) {
            words colour = added(all_words(row->own[c]), haze.channel[c] * mirror);
            if (glints)
                colour = added(colour, sun.channel[c] * glint);
            pixels[y].channel[c] += (colour >> 8) * water;
        }
    }
}

APART void paint_sea(const column_group *group) {
    words glitter = load(&group->rays->glitter[group->x]);
    if (any(glitter != 0))
        paint_sea_rows(group, glitter, true);
    else
        paint_sea_rows(group, glitter, false);
}

INLINE colours ring_colours(const column_group *group, const sky_ring *ring, window texels) {
    const band_rays *rays = group->rays;
    words sunward = load(&rays->sunward[group->x]);
    words halo = load(&rays->halo[group->x]);
    colours made;
    for (int c = 0; c < CHANNELS; c++) {
        words clear =
            blended(all_words(ring->away.channel[c]), all_words(ring->towards.channel[c]), sunward);
        made.channel[c] = least_word(clear + (halo * ring->halo.channel[c] >> 8), all_words(255));
    }
    words left = looked_up(ring->clouds, texels);
    words right = looked_up(ring->clouds + 1, texels);
    words between = load(&rays->cloud.part[group->x]) >> 8;
    words opacity = blended(left >> 8, right >> 8, between);
    words light = blended(left & 255, right & 255, between);
    for (int c = 0; c < CHANNELS; c++)
        made.channel[c] = blended(made.channel[c],
                                  blended(all_words(ring->cloud_shaded.channel[c]),
                                          all_words(ring->cloud_lit.channel[c]), light),
                                  opacity);
    return made;
}

// Rows that nothing has yet touched are all sky, and are written without being read.
APART void paint_sky(const column_group *group, words bottom) {
    const sky_plan *sky = &group->scene->sky;
    const sky_row *rows = &sky->rows[group->band->top];
    window texels = window_at(load(&group->rays->cloud.whole[group->x]), UINT16_MAX);
    int end = rows_between((words){0}, bottom).end;
    int untouched = group->first_cleared;
    colours *pixels = group->pixels;
    colours below = {0};
    for (int y = 0, ring = SKY_RINGS; y < end;) {
        bool follows = rows[y].ring == ring - 1;
        ring = rows[y].ring;
        colours above = follows ? below : ring_colours(group, &sky->rings[ring + 1], texels);
        below = ring_colours(group, &sky->rings[ring], texels);
        colours start, change;
        for (int c = 0; c < CHANNELS; c++) {
            start.channel[c] = below.channel[c] << 8;
            change.channel[c] = above.channel[c] - below.channel[c];
        }
        for (; y < end && rows[y].ring == ring; y++) {
            words weight = all_words(rows[y].weight);
            if (y < untouched) {
                for (int c = 0; c < CHANNELS; c++)
                    pixels[y].channel[c] =
                        (start.channel[c] + change.channel[c] * weight) & (uint16_t)-SUBPIXELS;
                continue;
            }
            words cover = covered((words){0}, bottom, all_words(y * SUBPIXELS));
            for (int c = 0; c < CHANNELS; c++)
                pixels[y].channel[c] +=
                    ((start.channel[c] + change.channel[c] * weight) >> SUBPIXEL_BITS) * cover;
        }
    }
}

INLINE void start_group(column_group *group, band_buffer *band, const landscape *scene, int x) {
    const band_rays *rays = &band->rays;
    group->band = band;
    group->rays = rays;
    group->scene = scene;
    group->x = x;
    group->horizon = scene->view.lens.horizon - (float)band->top;
    group->pixels = sheet_group(band, x);
    group->water = (words *)band->water;
    group->first_cleared = band->height;
    group->wet_rows = (row_range){band->height, 0};
    group->skyline = all_words(band->height * SUBPIXELS);
    for (int c = 0; c < CHANNELS; c++)
        group->haze.channel[c] = load(&rays->haze[c][x]);
    for (int half = 0; half < HALVES; half++) {
        group->gain[half] = load_half(&rays->gain[x], half);
        group->depth[half] = load_half(&rays->depth[x], half);
        group->half_drift[half] = load_half(&rays->tangent[x], half) * 0.5F;
    }
}

static TARGET void draw_landscape(band_buffer *band, const landscape *scene) {
    int sky_rows = clamp32(scene->sky.bottom - band->top, 0, band->height);
    for (int x = 0; x < band->width; x += LANES) {
        column_group group;
        start_group(&group, band, scene, x);
        store(&band->y_buffer[0][x], group.skyline);
        for (int i = 0; i < band->rays.run_count; i++)
            paint_run(&group, &band->rays.runs[i]);
        words horizon = least_word(all_words(sky_rows * SUBPIXELS), group.skyline);
        clear_from(&group, sky_rows);
        add_open_water(&group, horizon, group.skyline, rows_between(horizon, group.skyline));
        paint_sea(&group);
        paint_sky(&group, horizon);
    }
}

#endif
