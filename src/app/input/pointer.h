// The free mouse, and one finger at a time, as they point at menus.
#ifndef LANDER_APP_INPUT_POINTER_H
#define LANDER_APP_INPUT_POINTER_H

#include "app/input/gesture.h"

typedef struct {
    vec2 position, origin, motion; // in the sheet's units
    bool has_position, is_down, is_finger, has_dragged;
    int finger;
    int32_t since_click, since_change; // microseconds; the change is of screen
    vec2 click;                        // where the last one was
    bool click_changed_screen;
} pointer;

gesture pointer_move(pointer *mouse, vec2 position);
gesture pointer_press(pointer *mouse);
gesture pointer_lift(pointer *mouse);
gesture pointer_touch(pointer *mouse, int finger, vec2 position, bool is_down);

// Whether a click here would be the second of two, whose first has already changed the screen.
bool pointer_is_double_click(const pointer *mouse, vec2 position);

void pointer_change_screen(pointer *mouse);
void pointer_age(pointer *mouse, int32_t microseconds);

#endif
