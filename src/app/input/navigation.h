// The controls that work the menus. They are fixed, so that no rebinding can lock a player out.
#ifndef LANDER_APP_INPUT_NAVIGATION_H
#define LANDER_APP_INPUT_NAVIGATION_H

#include "settings/settings.h"

typedef enum {
    NAV_NONE,
    NAV_UP,
    NAV_DOWN,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_PAGE_UP,
    NAV_PAGE_DOWN,
    NAV_FIRST,
    NAV_LAST,
    NAV_CHOOSE,
    NAV_BACK,
    NAV_COUNT
} navigation;

// A pad of unknown layout has no fixed controls, so there it goes by what they are bound to.
navigation navigation_of(const settings *chosen, control which);

// Whether holding its control presses it again and again.
bool navigation_repeats(navigation way);

#endif
