// Any view of the game, filling a canvas.
#ifndef LANDER_RENDER_PICTURE_H
#define LANDER_RENDER_PICTURE_H

#include <lander/classic.h>
#include <lander/horizon.h>
#include <stdlib.h>

#include "render/camera.h"
#include "render/scene.h"

typedef enum { VIEW_HORIZON, VIEW_CLASSIC, VIEW_CHASE } view_kind;

// All the memory that drawing needs. It is what the library calls a lander_horizon.
typedef struct lander_horizon picture_painter;

// For each picture from now on.
void picture_lend_threads(picture_painter *painter, lander_threads threads);

// NULL if memory has run out. These two are inline since liblander never allocates.
static inline picture_painter *picture_create(lander_threads threads) {
    void *memory = malloc(lander_horizon_size(threads.count));
    if (memory)
        picture_lend_threads(lander_horizon_init(memory, threads.count), threads);
    return memory; // it is aligned, so the painter stands at its start
}

static inline void picture_destroy(picture_painter *painter) {
    free(painter);
}

// Adds things of the caller's own, such as ghosts and gates, to a scene that has all else in it.
typedef struct {
    void (*add)(render_scene *scene, const instant *shown, const void *context);
    const void *context;
} picture_extras;

// Zero is the default throughout.
typedef struct {
    view_kind view;
    const lander_shapes *shapes;
    bool red_first; // pixels are 0xFFBBGGRR, as a web page's canvas has them
    lander_kernel kernel;

    // For the horizon and chase views.
    const enemy_shape_set *enemy_shapes; // ours stand in for any with no faces
    int distance;
    camera_orbit orbit;
    bool has_camera; // of the caller's own, in place of the view's
    scene_camera camera;
    bool is_calm;            // nothing shakes or flashes
    bool keeps_nose_forward; // the ship of 1987 is not seen to turn round as it brakes
    bool has_sky;            // or else the game has a sky of its own
    sky_kind sky;
    picture_extras extras;
    progress_sink *progress;

    // For the classic view.
    int32_t best_score; // shown in place of the game's own
    bool hides_game_over;
    bool is_pixel_for_pixel; // on a canvas of exactly its own size, and so not at 4:3
} picture_style;

// The classic view shows the instant's whole tick, as large as fits at 4:3 on black. Invasion has
// no classic view, and gets the horizon view in its place. The canvas must be of a size that
// lander_horizon_fits.
void picture_draw(picture_painter *painter, lander_canvas canvas, picture_style style,
                  const instant *shown);

// The same for the library, which keeps the promises of lander_horizon_draw. The options take the
// place of the style's own.
bool picture_draw_checked(picture_painter *painter, lander_canvas canvas, picture_style style,
                          const instant *shown, const lander_horizon_options *options);

// Fills a canvas with one enemy, large, turning as `ticks` go by, under the sky of an instant of
// any mode. It is quickest with the instant and style of the last picture.
void picture_draw_enemy(picture_painter *painter, lander_canvas canvas, picture_style style,
                        const instant *shown, int kind, float ticks);

// The same for any one shape, as showcase.h has it.
void picture_draw_shape(picture_painter *painter, lander_canvas canvas, picture_style style,
                        const instant *shown, lander_shape shape);

// The way that such a picture looks: radians, clockwise from north. The stick, the map and the
// stereo turn by it.
float picture_yaw(picture_style style, const instant *shown);

// Its camera, unless it is the classic one.
scene_camera picture_camera(int width, int height, picture_style style, const instant *shown);

// Where a point of the world falls in such a picture, unless it is the classic one.
lander_spot picture_locate(int width, int height, picture_style style, const instant *shown,
                           lander_vec3 position);

#endif
