// What can be pressed, what the player can do, and which does which.
#ifndef LANDER_SETTINGS_BINDINGS_H
#define LANDER_SETTINGS_BINDINGS_H

#include "base/slice.h"
#include "host/input_event.h"
#include "ui/command.h"

// One number for anything that can be pressed, and its name.

// Snapshots hold these numbers, so each range has room to grow.
typedef int32_t control;
enum {
    CONTROL_NONE = 0,         // and then the keys, by their USB usage
    CONTROL_MOUSE = 256,      // + a mouse_button
    CONTROL_PAD = 288,        // + a pad_button
    CONTROL_AXIS = 320,       // + twice a pad_axis, + 1 for its positive half
    CONTROL_RAW_BUTTON = 352, // these two are the same for a pad whose layout is unknown
    CONTROL_RAW_AXIS = 384,
    CONTROL_TOUCH = 416, // + an action
    TOUCH_CONTROL_COUNT = 32,
    CONTROL_COUNT = CONTROL_TOUCH + TOUCH_CONTROL_COUNT,
};

#define KEY_LETTER(letter) ((letter) - 'A' + 4)
#define AXIS_LOW(axis) (CONTROL_AXIS + 2 * (axis))
#define AXIS_HIGH(axis) (AXIS_LOW(axis) + 1)

enum {
    KEY_1 = 30,
    KEY_ENTER = 40,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_TAB,
    KEY_SPACE,
    KEY_F11 = 68,
    KEY_F12,
    KEY_HOME = 74,
    KEY_PAGE_UP,
    KEY_END = 77,
    KEY_PAGE_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_PAD_ENTER = 88,
    KEY_LEFT_CTRL = 224,
    KEY_LEFT_SHIFT
};

typedef enum { DEVICE_KEYS, DEVICE_MOUSE, DEVICE_PAD, DEVICE_TOUCH, DEVICE_COUNT } device_kind;

device_kind control_device(control which);
bool control_is_analogue(control which);
bool control_is_raw(control which);

enum { CONTROL_NAME_SIZE = 24 };

// As the settings file spells it. Keys are named for what stands in their place on a US keyboard.
void control_name(control which, char name[CONTROL_NAME_SIZE]);

// CONTROL_NONE if there is none.
control control_named(slice name);

// What a player can ask for, and the controls that can ask for it.

// Each has a row in bindings.c, and nothing rests on their order but that of Help.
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
    uint16_t button;      // if it is held in flight: its bit of an intent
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

// Which controls do what.

enum { BOUND_NAMES_SIZE = MAX_BOUND * (CONTROL_NAME_SIZE + 2) };

// Gives up every control that the other has.
void binding_yield(binding *bound, const binding *other);

bool binding_has(const binding *bound, control which);

// CONTROL_NONE if it has none on that device.
control binding_first_on(const binding *bound, device_kind device);

// Reads and writes a list of names with commas between, or "none". Reading changes nothing and
// returns false if a name is unknown or there are too many.
bool binding_read(binding *bound, slice names);
void binding_write(const binding *bound, char names[BOUND_NAMES_SIZE]);

// ACTION_NONE if the control is bound to none.
action bindings_action(const binding all[ACTION_COUNT], control which);

// What a new binding did besides.
typedef struct {
    action loser;    // had the control, or is ACTION_NONE
    control dropped; // was displaced and now does nothing, or is CONTROL_NONE
} rebinding;

// Puts `which` in the place of the action's first control on that device, and keeps its others. The
// action that had `which` gets the displaced one, if it would be left with none there or if both
// of them steer.
rebinding bindings_assign(binding all[ACTION_COUNT], action what, control which);

#endif
