// A simulation at a tick, or part of the way to the next: what one picture shows.
#ifndef LANDER_RENDER_INSTANT_H
#define LANDER_RENDER_INSTANT_H

#include <lander/horizon.h>

#include "modes/simulation.h"

typedef struct {
    const simulation *now;
    lander_ship ship;    // as it is to be drawn
    float fraction;      // of the way to the next tick, from 0 to 1
    chase_camera camera; // it follows `ship`, wherever that is moved
    float flame;         // from 0 to 1
    bool has_no_past;    // nothing is known of what lately blew up
} instant;

// Part of the way from one to the other, the short way round.
lander_ship ship_between(const lander_ship *start, const lander_ship *end, float fraction);

// Where a body that keeps its velocity has got to since the tick.
vec3 instant_place(const instant *shown, const lander_ship *body);

instant instant_at(const simulation *now);

// `next` is the game one tick on.
instant instant_between(const simulation *now, const simulation *next, float fraction);

// The instant refers to `scratch`, which it fills.
instant instant_of_moment(const lander_moment *moment, simulation *scratch);

// Looks ahead to the tick that `input` would give, which it leaves in `scratch`.
instant instant_ahead(const simulation *now, lander_input input, float fraction,
                      simulation *scratch);

#endif
