// The horizon renderer's own interface: it draws a scene. See docs/horizon.md.
#ifndef LANDER_RENDER_HORIZON_HORIZON_H
#define LANDER_RENDER_HORIZON_HORIZON_H

#include "render/scene.h"

// Zero means the default in every field.
typedef struct {
    int distance; // in tiles
    lander_kernel kernel;
    lander_threads threads;
    bool red_first; // pixels are 0xFFBBGGRR, as a web page's canvas has them
    // Every row of tiles is drawn as the nearest are. It is slow, and is the measure of the rest.
    bool full_detail;
    progress_sink *progress;
} render_options;

typedef struct horizon_renderer horizon_renderer;

// These two keep the promises of lander_horizon_size and lander_horizon_init.
size_t horizon_size(int threads);
horizon_renderer *horizon_init(void *memory, int threads);

// Empties the scene that a renderer has room for, and gives it these shapes (or the built-in ones,
// for NULL) as its meshes.
render_scene *horizon_new_scene(horizon_renderer *horizon, const lander_shapes *shapes);

// Keeps the promises of lander_horizon_draw.
bool horizon_render(horizon_renderer *horizon, lander_canvas canvas, const render_scene *scene,
                    const render_options *options);

#endif
