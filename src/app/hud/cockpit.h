// What the gauges know besides the game itself.
#ifndef LANDER_APP_HUD_COCKPIT_H
#define LANDER_APP_HUD_COCKPIT_H

#include "app/activities/rival.h"
#include "pilot/assist.h"

typedef struct {
    const char *text; // NULL for none
    bool is_warning;
} flight_flag;

// In a replay, all but `terms` may be zero.
typedef struct {
    play_terms terms;
    bool is_live; // someone is at the controls
    assist_memory assist;
    const rival *ghost;
    flight_flag flag;
    const char *lesson; // its number and name
    const char *prompt;
} cockpit;

#endif
