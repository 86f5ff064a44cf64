// The ground as a whole.
#ifndef LANDER_RENDER_HORIZON_VECTOR_GROUND_H
#define LANDER_RENDER_HORIZON_VECTOR_GROUND_H

#include "render/horizon/vector/far.h"
#include "render/horizon/vector/near_paint.h"

INLINE places steps_from(const column_numbers *numbers, int x) {
    return (places){load(&numbers->whole[x]), (shorts)load(&numbers->part[x])};
}

INLINE void start_group(column_group *group, int x) {
    band_buffer *band = group->band;
    const band_rays *rays = &band->rays;
    group->x = x;
    group->pixels = sheet_group(band, x);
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
