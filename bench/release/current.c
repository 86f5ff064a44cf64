// Today's picture, as the game draws it.
#include "render/picture.h"
#include "subject.h"

static picture_painter *painter;
static simulation now, next;
static instant shown;

bool subject_open(void) {
    painter = picture_create((lander_threads){.count = 1});
    return painter != NULL;
}

void subject_start(lander_start start) {
    simulation_start(&now, setup_original(start));
}

void subject_tick(lander_input input) {
    simulation_tick(&now, input);
}

void subject_look_ahead(lander_input input, float fraction) {
    shown = instant_ahead(&now, input, fraction, &next);
}

void subject_draw(lander_canvas canvas) {
    picture_draw(painter, canvas, (picture_style){.view = VIEW_HORIZON}, &shown);
}
