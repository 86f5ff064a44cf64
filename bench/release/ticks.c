// ticks bare|drawn: plays the flights on standard input, and prints the processor time of a 1987
// tick in microseconds, averaged over each stretch. A drawn tick includes its classic play area.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lander/classic.h>

#include "flights.h"

enum { STRETCH = 32 }; // ticks, as one is too quick for the clock

static lander_game game;
static lander_scene scene;
static lander_classic_frame frame;
static bool is_drawn;

static void start(lander_start setting) {
    lander_game_start(&game, &scene, setting);
}

static void time_stretch(const lander_input inputs[STRETCH]) {
    double before = microseconds_used();
    for (int i = 0; i < STRETCH; i++) {
        lander_game_tick(&game, &scene, inputs[i]);
        if (is_drawn)
            lander_classic_draw(&frame, &game, &scene, lander_builtin_shapes());
    }
    printf("%.3f\n", (microseconds_used() - before) / STRETCH);
}

static void tick(uint32_t number, lander_input input) {
    static lander_input inputs[STRETCH];
    inputs[(number - 1) % STRETCH] = input;
    if (number % STRETCH == 0)
        time_stretch(inputs);
}

int main(int argc, char **argv) {
    if (argc != 2)
        return EXIT_FAILURE;
    is_drawn = strcmp(argv[1], "drawn") == 0;
    return flights_play((flight_player){start, tick}) ? EXIT_SUCCESS : EXIT_FAILURE;
}
