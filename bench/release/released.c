// Release 1.0, through its public calls, which drew all that its game did.
#include <stdlib.h>

#include "subject.h"

static lander_horizon *horizon;
static lander_game game, next;
static lander_scene scene, next_scene;
static lander_moment moment;

bool subject_open(void) {
    void *memory = malloc(lander_horizon_size(1));
    horizon = memory ? lander_horizon_init(memory, 1) : NULL;
    return horizon != NULL;
}

void subject_start(lander_start start) {
    lander_game_start(&game, &scene, start);
}

void subject_tick(lander_input input) {
    lander_game_tick(&game, &scene, input);
}

void subject_look_ahead(lander_input input, float fraction) {
    next = game;
    next_scene = scene;
    lander_game_tick(&next, &next_scene, input);
    moment = lander_moment_between(&game, &scene, &next, fraction);
}

void subject_draw(lander_canvas canvas) {
    lander_horizon_draw(horizon, canvas, &moment, NULL);
}
