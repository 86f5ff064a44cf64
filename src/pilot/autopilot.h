// The pilot of the title's demonstration. It works the controls of the full assist.
#ifndef LANDER_PILOT_AUTOPILOT_H
#define LANDER_PILOT_AUTOPILOT_H

#include "pilot/assist.h"

// Zero it for a new game. It has only int32_t members.
typedef struct {
    int32_t ticks;  // since the game began
    int32_t reload; // ticks until it may fire again
    int32_t returning;
} autopilot;

// Takes off, tours the land, shoots scenery, and goes home when fuel is low.
intent autopilot_fly(autopilot *pilot, const simulation_status *status);

#endif
