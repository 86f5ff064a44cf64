// One number for anything that can be pressed, and its name.
#ifndef LANDER_APP_SETTINGS_CONTROL_H
#define LANDER_APP_SETTINGS_CONTROL_H

#include "app/host/input_event.h"
#include "base/slice.h"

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
bool control_is_analogue(control which);
bool control_is_raw(control which);

enum { CONTROL_NAME_SIZE = 24 };

// As the settings file spells it. Keys are named for what stands in their place on a US keyboard.
void control_name(control which, char name[CONTROL_NAME_SIZE]);

// CONTROL_NONE if there is none.
control control_named(slice name);

#endif
