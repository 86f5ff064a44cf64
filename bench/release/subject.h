// A game and a renderer to be timed: today's, or release 1.0's.
#ifndef LANDER_BENCH_RELEASE_SUBJECT_H
#define LANDER_BENCH_RELEASE_SUBJECT_H

#include <lander/horizon.h>

// False if memory has run out.
bool subject_open(void);

void subject_start(lander_start start);
void subject_tick(lander_input input);

// Chooses the instant to draw, part of the way to the tick that `input` would give.
void subject_look_ahead(lander_input input, float fraction);

// The north-facing view, on one thread, with the widest kernel.
void subject_draw(lander_canvas canvas);

#endif
