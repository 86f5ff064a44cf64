#include "app/input/input.h"

#include "app/input/navigation.h"
#include "maths/real.h"

enum { REPEAT_DELAY = 400000, REPEAT_INTERVAL = 70000, MOST_NOTCHES = 24 };

static const gesture NO_GESTURE = {.kind = GESTURE_NONE};

void input_open(input_devices *input, device_kind first_device) {
    *input = (input_devices){.hands.last_device = (int32_t)first_device, .mouse.since_click = 1};
}

static gesture press_of(control which) {
    return (gesture){which == CONTROL_NONE ? GESTURE_NONE : GESTURE_PRESS, .pressed = which};
}

static vec2 place_of(const input_context *context, app_event event) {
    return (vec2){event.x / context->layout.unit, event.y / context->layout.unit};
}

static gesture press(input_devices *input, const input_context *context, control pressed) {
    bool is_click = pressed == CONTROL_MOUSE + MOUSE_LEFT;
    bool is_echo = is_click && pointer_is_double_click(&input->mouse, input->mouse.click);
    if (pressed == CONTROL_NONE || (context->is_flying && !is_echo))
        return press_of(pressed);
    input->hands.state[pressed] = CONTROL_SPENT;
    if (context->is_flying)
        return NO_GESTURE;
    bool repeats = navigation_repeats(navigation_of(context->chosen, pressed));
    input->repeat = (key_repeat){repeats ? pressed : CONTROL_NONE, REPEAT_DELAY};
    return is_click ? pointer_press(&input->mouse) : press_of(pressed);
}

static gesture touch(input_devices *input, const input_context *context, app_event event) {
    uint64_t bit = (uint64_t)1 << (unsigned)event.code % 64;
    bool is_cancelled = event.kind == APP_TOUCH_CANCELLED;
    bool is_new = event.down && !is_cancelled && !(input->fingers_down & bit);
    vec2 position = place_of(context, event);
    if (is_new && context->is_flying && pointer_is_double_click(&input->mouse, position))
        input->stale_fingers |= bit;
    bool is_stale = input->stale_fingers & bit;
    event.down &= !is_cancelled;
    input->fingers_down = event.down ? input->fingers_down | bit : input->fingers_down & ~bit;
    input->stale_fingers &= input->fingers_down;
    if (is_stale)
        return NO_GESTURE;
    if (context->is_flying) {
        control pressed =
            touch_handle(&input->touch, &input->hands, &context->layout, context->buttons, event);
        return is_new && pressed == CONTROL_NONE ? (gesture){GESTURE_CLICK, .position = position}
                                                 : press_of(pressed);
    }
    if (!is_cancelled)
        return pointer_touch(&input->mouse, event.code, position, event.down);
    if (input->mouse.finger == event.code)
        pointer_lift(&input->mouse);
    return NO_GESTURE;
}

static void let_go_of_all(input_devices *input) {
    touch_release(&input->touch, &input->hands);
    controls_release_all(&input->hands);
    pointer_lift(&input->mouse);
    input->fingers_down = input->stale_fingers = 0;
}

gesture input_handle(input_devices *input, const input_context *context, app_event event) {
    if (!isfinite(event.x + event.y))
        return NO_GESTURE;
    switch (event.kind) {
    case APP_TOUCH:
    case APP_TOUCH_CANCELLED: return touch(input, context, event);
    case APP_POINTER: return pointer_move(&input->mouse, place_of(context, event));
    case APP_WHEEL:
        return (gesture){GESTURE_WHEEL,
                         .notches = (int)clamp(event.y, -MOST_NOTCHES, MOST_NOTCHES)};
    case APP_FOCUS_LOST: let_go_of_all(input); break;
    case APP_MOUSE_AWAITED: input->is_mouse_awaited = event.down; break;
    case APP_MOUSE_MOTION:
        if (!context->is_flying || input->is_mouse_awaited)
            return NO_GESTURE;
        break;
    case APP_MOUSE_BUTTON:
        if (event.code != MOUSE_LEFT || event.down || input->mouse.is_finger)
            break;
        controls_set(&input->hands, CONTROL_MOUSE + MOUSE_LEFT, 0);
        return pointer_lift(&input->mouse);
    default: break;
    }
    return press(input, context,
                 controls_handle(&input->hands, context->chosen, context->buttons.assist, event));
}

gesture input_advance(input_devices *input, int32_t microseconds) {
    key_repeat *repeat = &input->repeat;
    pointer_age(&input->mouse, microseconds);
    if (input->hands.state[repeat->held] == CONTROL_UP)
        repeat->held = CONTROL_NONE;
    if (repeat->held == CONTROL_NONE)
        return NO_GESTURE;
    // A slow frame must not turn a tap into a hold.
    repeat->wait -= min32(microseconds, REPEAT_INTERVAL);
    if (repeat->wait > 0)
        return NO_GESTURE;
    repeat->wait = REPEAT_INTERVAL;
    return press_of(repeat->held);
}

void input_change_screen(input_devices *input) {
    input->repeat.held = CONTROL_NONE;
    input->hands.taps = 0;
    input->stale_fingers = input->fingers_down;
    touch_release(&input->touch, &input->hands);
    pointer_change_screen(&input->mouse);
}

bool input_wants_mouse(const input_devices *input) {
    return input->hands.last_device != DEVICE_TOUCH;
}

bool input_awaits_mouse(const input_devices *input) {
    return input->is_mouse_awaited && input_wants_mouse(input) &&
           input->hands.last_device != DEVICE_PAD;
}
