// The ground, one column at a time.
#include "render/horizon/scalar/column.h"

static crossing cross(const column *in, const ground_run *run, int i, uint32_t place) {
    const viewpoint *view = &in->scene->view;
    const int16_t *corners = &run_row(in->rays, run, i)->depth[place >> 16 & WORLD_MASK];
    int slope = corners[1] - corners[0];
    int depth = corners[0] + ((slope * (int)(place >> 1 & 0x7FFF) + 0x4000) >> 15);
    float scale = in->rays->gain[in->x] * in->rays->nearness[run->first_y_row + i];
    float sag = run->sags ? view_sag(view, in->rays->depth[in->x] * (run->distance + (float)i)) : 0;
    return (crossing){place,
                      depth,
                      slope,
                      scale,
                      in->horizon + (view->sea_level + sag) * scale,
                      (float)depth * scale * (1.0F / DEPTH_UNITS)};
}

// One channel of a tile as it is seen through the haze.
static int tile_colour(const column *in, int packed, int clarity, int c) {
    const int channels[CHANNELS] = {(packed >> 11) * 2, packed >> 5 & 63, (packed & 31) * 2};
    int gain = clarity * in->scene->view.world->exposure >> 6;
    return (channels[c] * gain + in->rays->haze[c][in->x] * (WHOLE - clarity)) / WHOLE;
}

// The edge is the one nearest to the middle of the strip.
static strip strip_between(const column *in, const world_row *tiles, crossing near, crossing far,
                           int16_t fine_openness) {
    uint32_t middle = near.place + column_number(&in->rays->middle, in->x);
    const uint16_t *pair = &tiles->colour[middle >> 16 & WORLD_MASK];
    int openness = clamp32(fine_openness >> (OPEN_BITS - 8), 0, 255);
    strip ground = {near, far, (int)(middle & 0xFFFF) - 0x8000,
                    .clarity = openness * openness / WHOLE};
    for (int c = 0; c < CHANNELS; c++) {
        ground.left[c] = tile_colour(in, pair[0], ground.clarity, c);
        ground.right[c] = tile_colour(in, pair[1], ground.clarity, c);
    }
    return ground;
}

// The y-buffer at work: from near to far, paint only what rises above all the ground before it.
static void paint_column(band_buffer *band, const column *in) {
    const band_rays *rays = in->rays;
    int skyline = band->height * SUBPIXELS;
    band->y_buffer[0][in->x] = (int16_t)skyline;
    uint32_t place = column_number(&rays->start, in->x);
    int openness = rays->openness[in->x];
    for (const ground_run *run = rays->runs; run < rays->runs + rays->run_count; run++) {
        place = (uint32_t)((int32_t)place >> run->coarsens);
        crossing near = cross(in, run, 0, place);
        for (int i = 1, y_row = run->first_y_row + 1; i <= run->strips; i++, y_row++) {
            place += column_number(&rays->drift, in->x);
            openness -= rays->closing[in->x] << run->level;
            crossing far = cross(in, run, i, place);
            strip ground =
                strip_between(in, run_row(rays, run, i - 1), near, far, (int16_t)openness);
            skyline = run->is_near ? paint_near_strip(in, &ground, skyline)
                                   : paint_far_strip(in, &ground, rays->tile_width[y_row], skyline);
            band->y_buffer[y_row][in->x] = (int16_t)skyline;
            near = far;
        }
    }
}

void scalar_ground(band_buffer *band, const landscape *scene) {
    float horizon = scene->view.lens.horizon - (float)band->top;
    for (int x = 0; x < band->width; x++)
        paint_column(band,
                     &(column){&band->rays, scene, x, horizon, &band->sheet[sheet_index(x, 0)]});
}
