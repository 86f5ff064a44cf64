// The renderer's memory, and the sharing of a picture's bands among threads.
#include "render/horizon/horizon.h"

#include <stdatomic.h>
#include <string.h>

#include "render/horizon/band.h"

struct lander_horizon {
    world_tables tables;
    mesh_set meshes;
    render_scene scene;
    stage set;
    commission job;
    int band_count, worker_count;
    atomic_int next_band;
    band workspaces[]; // one for each worker
};

static int usable(int threads) {
    return clamp32(threads, 1, LANDER_MAX_THREADS);
}

size_t lander_horizon_size(int threads) {
    return _Alignof(lander_horizon) + sizeof(lander_horizon) +
           (size_t)usable(threads) * sizeof(band);
}

lander_horizon *lander_horizon_init(void *memory, int threads) {
    size_t padding = -(uintptr_t)memory % _Alignof(lander_horizon);
    lander_horizon *horizon = (void *)((char *)memory + padding);
    horizon->worker_count = usable(threads);
    memset(horizon->workspaces, 0, (size_t)horizon->worker_count * sizeof(band));
    horizon->tables.land = (terrain){.pad_size = -1};
    mesh_set_init(&horizon->meshes);
    return horizon;
}

static const kernel *kernel_named(lander_kernel name) {
    switch (name) {
    case LANDER_KERNEL_SCALAR: return kernel_scalar();
    case LANDER_KERNEL_128: return kernel_128();
    case LANDER_KERNEL_AVX2: return kernel_avx2();
    case LANDER_KERNEL_AVX512: return kernel_avx512();
    default: return NULL;
    }
}

static const kernel *choose_kernel(lander_kernel wanted) {
    const kernel *found = kernel_named(wanted);
    if (wanted == LANDER_KERNEL_BEST)
        for (int name = LANDER_KERNEL_COUNT - 1; !found; name--)
            found = kernel_named((lander_kernel)name);
    return found;
}

bool lander_kernel_available(lander_kernel name) {
    return choose_kernel(name) != NULL;
}

static void draw_bands(void *shared, int worker) {
    lander_horizon *horizon = shared;
    if (worker >= horizon->worker_count)
        return;
    band *workspace = &horizon->workspaces[worker];
    for (int i = horizon->next_band++; i < horizon->band_count; i = horizon->next_band++)
        band_draw(workspace, &horizon->job, i);
    band_finish(workspace, &horizon->job);
}

static int first_band_left(lander_canvas canvas) {
    int into_line = (int)((uintptr_t)canvas.pixels / sizeof *canvas.pixels % CACHE_LINE_PIXELS);
    return canvas.pitch % CACHE_LINE_PIXELS == 0 ? -into_line : 0;
}

render_scene *horizon_new_scene(lander_horizon *horizon, const lander_shapes *shapes) {
    scene_clear(&horizon->scene);
    horizon->scene.shapes = shapes ? shapes : lander_builtin_shapes();
    mesh_set_update(&horizon->meshes, horizon->scene.shapes);
    horizon->scene.meshes = horizon->meshes.meshes;
    return &horizon->scene;
}

bool horizon_render(lander_horizon *horizon, lander_canvas canvas, const render_scene *scene,
                    const render_options *options) {
    render_options chosen = *options;
    const kernel *with = choose_kernel(chosen.kernel);
    if (!with || !lander_horizon_fits(canvas.width, canvas.height) || canvas.pitch < canvas.width)
        return false;
    int distance = chosen.distance
                       ? clamp32(chosen.distance, LANDER_MIN_DISTANCE, LANDER_MAX_DISTANCE)
                       : LANDER_MAX_DISTANCE;
    if (memcmp(&horizon->tables.land, scene->land, sizeof *scene->land) != 0)
        world_build(&horizon->tables, scene->land);
    stage_set(&horizon->set, &horizon->tables, canvas, scene, distance);

    int left = first_band_left(canvas);
    horizon->job = (commission){&horizon->set, with, canvas, left};
    horizon->band_count = (canvas.width - left + BAND_WIDTH - 1) / BAND_WIDTH;
    horizon->next_band = 0;
    sprites_sort(&horizon->set.sprites, left, horizon->band_count);
    if (chosen.threads.count > 1 && horizon->worker_count > 1)
        chosen.threads.run(chosen.threads.pool, draw_bands, horizon);
    else
        draw_bands(horizon, 0);
    return true;
}
