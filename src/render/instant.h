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
    struct {
        lander_ship ship;
        chase_camera camera;
        float flame;
    } friend; // the same for the other seat, if there is one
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

// Looks ahead to the tick that `inputs` would give, which it leaves in `scratch`.
instant instant_ahead(const simulation *now, seat_inputs inputs, float fraction,
                      simulation *scratch);

// The same instant from the other seat. It refers to `scratch`, which it fills.
instant instant_of_friend(const instant *shown, simulation *scratch);

#endif
