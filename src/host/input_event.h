// What the player does with any device, as a platform reports it.
#ifndef LANDER_HOST_INPUT_EVENT_H
#define LANDER_HOST_INPUT_EVENT_H

#include <stdbool.h>

// Buttons of a pad laid out like an Xbox one, in SDL's order.
typedef enum {
    PAD_SOUTH,
    PAD_EAST,
    PAD_WEST,
    PAD_NORTH,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_BUTTON_COUNT
} pad_button;

typedef enum {
    PAD_LEFT_X,
    PAD_LEFT_Y,
    PAD_RIGHT_X,
    PAD_RIGHT_Y,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_AXIS_COUNT
} pad_axis;

typedef enum { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT, MOUSE_BACK, MOUSE_FORWARD } mouse_button;

// A hat stands in for the last buttons: up, down, left and right.
enum { RAW_BUTTON_COUNT = 24, RAW_AXIS_COUNT = 16, FIRST_HAT_BUTTON = RAW_BUTTON_COUNT - 4 };

// Positions are in pixels of the last canvas drawn.
typedef enum {
    APP_KEY,             // code: a USB keyboard usage, which is a position and SDL's scancode; down
    APP_MOUSE_BUTTON,    // code: a mouse_button; down
    APP_MOUSE_MOTION,    // x, y: counts moved right and down, while captured
    APP_POINTER,         // x, y: the position, while not captured
    APP_WHEEL,           // y: notches, positive towards the end of a list
    APP_TOUCH,           // code: any number for the finger; x, y; down, until it lifts
    APP_TOUCH_CANCELLED, // code: the finger, which the system took away; it chooses nothing
    APP_PAD_BUTTON,      // device: any number for the pad; code: a pad_button; down
    APP_PAD_AXIS,      // device; code: a pad_axis; x: -1 to 1 (right, down), or 0 to 1 if a trigger
    APP_RAW_BUTTON,    // as APP_PAD_BUTTON, for a pad whose layout is unknown; code: from 0
    APP_RAW_AXIS,      // likewise; x: -1 to 1
    APP_PAD_REMOVED,   // device. A pad needs no event to arrive.
    APP_FOCUS_LOST,    // also when the platform loses the mouse that it had captured
    APP_MOUSE_AWAITED, // down, from when the mouse is wanted until the platform has captured it
    APP_BACK,          // down: the system's own way back, such as a swipe from the edge
    APP_TEXT,          // code: a character that was typed, or one of the two below
} app_event_kind;

enum { TEXT_CLEAR = 0, TEXT_ERASE = '\b' };

typedef struct {
    app_event_kind kind;
    int device, code;
    bool down;
    float x, y;
} app_event;

#endif
