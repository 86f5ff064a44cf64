// What a player can ask for, and the controls that can ask for it.
#ifndef LANDER_APP_SETTINGS_ACTIONS_H
#define LANDER_APP_SETTINGS_ACTIONS_H

#include "app/common/command.h"
#include "app/settings/control.h"

// Each has a row in actions.c, and nothing rests on their order but that of Help.
typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_AWAY,
    ACTION_NEAR,
    ACTION_THRUST,
    ACTION_HOVER,
    ACTION_FIRE,
    ACTION_MISSILE,
    ACTION_BLAST,
    ACTION_AIM,
    ACTION_LAND,
    ACTION_REWIND,
    ACTION_RECENTRE,
    ACTION_VIEW,
    ACTION_PAUSE,
    ACTION_MUTE,
    ACTION_SCREENSHOT,
    ACTION_FULLSCREEN,
    ACTION_RETRY,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT
} action;

_Static_assert((int)ACTION_COUNT <= (int)TOUCH_CONTROL_COUNT, "each action needs a touch control");

enum { MAX_BOUND = 8 };

// The controls of one action, with CONTROL_NONE in the places left over at the end.
typedef struct {
    control controls[MAX_BOUND];
} binding;

typedef struct {
    const char *key;   // in the settings file after "bind_", and in braces in a prompt
    const char *label; // in menus
    const char *hint;
    const char *desk_hint; // in its place, if there is another for the keyboard and mouse
    binding initial;
    int push_x, push_y;   // if it steers: which way, with y away
    uint8_t button;       // if it is held in flight: its bit of an intent
    app_command anywhere; // if it does the same on every screen
    unsigned needs;       // an ability of the platform's
} action_traits;

extern const action_traits ACTIONS[ACTION_COUNT];

static inline bool action_steers(action what) {
    return what != ACTION_NONE && (ACTIONS[what].push_x != 0 || ACTIONS[what].push_y != 0);
}

// Whether it works the ship.
static inline bool action_flies(action what) {
    return action_steers(what) || (what != ACTION_NONE && ACTIONS[what].button != 0);
}

#endif
