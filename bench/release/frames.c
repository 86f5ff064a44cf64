// frames WIDTH HEIGHT: plays the flights on standard input, and prints the processor time of a
// north-facing picture in microseconds, for one tick in every TICKS_APART.
#include <stdio.h>
#include <stdlib.h>

#include "flights.h"
#include "subject.h"

enum { TICKS_APART = 23, CACHE_LINE = 64 };

static lander_canvas canvas;

// The picture a quarter of a tick earlier is drawn first, as it would be in play.
static void time_picture(lander_input input) {
    subject_look_ahead(input, 0.25F);
    subject_draw(canvas);
    subject_look_ahead(input, 0.5F);
    double start = microseconds_used();
    subject_draw(canvas);
    printf("%.0f\n", microseconds_used() - start);
}

static void tick(uint32_t number, lander_input input) {
    if (number % TICKS_APART == 0)
        time_picture(input);
    subject_tick(input);
}

int main(int argc, char **argv) {
    if (argc != 3 || !subject_open())
        return EXIT_FAILURE;
    int width = (int)strtol(argv[1], NULL, 10);
    int height = (int)strtol(argv[2], NULL, 10);
    if (!lander_horizon_fits(width, height))
        return EXIT_FAILURE;
    size_t lines = (size_t)(width * height) * sizeof(uint32_t) / CACHE_LINE + 1;
    canvas = (lander_canvas){aligned_alloc(CACHE_LINE, lines * CACHE_LINE), width, height, width};
    bool is_done = canvas.pixels && flights_play((flight_player){subject_start, tick});
    free(canvas.pixels);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
