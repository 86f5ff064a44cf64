// Every device's events: in flight they move the controls, and for the screens they are gestures.
#ifndef LANDER_APP_INPUT_INPUT_H
#define LANDER_APP_INPUT_INPUT_H

#include "app/input/touch.h"

// What the player has done, in the terms that a screen wants it.

typedef enum {
    GESTURE_NONE,
    GESTURE_PRESS,
    GESTURE_HOVER,
    GESTURE_TOUCH, // a finger has come down, and may yet click or drag
    GESTURE_DRAG,
    GESTURE_CLICK,
    GESTURE_RELEASE, // of the mouse, without dragging. A finger clicks only then, and has none
    GESTURE_WHEEL,
    GESTURE_PINCH,
} gesture_kind;

typedef struct {
    gesture_kind kind;
    control pressed;
    vec2 position, origin; // in the canvas's units; a drag began at `origin`
    vec2 motion;           // since the last gesture
    bool is_by_finger;
    int notches;
    float spread; // of a pinch: the factor by which its fingers have just drawn apart
} input_gesture;

// The controls that work the menus. They are fixed, so that no rebinding can lock a player out.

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
navigation navigation_of(const player_settings *settings, control which);

typedef struct {
    vec2 position, origin, motion; // in the canvas's units
    bool has_position, is_down, is_finger, has_dragged;
    int finger;
    int32_t since_click, since_change; // microseconds; the change is of screen
    vec2 click;                        // where the last one was
    bool click_changed_screen;
} pointer;

// The finger that pinches with the pointer's.
typedef struct {
    bool is_down;
    int finger;
    vec2 position;
} second_finger;

// A control that is held in a menu, and the microseconds until it is pressed again.
typedef struct {
    control held;
    int32_t wait;
} key_repeat;

typedef struct {
    control_state controls;
    touch_controls touch;
    pointer mouse;
    second_finger second;
    key_repeat repeat;
    uint64_t fingers_down, stale_fingers; // a bit for each; a stale one came down on another screen
    bool is_mouse_awaited;
} input_devices;

// What the events are to be taken as.
typedef struct {
    const player_settings *settings;
    ui_canvas layout;
    touch_set buttons;
    bool is_flying, takes_pinch, takes_text;
} input_context;

void input_open(input_devices *input, device_kind first_device);
input_gesture input_handle(input_devices *input, const input_context *context, app_event event);

// Lets time pass. It gives a press, when a held control repeats.
input_gesture input_advance(input_devices *input, int32_t microseconds);

// Nothing that is down now chooses anything on the next screen. Keys and fingers that work the ship
// go on doing so.
void input_change_screen(input_devices *input);

// Whether the player's device is one with which flight captures the mouse.
bool input_wants_mouse(const input_devices *input);

// Whether flight must wait, since the mouse would steer while it is loose.
bool input_awaits_mouse(const input_devices *input);

#endif
