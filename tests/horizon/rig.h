// What the horizon view's tests share.
#ifndef LANDER_TESTS_HORIZON_RIG_H
#define LANDER_TESTS_HORIZON_RIG_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <lander/horizon.h>

#include <cmocka.h>

#include "render/horizon/horizon.h"
#include "render/horizon/kernel.h"

typedef uint32_t pixel;

enum { LEVEL = 17 }; // one of the classic picture's 16 steps of brightness

// 0 is blue.
static inline int channel(pixel colour, int index) {
    return (int)(colour >> 8 * index & 255);
}

typedef struct {
    lander_game game;
    lander_scene scene;
} play;

// Seeded, and the same in every run. Both ends can come up.
int random_in(int low, int high);
uint32_t random_bits(void);
float random_between(float low, float high);

// A fresh game with the ship level at this place.
void play_at(play *made, vec3 place);

void clear_scenery(lander_game *game);

// Calls `visit` after every `stride`th tick of every reference flight.
void each_reference_tick(uint32_t stride, void (*visit)(const play *now));

// Free its pixels afterwards.
lander_canvas canvas_of(int width, int height);

// One renderer, with room for LANDER_MAX_THREADS, serves all of a program's tests.
horizon_renderer *renderer(void);
lander_horizon *public_renderer(void);

// Draws the game at a whole tick.
void draw(lander_canvas canvas, const play *now, const lander_shapes *shapes);

// The land of 1987 with nothing on it, by day.
render_scene *bare_scene(scene_camera camera, const lander_shapes *shapes);

// Anywhere over that land, at a height above it, looking any way.
scene_camera random_camera(float height);

void render(lander_canvas canvas, const render_scene *scene);

static inline pixel pixel_at(lander_canvas canvas, int x, int y) {
    return canvas.pixels[y * canvas.pitch + x] & ~OPAQUE;
}

// The most by which any channel differs.
int contrast(pixel a, pixel b);

// How many pixels of two pictures have more contrast than this.
int count_differences(lander_canvas a, lander_canvas b, int tolerance);

// The built-in ship, all magenta, and nothing else.
const lander_shapes *magenta_ship(void);

static inline bool is_magenta(pixel colour) {
    return min32(channel(colour, 0), channel(colour, 2)) > channel(colour, 1) + 48;
}

#endif
