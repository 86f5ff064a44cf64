#include "render/horizon/horizon.h"

#include <stdatomic.h>
#include <string.h>

#include "render/horizon/frame.h"

// Drawing one band of a picture, from the frame's plan to the canvas.

// What the threads of one picture share.
typedef struct {
    const frame_plan *frame;
    const pixel_kernel *kernel;
    blit_target target;
    bool full_detail;
    progress_sink *progress;
} render_job;

static void draw_sprite(band_buffer *band, const pixel_kernel *kernel, const sprite *drawn) {
    pixel_area area = area_overlap(area_moved(drawn->area, -band->left, -band->top),
                                   (pixel_area){0, 0, band->width, band->height});
    if (area_is_empty(area))
        return;
    const placing *where = &drawn->where;
    blending how = {
        .area = area,
        .ground = band->y_buffer[rays_row_before(&band->rays, where->place, where->reach)],
        .opacity = weight_from(where->opacity),
        .through = (uint16_t)(where->through * SUBPIXELS),
    };
    switch (drawn->kind) {
    case SPRITE_FIGURE: kernel->figure(band, &how, &drawn->figure); break;
    case SPRITE_PLATE: kernel->plate(band, &how, &drawn->plate); break;
    case SPRITE_BLOB: kernel->blob(band, &how, &drawn->blob); break;
    }
}

static void draw_band_section(band_buffer *band, const render_job *job, const uint64_t *sprites) {
    const sprite_list *list = &job->frame->sprites;
    job->kernel->ground(band, &job->frame->land);
    for (int word = 0; word * 64 < list->count; word++)
        for (uint64_t bits = sprites[word]; bits; bits &= bits - 1)
            draw_sprite(band, job->kernel,
                        &list->all[list->order[word * 64 + __builtin_ctzll(bits)].index]);
    job->kernel->blit(band, &job->frame->land, &job->target);
}

static void band_draw(band_buffer *band, const render_job *job, int index) {
    const landscape *land = &job->frame->land;
    lander_canvas canvas = job->target.canvas;
    int right = min32((index + 1) * BAND_WIDTH, canvas.width);
    for (band->left = index * BAND_WIDTH; band->left < right; band->left += band->width) {
        band->width = rays_facing_alike(&land->view, band->left, right);
        rays_cast(&band->rays, &land->view, &land->sky, band->left, job->full_detail);
        for (band->top = 0; band->top < canvas.height; band->top += BAND_HEIGHT) {
            band->height = min32(canvas.height - band->top, BAND_HEIGHT);
            draw_band_section(band, job, job->frame->sprites.in_band[index]);
        }
    }
}

// The renderer's memory, and the sharing of a picture's bands among threads.

struct horizon_renderer {
    mesh_set meshes;
    render_scene scene;
    world_tables world;
    cloud_panorama clouds;
    frame_plan frame;
    render_job job;
    int band_count, worker_count;
    atomic_int next_band;
    atomic_bool is_drawn[MAX_BANDS];
    band_buffer bands[]; // one for each worker
};

static int usable(int threads) {
    return clamp32(threads, 1, LANDER_MAX_THREADS);
}

size_t horizon_size(int threads) {
    return _Alignof(horizon_renderer) + sizeof(horizon_renderer) +
           (size_t)usable(threads) * sizeof(band_buffer);
}

horizon_renderer *horizon_init(void *memory, int threads) {
    size_t padding = -(uintptr_t)memory % _Alignof(horizon_renderer);
    horizon_renderer *horizon = (void *)((char *)memory + padding);
    horizon->worker_count = usable(threads);
    memset(horizon->bands, 0, (size_t)horizon->worker_count * sizeof(band_buffer));
    mesh_set_init(&horizon->meshes);
    horizon->world.day = horizon->clouds.day = horizon->frame.land.sky.day = NULL;
    return horizon;
}

render_scene *horizon_new_scene(horizon_renderer *horizon, const lander_shapes *shapes) {
    scene_clear(&horizon->scene);
    mesh_set_update(&horizon->meshes, shapes ? shapes : lander_builtin_shapes());
    horizon->scene.meshes = horizon->meshes.meshes;
    return &horizon->scene;
}

static const pixel_kernel *kernel_named(lander_kernel name) {
    switch (name) {
    case LANDER_KERNEL_SCALAR: return kernel_scalar();
    case LANDER_KERNEL_128: return kernel_128();
    case LANDER_KERNEL_AVX2: return kernel_avx2();
    case LANDER_KERNEL_AVX512: return kernel_avx512();
    default: return NULL;
    }
}

static const pixel_kernel *choose_kernel(lander_kernel wanted) {
    const pixel_kernel *found = kernel_named(wanted);
    if (wanted == LANDER_KERNEL_BEST)
        for (int name = LANDER_KERNEL_COUNT - 1; !found; name--)
            found = kernel_named((lander_kernel)name);
    return found;
}

bool lander_kernel_available(lander_kernel name) {
    return choose_kernel(name) != NULL;
}

static void report_band(horizon_renderer *horizon, int index) {
    horizon->is_drawn[index] = true;
    int count = 0;
    while (count < horizon->band_count && horizon->is_drawn[count])
        count++;
    horizon->job.progress(min32(count * BAND_WIDTH, horizon->job.target.canvas.width));
}

static void draw_bands(void *shared, int worker) {
    horizon_renderer *horizon = shared;
    if (worker >= horizon->worker_count)
        return;
    for (int i = horizon->next_band++; i < horizon->band_count; i = horizon->next_band++) {
        band_draw(&horizon->bands[worker], &horizon->job, i);
        if (horizon->job.progress)
            report_band(horizon, i);
    }
}

bool horizon_render(horizon_renderer *horizon, lander_canvas canvas, const render_scene *scene,
                    const render_options *options) {
    const pixel_kernel *kernel =
        choose_kernel(options->full_detail ? LANDER_KERNEL_SCALAR : options->kernel);
    if (!kernel || !lander_horizon_fits(canvas.width, canvas.height) || canvas.pitch < canvas.width)
        return false;
    int distance = options->distance
                       ? clamp32(options->distance, LANDER_MIN_DISTANCE, LANDER_MAX_DISTANCE)
                       : LANDER_MAX_DISTANCE;
    world_update(&horizon->world, scene);
    clouds_update(&horizon->clouds, horizon->world.day);
    viewpoint view = view_for(canvas.width, canvas.height, scene, &horizon->world, distance);
    frame_prepare(&horizon->frame, scene, &view, &horizon->clouds);

    horizon->job = (render_job){&horizon->frame,
                                kernel,
                                {canvas, rgb16_from(scene->flash), options->red_first},
                                options->full_detail,
                                options->progress};
    horizon->band_count = (canvas.width + BAND_WIDTH - 1) / BAND_WIDTH;
    horizon->next_band = 0;
    for (int i = 0; i < horizon->band_count && options->progress; i++)
        horizon->is_drawn[i] = false;
    sprites_sort(&horizon->frame.sprites, horizon->band_count);
    if (options->threads.count > 1 && horizon->worker_count > 1)
        options->threads.run(options->threads.pool, draw_bands, horizon);
    else
        draw_bands(horizon, 0);
    return true;
}
