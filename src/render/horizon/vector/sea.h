// The sea. It goes a whole row of the band at a time, since so much is the same along a row.
#ifndef LANDER_RENDER_HORIZON_VECTOR_SEA_H
#define LANDER_RENDER_HORIZON_VECTOR_SEA_H

#include "render/horizon/vector/group.h"

typedef struct {
    colours own, sun;
    words mirror, glint_from;
} sea_colours;

INLINE void paint_water(band_buffer *band, int x, int y, const sea_colours *look, words ripple,
                        bool glints) {
    words *water = (words *)band->water + y * WATER_PITCH + x / LANES;
    words open = *water;
    *water = (words){0};
    words mirror = (ripple + look->mirror) >> 8;
    words glint = least_word(taken(ripple + load(&band->rays.glitter[x]), look->glint_from) >> 6,
                             all_words(255));
    for (int c = 0; c < CHANNELS; c++) {
        words colour = added(look->own.channel[c], load(&band->rays.haze[c][x]) * mirror);
        if (glints)
            colour = added(colour, look->sun.channel[c] * glint);
        sheet_group(band, x)[y].channel[c] += (colour >> 8) * open;
    }
}

// One vector of ripples serves two of pixels. `columns` are those that it stands for in the first
// two.
INLINE void paint_sea_row(band_buffer *band, const sea_plan *sea, int y, words columns,
                          bool glints) {
    const sea_row row = sea->rows[band->top + y];
    const words *water = (const words *)band->water + y * WATER_PITCH;
    sea_colours look = {
        {{all_words(row.own[RED]), all_words(row.own[GREEN]), all_words(row.own[BLUE])}},
        all_colours(sea->glint),
        all_words(row.mirror),
        all_words(row.glint_from)};
    UNROLLED
    for (int x = 0; x < BAND_WIDTH; x += 2 * LANES) {
        if (!any((shorts)(water[x / LANES] | water[x / LANES + 1]) > 0))
            continue;
        words ripple = {0}, swell = {0};
        for (int i = 0; i < SEA_WAVES; i++) {
            swell = size_of((shorts)(row.phase[i] + row.rate[i] * (columns + (uint16_t)x) + swell));
            ripple += (swell >> 8) * row.height[i];
        }
        for (int half = 0; half < HALVES; half++)
            paint_water(band, x + half * LANES, y, &look, doubled(ripple, half), glints);
    }
}

APART void paint_sea(band_buffer *band, const sea_plan *sea, row_range rows) {
    words glitter = {0};
    for (int x = 0; x < BAND_WIDTH; x += LANES)
        glitter |= load(&band->rays.glitter[x]);
    bool glints = any((shorts)glitter > 0);
    ints evens = (ints)lane_numbers() & UINT16_MAX;
    words columns = packed(evens, evens + LANES) + (uint16_t)band->left;
    for (int y = rows.first; y < rows.end; y++) {
        words water = {0};
        for (int i = 0; i < WATER_PITCH; i++)
            water |= ((const words *)band->water)[y * WATER_PITCH + i];
        if (!any((shorts)water > 0))
            continue;
        if (glints)
            paint_sea_row(band, sea, y, columns, true);
        else
            paint_sea_row(band, sea, y, columns, false);
    }
}

#endif
