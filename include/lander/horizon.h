// The same game drawn out to the horizon, at any size and at any instant between ticks.
#ifndef LANDER_HORIZON_H
#define LANDER_HORIZON_H

#include "shapes.h"

enum {
    // Either way up: the limits are on the longer and the shorter side.
    LANDER_HORIZON_MIN_LONG = 320,
    LANDER_HORIZON_MIN_SHORT = 200,
    LANDER_HORIZON_MAX_LONG = 7680,
    LANDER_HORIZON_MAX_SHORT = 4320,
    LANDER_MIN_DISTANCE = 32, // tiles
    LANDER_MAX_DISTANCE = 256,
    LANDER_MAX_THREADS = 8,
};

// Pixels are 0xFFRRGGBB.
typedef struct {
    uint32_t *pixels;
    int width, height;
    int pitch; // pixels from the start of one row to the start of the next
} lander_canvas;

// An instant at or after a tick.
typedef struct {
    const lander_game *game; // gives the scenery and the particles
    lander_ship ship;        // the camera follows this, and not game->ship
    uint8_t burn;            // as in lander_scene
    float fraction;          // of the way to the next tick, from 0 to 1
} lander_moment;

// `next` is the game one tick on, or NULL to hold the ship still. The ship is blended across the
// world's seam, and not at all into a new life.
LANDER_API lander_moment lander_moment_between(const lander_game *game, const lander_scene *scene,
                                               const lander_game *next, float fraction);

// Threads that the host lends. `run` calls work(job, i) for each i below `count`, at once if it
// can, and returns when all have returned.
typedef struct {
    int count;
    void (*run)(void *pool, void (*work)(void *job, int worker), void *job);
    void *pool;
} lander_threads;

// Every kernel gives the same pixels.
typedef enum {
    LANDER_KERNEL_BEST,
    LANDER_KERNEL_SCALAR,
    LANDER_KERNEL_128,
    LANDER_KERNEL_AVX2,
    LANDER_KERNEL_AVX512,
    LANDER_KERNEL_COUNT
} lander_kernel;

LANDER_API bool lander_kernel_available(lander_kernel kernel);

typedef enum {
    LANDER_VIEW_CHASE,
    LANDER_VIEW_NORTH,   // from where the 1987 eye stands, as lander_horizon_draw always is
    LANDER_VIEW_CLASSIC, // the 1987 picture at 4:3. Invasion has none, and is shown facing north
} lander_view;

// Zero means the default in every field.
typedef struct {
    const lander_shapes *shapes;
    int distance; // in tiles, kept within the limits; LANDER_MAX_DISTANCE by default
    lander_kernel kernel;
    lander_threads threads; // no more of them are used than lander_horizon_init was told of
    // Only lander_simulation_draw reads the rest.
    lander_view view;
    const struct lander_simulation *next; // the game one tick on, to draw between the two
    float fraction;                       // of the way there, from 0 to 1
} lander_horizon_options;

typedef struct lander_horizon lander_horizon;

// The bytes that a renderer needs to draw at any size with up to this many threads.
LANDER_API size_t lander_horizon_size(int threads);

// `memory` may have any alignment, and is all that there is to free afterwards.
LANDER_API lander_horizon *lander_horizon_init(void *memory, int threads);

LANDER_API bool lander_horizon_fits(int width, int height);

// Writes every pixel of the canvas, and reads none. Returns false, and writes none, if its size
// does not fit, its pitch is less than its width, or the kernel is not available. `options` may be
// NULL. A renderer draws one picture at a time, fastest where the pitch is a multiple of 16.
LANDER_API bool lander_horizon_draw(lander_horizon *horizon, lander_canvas canvas,
                                    const lander_moment *moment,
                                    const lander_horizon_options *options);

// Where a point of the world falls on a canvas of this size, and how many pixels a tile spans
// there. `scale` is 0 for a point behind the eye.
typedef struct {
    float x, y, scale;
} lander_spot;

LANDER_API lander_spot lander_horizon_locate(int width, int height, const lander_moment *moment,
                                             lander_vec3 place);

#endif
