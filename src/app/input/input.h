// Every device's events: in flight they move the controls, and for the screens they are gestures.
#ifndef LANDER_APP_INPUT_INPUT_H
#define LANDER_APP_INPUT_INPUT_H

#include "app/input/pointer.h"
#include "app/input/touch.h"

// A control that is held in a menu, and the microseconds until it is pressed again.
typedef struct {
    control held;
    int32_t wait;
} key_repeat;

typedef struct {
    controls hands;
    touch_controls touch;
    pointer mouse;
    key_repeat repeat;
    uint64_t fingers_down, stale_fingers; // a bit for each; a stale one came down on another screen
    bool is_mouse_awaited;
} input_devices;

// What the events are to be taken as.
typedef struct {
    const settings *chosen;
    sheet layout;
    touch_set buttons;
    bool is_flying;
} input_context;

void input_open(input_devices *input, device_kind first_device);
gesture input_handle(input_devices *input, const input_context *context, app_event event);

// Lets time pass. It gives a press, when a held control repeats.
gesture input_advance(input_devices *input, int32_t microseconds);

// Nothing that is down now does anything on the next screen.
void input_change_screen(input_devices *input);

// Whether the player's device is one with which flight captures the mouse.
bool input_wants_mouse(const input_devices *input);

// Whether flight must wait, since the mouse would steer while it is loose.
bool input_awaits_mouse(const input_devices *input);

#endif
