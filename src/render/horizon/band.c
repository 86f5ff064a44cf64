#include "render/horizon/band.h"

static void draw_sprite(band_buffer *band, const pixel_kernel *kernel, const sprite *drawn) {
    pixel_area area = area_overlap(area_moved(drawn->area, -band->left, -band->top),
                                   (pixel_area){0, 0, band->width, band->height});
    if (area_is_empty(area))
        return;
    const placing *where = &drawn->where;
    overlay how = {
        .area = area,
        .ground = band->y_buffer[rays_row_before(&band->rays, where->place, where->reach)],
        .opacity = weight_from(where->opacity),
        .through = (uint16_t)(where->through * SUBPIXELS),
    };
    if (drawn->is_blob)
        kernel->blob(band, &how, &drawn->blob);
    else
        kernel->figure(band, &how, &drawn->figure);
}

static void draw_tier(band_buffer *band, const render_job *job, const uint64_t *sprites) {
    const sprite_list *list = &job->frame->sprites;
    job->kernel->ground(band, &job->frame->land);
    for (int word = 0; word * 64 < list->count; word++)
        for (uint64_t bits = sprites[word]; bits; bits &= bits - 1)
            draw_sprite(band, job->kernel,
                        &list->all[list->order[word * 64 + __builtin_ctzll(bits)].index]);
    job->kernel->blit(band, &job->frame->land, &job->target);
}

void band_draw(band_buffer *band, const render_job *job, int index) {
    const landscape *land = &job->frame->land;
    lander_canvas canvas = job->target.canvas;
    int right = min32((index + 1) * BAND_WIDTH, canvas.width);
    for (band->left = index * BAND_WIDTH; band->left < right; band->left += band->width) {
        band->width = rays_facing_alike(&land->view, band->left, right);
        rays_cast(&band->rays, &land->view, &land->sky, band->left, job->full_detail);
        for (band->top = 0; band->top < canvas.height; band->top += BAND_HEIGHT) {
            band->height = min32(canvas.height - band->top, BAND_HEIGHT);
            draw_tier(band, job, job->frame->sprites.in_band[index]);
        }
    }
}
