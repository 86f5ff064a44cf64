// frames WIDTH HEIGHT: plays the flights on standard input, and prints the processor time of a
// north-facing picture in microseconds, for one tick in every TICKS_APART.
#include <stdio.h>
#include <stdlib.h>

#include <lander/horizon.h>

#include "flights.h"

enum { TICKS_APART = 23, CACHE_LINE = 64 };

static lander_horizon *horizon;
static lander_canvas canvas;
static lander_game game, next;
static lander_scene scene, next_scene;

static void start(lander_start setting) {
    lander_game_start(&game, &scene, setting);
}

static void draw(float fraction) {
    lander_moment moment = lander_moment_between(&game, &scene, &next, fraction);
    lander_horizon_draw(horizon, canvas, &moment, NULL);
}

// The picture a quarter of a tick earlier is drawn first, as it would be in play.
static void time_picture(lander_input input) {
    next = game;
    next_scene = scene;
    lander_game_tick(&next, &next_scene, input);
    draw(0.25F);
    double before = microseconds_used();
    draw(0.5F);
    printf("%.0f\n", microseconds_used() - before);
}

static void tick(uint32_t number, lander_input input) {
    if (number % TICKS_APART == 0)
        time_picture(input);
    lander_game_tick(&game, &scene, input);
}

int main(int argc, char **argv) {
    if (argc != 3)
        return EXIT_FAILURE;
    int width = (int)strtol(argv[1], NULL, 10);
    int height = (int)strtol(argv[2], NULL, 10);
    if (!lander_horizon_fits(width, height))
        return EXIT_FAILURE;
    size_t lines = (size_t)(width * height) * sizeof(uint32_t) / CACHE_LINE + 1;
    canvas = (lander_canvas){aligned_alloc(CACHE_LINE, lines * CACHE_LINE), width, height, width};
    void *memory = malloc(lander_horizon_size(1));
    horizon = memory ? lander_horizon_init(memory, 1) : NULL;
    bool is_done = horizon && canvas.pixels && flights_play((flight_player){start, tick});
    free(memory);
    free(canvas.pixels);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
