// The scripted pilots of the title's demonstration. They work the controls of the full assist, or
// the modern ship's own.
#ifndef LANDER_PILOT_AUTOPILOT_H
#define LANDER_PILOT_AUTOPILOT_H

#include "pilot/assist.h"

enum { SLOWEST_REACTION = 8 };

// What each script remembers. They have only int32_t members, and any values are safe.
typedef struct {
    int32_t ticks;  // since the game began
    int32_t reload; // ticks until it may fire again
    int32_t returning;
} touring_pilot;

typedef struct {
    int32_t ticks, dice;
    int32_t patch;     // the cell of the field that it means to cure, plus one
    int32_t stray;     // of the stick, in thousandths of the wobble
    int32_t is_lost;   // in a lapse
    int32_t returning; // to the pad
    int32_t weave;     // ticks of climbing left, or minus those of sinking
    struct {
        int32_t x, y, buttons;
    } decided[SLOWEST_REACTION];
} defence_pilot;

// Zero it for a new game.
typedef struct {
    touring_pilot touring;
    defence_pilot defence;
} autopilot;

typedef struct {
    intent (*fly)(autopilot *pilot, const simulation_status *status);
    bool (*is_worth_watching)(const simulation_status *status); // NULL if it is from the start
    bool (*is_at_rest)(const simulation_status *status);        // a demonstration may end here
} mode_script;

extern const mode_script INVASION_SCRIPT;
extern const mode_script *const MODE_SCRIPTS[MODE_COUNT];

static inline intent autopilot_fly(autopilot *pilot, const simulation_status *status) {
    return MODE_SCRIPTS[status->mode]->fly(pilot, status);
}

#endif
