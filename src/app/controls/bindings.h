// Which keys, buttons and pad axes do what, and what they are called.
#ifndef LANDER_APP_CONTROLS_BINDINGS_H
#define LANDER_APP_CONTROLS_BINDINGS_H

#include "app/app.h"
#include "base/slice.h"

typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_AWAY,
    ACTION_NEAR,
    ACTION_THRUST,
    ACTION_HOVER,
    ACTION_FIRE,
    ACTION_AIM,
    ACTION_LAND,
    ACTION_REWIND,
    ACTION_RECENTRE,
    ACTION_VIEW,
    ACTION_PAUSE,
    ACTION_MUTE,
    ACTION_SCREENSHOT,
    ACTION_FULLSCREEN,
    ACTION_COUNT
} action;

typedef struct {
    const char *key;   // in the settings file, after "bind_"
    const char *label; // in menus
    const char *hint;
} action_words;

extern const action_words ACTIONS[ACTION_COUNT];

// One number for anything that can be pressed. Keys come first, by their USB usage.
typedef int32_t control;
enum {
    CONTROL_NONE = 0,
    CONTROL_MOUSE = 256,                             // + a mouse_button
    CONTROL_PAD = CONTROL_MOUSE + MOUSE_FORWARD + 1, // + a pad_button
    CONTROL_AXIS = CONTROL_PAD + PAD_BUTTON_COUNT, // + twice a pad_axis, + 1 for its positive half
    CONTROL_TOUCH = CONTROL_AXIS + 2 * PAD_AXIS_COUNT, // + an action
    CONTROL_COUNT = CONTROL_TOUCH + ACTION_COUNT,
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
    KEY_F1 = 58,
    KEY_F11 = 68,
    KEY_F12,
    KEY_HOME = 74,
    KEY_PAGE_UP,
    KEY_DELETE,
    KEY_END,
    KEY_PAGE_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_PAD_ENTER = 88,
    KEY_PAD_1,
    KEY_LEFT_CTRL = 224,
    KEY_LEFT_SHIFT
};

typedef enum { DEVICE_KEYS, DEVICE_MOUSE, DEVICE_PAD, DEVICE_TOUCH, DEVICE_COUNT } device_kind;

device_kind control_device(control which);

enum {
    CONTROL_NAME_SIZE = 24,
    MAX_BOUND = 6,
    BOUND_NAMES_SIZE = MAX_BOUND * (CONTROL_NAME_SIZE + 2)
};

// Keys are named for what stands in their place on a US keyboard.
void control_name(control which, char name[CONTROL_NAME_SIZE]);

// The controls of one action, with CONTROL_NONE in the places left over at the end.
typedef struct {
    control to[MAX_BOUND];
} binding;

extern const binding DEFAULT_BINDINGS[ACTION_COUNT];

bool binding_has(const binding *bound, control which);

// Reads and writes a list of names with commas between, or "none". Reading changes nothing and
// returns false if a name is unknown or there are too many.
bool binding_read(binding *bound, slice names);
void binding_write(const binding *bound, char names[BOUND_NAMES_SIZE]);

// Makes `which` the action's one control on its device. An action that had it gets the control
// that it displaces, so that nothing is left unbound by accident.
void bindings_assign(binding all[ACTION_COUNT], action to, control which);

#endif
