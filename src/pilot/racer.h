// Pilots that fly a challenge. They use only arithmetic that rounds alike everywhere, so each run
// is the same on every platform.
#ifndef LANDER_PILOT_RACER_H
#define LANDER_PILOT_RACER_H

#include "pilot/assist.h"
#include "pilot/navigator.h"

// Begin with only the pace set.
typedef struct {
    racing_pace pace;
    bool refuelling;
    float owed; // the speed that the engine has yet to give
    assist_memory assist;
} racer;

// The pace of the raw ship, from a stroll at 0 to a dash at 1.
racing_pace raw_pace(float effort);

// The same within what the full assist allows.
racing_pace assisted_pace(float effort);

// Each gives the next tick's input, in a challenge that has no outcome yet. One flies the raw ship,
// and the other works the controls of the full assist as a player would.
typedef lander_input racing_style(racer *pilot, const simulation_status *status);
racing_style race_raw, race_assisted;

#endif
