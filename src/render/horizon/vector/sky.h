// The sky.
#ifndef LANDER_RENDER_HORIZON_VECTOR_SKY_H
#define LANDER_RENDER_HORIZON_VECTOR_SKY_H

#include "render/horizon/vector/group.h"

INLINE colours ring_colours(const column_group *group, const sky_ring *ring, window texels) {
    const band_rays *rays = &group->band->rays;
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
    if (!any((shorts)((left | right) >> 8) > 0))
        return made;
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
    window texels = window_at(load(&group->band->rays.cloud.whole[group->x]), UINT16_MAX);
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
        int ring_end = min32(rows[y].end - group->band->top, end);
        for (int plain_end = min32(ring_end, untouched); y < plain_end; y++)
            for (int c = 0; c < CHANNELS; c++)
                pixels[y].channel[c] = start.channel[c] + change.channel[c] * rows[y].weight;
        for (; y < ring_end; y++) {
            words cover = covered((words){0}, bottom, all_words(y * SUBPIXELS));
            for (int c = 0; c < CHANNELS; c++) {
                words colour = start.channel[c] + change.channel[c] * rows[y].weight;
                pixels[y].channel[c] +=
                    colour / SUBPIXELS * cover + colour % SUBPIXELS * cover / SUBPIXELS;
            }
        }
    }
}

#endif
