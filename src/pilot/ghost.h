// Rivals and instructors. None is stored: a pilot flies the challenge a few times, out of sight,
// until it finds a pace that just earns the medal. So dailies and players' own courses have them
// too.
#ifndef LANDER_PILOT_GHOST_H
#define LANDER_PILOT_GHOST_H

#include "pilot/racer.h"

enum { LONGEST_GHOST = 200 * LANDER_TICKS_PER_SECOND }; // ticks

// A whole run, whose clock starts with its first tick.
typedef struct {
    challenge_progress result;
    uint32_t ticks;
    lander_input inputs[LONGEST_GHOST];
} ghost_run;

// One run by one pilot, up to its outcome or LONGEST_GHOST. `scratch` is overwritten.
void ghost_fly(ghost_run *run, const challenge *course, racing_style *style, racing_pace pace,
               simulation *scratch);

// A run that earns `prize` with little to spare. For MEDAL_NONE, an instructor's unhurried win.
// False if the pilot finds none.
bool ghost_find(ghost_run *run, const challenge *course, medal prize, simulation *scratch);

#endif
