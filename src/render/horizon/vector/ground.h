// Painting the ground. A run's strips are all measured before any is painted, so that the long
// chains of the one job are not held up by the unforeseeable loops of the other.
#ifndef LANDER_RENDER_HORIZON_VECTOR_GROUND_H
#define LANDER_RENDER_HORIZON_VECTOR_GROUND_H

#include "render/horizon/vector/strips.h"

enum { TALL_STRIP = 10 };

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

INLINE void paint_fringe(colours *pixels, const strip *ground, int first, int end, bool is_near) {
    colours left = ground->left;
    colours gain = ground->gain;
    ramps rightwards = is_near ? ramps_from_row(&ground->rightwards, first) : (ramps){0};
    words top = ground->top, bottom = ground->bottom;
    words y = all_words(first * SUBPIXELS);
    for (colours *pixel = pixels + first; pixel < pixels + end; pixel++, y += SUBPIXELS) {
        words cover = covered(top, bottom, y);
        words share = next_subpixels(&rightwards);
        for (int c = 0; c < CHANNELS; c++)
            pixel->channel[c] += (left.channel[c] + gain.channel[c] * share) * cover;
    }
}

// For rows that the strip covers wholly.
INLINE void paint_middle(colours *pixels, const strip *ground, int first, int end) {
    colours left, gain;
    for (int c = 0; c < CHANNELS; c++) {
        left.channel[c] = ground->left.channel[c] << SUBPIXEL_BITS;
        gain.channel[c] = ground->gain.channel[c] << SUBPIXEL_BITS;
    }
    ramps rightwards = ramps_from_row(&ground->rightwards, first);
    for (colours *pixel = pixels + first; pixel < pixels + end; pixel++) {
        words share = next_subpixels(&rightwards);
        for (int c = 0; c < CHANNELS; c++)
            pixel->channel[c] = left.channel[c] + gain.channel[c] * share;
    }
}

INLINE void paint_dry(colours *pixels, const strip *ground, bool is_near) {
    int first = ground->rows.first;
    if (is_near && ground->rows.end - first > TALL_STRIP) {
        uint32_t inside = least_of_each(ground->bottom, ~ground->top);
        int whole_from = (int)((~inside >> 16) + SUBPIXELS - 1) / SUBPIXELS;
        int whole_end = (uint16_t)inside / SUBPIXELS;
        if (whole_from < whole_end) {
            paint_fringe(pixels, ground, first, whole_from, true);
            paint_middle(pixels, ground, whole_from, whole_end);
            first = whole_end;
        }
    }
    paint_fringe(pixels, ground, first, ground->rows.end, is_near);
}

INLINE void paint_wet(column_group *group, const strip *ground, bool is_near, bool has_land) {
    const sea_plan *sea = &group->scene->sea;
    colours surf_colour = all_colours(sea->surf);
    colours pale_colour = all_colours(sea->shallows);
    words surf_from = all_words(sea->surf_from);
    int first = ground->rows.first;
    ramps deep[2] = {ramps_from_row(&ground->deep[0], first),
                     ramps_from_row(&ground->deep[1], first)};
    // The greater of two is the lesser of their complements.
    words flip = {0};
    if (is_near)
        flip = packed(ground->is_hollow[0], ground->is_hollow[1]);
    ramps wet = has_land ? ramps_from_row(&ground->wet, first) : (ramps){0};
    ramps rightwards =
        has_land && is_near ? ramps_from_row(&ground->rightwards, first) : (ramps){0};
    colours *pixels = group->pixels;
    words *open = group->water;
    words y = all_words(first * SUBPIXELS);
    for (int row = first, end = ground->rows.end; row < end; row++, y += SUBPIXELS) {
        words cover = covered(ground->top, ground->bottom, y);
        words dry = {0};
        if (has_land)
            dry = cover * (SUBPIXELS - next_subpixels(&wet)) >> SUBPIXEL_BITS;
        words water = (cover - dry) << SUBPIXEL_BITS;
        words depth = ramps_next(&deep[0]);
        if (is_near)
            depth = least_word(depth ^ flip, ramps_next(&deep[1]) ^ flip) ^ flip;
        words shallowness = taken(all_words(255), depth >> (RAMP_BITS - 8));
        words foaming = least_word(taken(shallowness, surf_from) * SURF_SHARPNESS, all_words(255));
        words surf = water * (foaming * ground->surf >> 8) >> 8;
        words pale = (water - surf) * ((shallowness * shallowness >> 8) * ground->pale >> 8) >> 8;
        open[row] += water - surf - pale;
        words share = next_subpixels(&rightwards);
        for (int c = 0; c < CHANNELS; c++)
            pixels[row].channel[c] +=
                (ground->left.channel[c] + ground->gain.channel[c] * share) * dry +
                surf_colour.channel[c] * surf + pale_colour.channel[c] * pale;
    }
    note_wet_rows(group, ground->rows);
}

// Deep strips that follow one another are all the same water, and are painted as one.
INLINE void paint_strips(column_group *group, const strip *strips, int count, bool is_near) {
    for (const strip *ground = strips; ground < strips + count; ground++) {
        if (ground->kind == STRIP_DRY) {
            paint_dry(group->pixels, ground, is_near);
        } else if (ground->kind == STRIP_SHORE) {
            paint_wet(group, ground, is_near, true);
        } else if (ground->kind == STRIP_SHALLOW) {
            paint_wet(group, ground, is_near, false);
        } else {
            words bottom = ground->bottom;
            while (ground + 1 < strips + count && ground[1].kind == STRIP_DEEP)
                ground++;
            add_open_water(group, ground->top, bottom, rows_between(ground->top, bottom));
        }
    }
}

APART void paint_near(column_group *group, const strip *strips, int count) {
    paint_strips(group, strips, count, true);
}

APART void paint_far(column_group *group, const strip *strips, int count) {
    paint_strips(group, strips, count, false);
}

INLINE void paint_run(column_group *group, const ground_run *run) {
    strip strips[RUN_STRIPS];
    int count = run->is_near ? find_near(group, run, strips) : find_far(group, run, strips);
    clear_from(group, (uint16_t)least_of_each(group->skyline, group->skyline) / SUBPIXELS);
    if (run->is_near)
        paint_near(group, strips, count);
    else
        paint_far(group, strips, count);
}

#endif
