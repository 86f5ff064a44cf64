// LANES columns of a band, while their landscape is drawn.
#ifndef LANDER_RENDER_HORIZON_VECTOR_GROUP_H
#define LANDER_RENDER_HORIZON_VECTOR_GROUP_H

#include "render/horizon/vector/lanes.h"

typedef struct {
    colours haze;
    floats gain[HALVES], depth[HALVES], half_drift[HALVES];
    words skyline; // the top of all the ground so far
    band_buffer *band;
    const band_rays *rays;
    const landscape *scene;
    int x;
    float horizon; // in the band
    colours *pixels;
    words *water;
    int first_cleared;  // rows are cleared only as the ground reaches them
    row_range wet_rows; // outside these there is no water
} column_group;

INLINE void clear_from(column_group *group, int first) {
    for (int y = first; y < group->first_cleared; y++)
        for (int c = 0; c < CHANNELS; c++)
            group->pixels[y].channel[c] = (words){0};
    group->first_cleared = min32(group->first_cleared, first);
}

INLINE void note_wet_rows(column_group *group, row_range rows) {
    group->wet_rows.first = min32(group->wet_rows.first, rows.first);
    group->wet_rows.end = max32(group->wet_rows.end, rows.end);
}

INLINE void add_open_water(column_group *group, words top, words bottom, row_range rows) {
    words *water = group->water;
    words y = all_words(rows.first * SUBPIXELS);
    for (int row = rows.first; row < rows.end; row++, y += SUBPIXELS)
        water[row] += covered(top, bottom, y) << SUBPIXEL_BITS;
    note_wet_rows(group, rows);
}

#endif
