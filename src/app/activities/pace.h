// Ticks come at a fixed rate, and pictures whenever the display wants one. A picture between two
// ticks looks ahead to the next, so that the ship answers the hand at once and not a tick late.
#ifndef LANDER_APP_ACTIVITIES_PACE_H
#define LANDER_APP_ACTIVITIES_PACE_H

#include "render/instant.h"

enum { SECOND = 1000000, WHOLE_TICK = 4 * SECOND };

typedef struct {
    int32_t progress; // towards the next tick, out of WHOLE_TICK
    // How far the ship on show is from the best guess. A change of input changes the guess at a
    // stroke; this takes up the difference and then dies away.
    lander_vec3 slip;
    int32_t pitch_slip, heading_slip;
} pace;

// Returns how many ticks are due, at `quarters` / 4 ticks a second.
uint32_t pace_advance(pace *time, uint32_t microseconds, int quarters);

// The present instant, if the next tick were to get `input`. `scratch` is overwritten.
instant pace_look_ahead(const pace *time, const simulation *now, lander_input input,
                        simulation *scratch);

// Takes up the difference between two guesses at the same instant.
void pace_correct(pace *time, const lander_ship *old_guess, const lander_ship *new_guess);

// Lets the slip die away for some time.
void pace_ease(pace *time, uint32_t microseconds);

// A guess with the slip added.
instant pace_shown(const pace *time, instant guess);

#endif
