// What the player has done, in the terms that a screen wants it.
#ifndef LANDER_APP_INPUT_GESTURE_H
#define LANDER_APP_INPUT_GESTURE_H

#include "settings/bindings.h"
#include "ui/paint.h"

typedef enum {
    GESTURE_NONE,
    GESTURE_PRESS,
    GESTURE_HOVER,
    GESTURE_TOUCH, // a finger has come down, and may yet click or drag
    GESTURE_DRAG,
    GESTURE_CLICK,
    GESTURE_RELEASE, // of the mouse, without dragging. A finger clicks only then, and has none
    GESTURE_WHEEL,
} gesture_kind;

typedef struct {
    gesture_kind kind;
    control pressed;
    vec2 position, origin; // in the sheet's units; a drag began at `origin`
    vec2 motion;           // since the last gesture
    bool is_by_finger;
    int notches;
} gesture;

#endif
