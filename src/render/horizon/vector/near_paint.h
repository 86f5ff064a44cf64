// Painting near strips.
#ifndef LANDER_RENDER_HORIZON_VECTOR_NEAR_PAINT_H
#define LANDER_RENDER_HORIZON_VECTOR_NEAR_PAINT_H

#include "render/horizon/vector/near.h"

enum { TALL_STRIP = 12 };

INLINE void paint_fringe(sheet_row *pixels, const near_strip *ground, ramps *rightwards, int first,
                         int end) {
    sides tiles = ground->tiles;
    words top = ground->top, bottom = ground->bottom;
    words y = all_words(first * SUBPIXELS);
    for (sheet_row *pixel = pixels + first; pixel < pixels + end; pixel++, y += SUBPIXELS)
        add_land(pixel, &tiles, next_subpixels(rightwards), covered(top, bottom, y));
}

// For rows that the strip covers wholly. Often no edge passes through them.
INLINE void paint_middle(sheet_row *pixels, const near_strip *ground, ramps *rightwards, int first,
                         int end) {
    colours left, gain;
    for (int c = 0; c < CHANNELS; c++) {
        left.channel[c] = ground->tiles.left.channel[c] << SUBPIXEL_BITS;
        gain.channel[c] = ground->tiles.gain.channel[c] << SUBPIXEL_BITS;
    }
    ramps after = ramps_from_row(rightwards, end - first);
    words last = next_subpixels((ramps[]){after});
    for (sheet_row *pixel = pixels + first; pixel < pixels + end; pixel++) {
        words share = next_subpixels(rightwards);
        sheet_row whole = {.cover = all_words(WHOLE)};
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

INLINE void paint_dry(sheet_row *pixels, const near_strip *ground) {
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
APART void paint_beach(sheet_row *pixels, const near_strip *ground) {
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
    sheet_row *pixels = group->pixels;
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
