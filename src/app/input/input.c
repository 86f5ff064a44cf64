#include "app/input/input.h"

#define PAD(button) (CONTROL_PAD + PAD_##button)

static const struct {
    binding fixed;
    action stand_in;
    bool repeats; // holding its control presses it again and again
} WAYS[NAV_COUNT] = {
    [NAV_NONE] = {.stand_in = ACTION_NONE},
    [NAV_UP] = {{{KEY_UP, KEY_LETTER('W'), PAD(UP), AXIS_LOW(PAD_LEFT_Y)}}, ACTION_AWAY, true},
    [NAV_DOWN] = {{{KEY_DOWN, KEY_LETTER('S'), KEY_TAB, PAD(DOWN), AXIS_HIGH(PAD_LEFT_Y)}},
                  ACTION_NEAR,
                  true},
    [NAV_LEFT] = {{{KEY_LEFT, KEY_LETTER('A'), PAD(LEFT), AXIS_LOW(PAD_LEFT_X)}},
                  ACTION_LEFT,
                  true},
    [NAV_RIGHT] = {{{KEY_RIGHT, KEY_LETTER('D'), PAD(RIGHT), AXIS_HIGH(PAD_LEFT_X)}},
                   ACTION_RIGHT,
                   true},
    [NAV_PAGE_UP] = {{{KEY_PAGE_UP, PAD(LEFT_SHOULDER)}}, ACTION_NONE, true},
    [NAV_PAGE_DOWN] = {{{KEY_PAGE_DOWN, PAD(RIGHT_SHOULDER)}}, ACTION_NONE, true},
    [NAV_FIRST] = {{{KEY_HOME}}, ACTION_NONE, false},
    [NAV_LAST] = {{{KEY_END}}, ACTION_NONE, false},
    [NAV_CHOOSE] = {{{KEY_ENTER, KEY_PAD_ENTER, KEY_SPACE, PAD(SOUTH)}}, ACTION_THRUST, false},
    [NAV_BACK] = {{{KEY_ESCAPE, KEY_BACKSPACE, PAD(EAST), CONTROL_MOUSE + MOUSE_RIGHT}},
                  ACTION_HOVER,
                  false},
};

navigation navigation_of(const player_settings *settings, control which) {
    action what = control_is_raw(which) ? bindings_action(settings->bound, which) : ACTION_NONE;
    for (navigation way = 0; way < NAV_COUNT; way++)
        if (binding_has(&WAYS[way].fixed, which) ||
            (what != ACTION_NONE && what == WAYS[way].stand_in))
            return way;
    return NAV_NONE;
}

// The free mouse, and one finger at a time, as they point at menus.

enum { HOVER_DELAY = 150000, DOUBLE_CLICK_TIME = 400000 };

static const float SLACK = 8; // how far a hand may slip, and still mean one place

static bool are_close(vec2 a, vec2 b) {
    return fabsf(a.x - b.x) < SLACK && fabsf(a.y - b.y) < SLACK;
}

static input_gesture make(const pointer *mouse, gesture_kind kind) {
    return (input_gesture){kind, .position = mouse->position, .origin = mouse->origin,
                           .motion = mouse->motion, .is_by_finger = mouse->is_finger};
}

static void put(pointer *mouse, vec2 position) {
    mouse->motion = (vec2){position.x - mouse->position.x, position.y - mouse->position.y};
    mouse->position = position;
    mouse->has_dragged |= !are_close(position, mouse->origin);
}

// A pointer that only happens to lie where a menu opens does not choose anything in it.
static input_gesture pointer_move(pointer *mouse, vec2 position) {
    bool has_moved =
        mouse->has_position && (position.x != mouse->position.x || position.y != mouse->position.y);
    put(mouse, position);
    mouse->has_position = true;
    if (!has_moved || mouse->since_change < HOVER_DELAY)
        return make(mouse, GESTURE_NONE);
    return make(mouse, mouse->is_down && !mouse->is_finger ? GESTURE_DRAG : GESTURE_HOVER);
}

// Whether a click here would be the second of two, whose first has already changed the screen.
static bool pointer_is_double_click(const pointer *mouse, vec2 position) {
    return mouse->click_changed_screen && mouse->since_click < DOUBLE_CLICK_TIME &&
           are_close(position, mouse->click);
}

static input_gesture click(pointer *mouse) {
    if (pointer_is_double_click(mouse, mouse->position))
        return make(mouse, GESTURE_NONE);
    mouse->click = mouse->position;
    mouse->since_click = 0;
    mouse->click_changed_screen = false;
    return make(mouse, GESTURE_CLICK);
}

static input_gesture pointer_press(pointer *mouse) {
    mouse->is_finger = mouse->has_dragged = false;
    mouse->origin = mouse->position;
    input_gesture gesture = click(mouse);
    mouse->is_down = gesture.kind == GESTURE_CLICK;
    return gesture;
}

static input_gesture pointer_lift(pointer *mouse) {
    bool was_still = mouse->is_down && !mouse->has_dragged;
    mouse->is_down = false;
    return make(mouse, was_still ? GESTURE_RELEASE : GESTURE_NONE);
}

// A finger clicks when it lifts, unless it has dragged.
static input_gesture pointer_touch(pointer *mouse, int finger, vec2 position, bool is_down) {
    bool is_known = mouse->is_down && mouse->is_finger;
    if (is_known ? mouse->finger != finger : !is_down)
        return make(mouse, GESTURE_NONE);
    put(mouse, position);
    mouse->is_down = is_down;
    if (!is_known) {
        mouse->is_finger = true;
        mouse->has_dragged = false;
        mouse->finger = finger;
        mouse->origin = position;
        return make(mouse, pointer_is_double_click(mouse, position) ? GESTURE_NONE : GESTURE_TOUCH);
    }
    if (mouse->has_dragged)
        return make(mouse, GESTURE_DRAG);
    return is_down ? make(mouse, GESTURE_NONE) : click(mouse);
}

static void pointer_change_screen(pointer *mouse) {
    mouse->is_down = false;
    mouse->since_change = 0;
    mouse->click_changed_screen |= mouse->since_click == 0;
}

static void pointer_age(pointer *mouse, int32_t microseconds) {
    mouse->since_click = min32(mouse->since_click + microseconds, DOUBLE_CLICK_TIME);
    mouse->since_change = min32(mouse->since_change + microseconds, HOVER_DELAY);
}

// Every device's events: in flight they move the controls, and for the screens they are gestures.

enum { REPEAT_DELAY = 400000, REPEAT_INTERVAL = 70000, MOST_NOTCHES = 24 };

static const input_gesture NO_GESTURE = {.kind = GESTURE_NONE};

void input_open(input_devices *input, device_kind first_device) {
    *input = (input_devices){.controls.last_device = (int32_t)first_device, .mouse.since_click = 1};
}

static input_gesture press_of(control which) {
    return (input_gesture){which == CONTROL_NONE ? GESTURE_NONE : GESTURE_PRESS, .pressed = which};
}

static vec2 place_of(const input_context *context, app_event event) {
    return (vec2){event.x / context->layout.unit, event.y / context->layout.unit};
}

static input_gesture press(input_devices *input, const input_context *context, control pressed) {
    bool is_click = pressed == CONTROL_MOUSE + MOUSE_LEFT;
    bool is_echo = is_click && pointer_is_double_click(&input->mouse, input->mouse.click);
    if (pressed == CONTROL_NONE || (context->is_flying && !is_echo))
        return press_of(pressed);
    input->controls.state[pressed] = CONTROL_SPENT;
    if (context->is_flying)
        return NO_GESTURE;
    bool repeats = WAYS[navigation_of(context->settings, pressed)].repeats;
    input->repeat = (key_repeat){repeats ? pressed : CONTROL_NONE, REPEAT_DELAY};
    return is_click ? pointer_press(&input->mouse) : press_of(pressed);
}

static float gap_between(vec2 a, vec2 b) {
    return fmaxf(hypotf(a.x - b.x, a.y - b.y), SLACK);
}

// Once either finger has lifted, the other does nothing more.
static input_gesture pinch(input_devices *input, app_event event, vec2 position) {
    pointer *mouse = &input->mouse;
    second_finger *second = &input->second;
    if (!second->is_down)
        *second = (second_finger){true, event.code, position};
    if (event.code != mouse->finger && event.code != second->finger)
        return NO_GESTURE;
    if (!event.down) {
        second->is_down = mouse->is_down = false;
        input->stale_fingers = input->fingers_down;
        return NO_GESTURE;
    }
    float before = gap_between(mouse->position, second->position);
    *(event.code == mouse->finger ? &mouse->position : &second->position) = position;
    return (input_gesture){GESTURE_PINCH,
                           .spread = gap_between(mouse->position, second->position) / before};
}

static input_gesture touch(input_devices *input, const input_context *context, app_event event) {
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
    bool is_on_controls = touch_has_finger(&input->touch, event.code);
    if (is_stale && !is_on_controls)
        return NO_GESTURE;
    if (context->is_flying || is_on_controls) {
        control pressed = touch_handle(&input->touch, &input->controls, &context->layout,
                                       context->buttons, event);
        if (!context->is_flying)
            return NO_GESTURE;
        return is_new && pressed == CONTROL_NONE
                   ? (input_gesture){GESTURE_CLICK, .position = position}
                   : press_of(pressed);
    }
    input->second.is_down &= input->mouse.is_down;
    if (input->second.is_down ||
        (context->takes_pinch && is_new && input->mouse.is_down && input->mouse.is_finger))
        return pinch(input, event, position);
    if (!is_cancelled)
        return pointer_touch(&input->mouse, event.code, position, event.down);
    if (input->mouse.finger == event.code)
        pointer_lift(&input->mouse);
    return NO_GESTURE;
}

static void let_go_of_all(input_devices *input) {
    touch_release(&input->touch, &input->controls);
    controls_release_all(&input->controls);
    pointer_lift(&input->mouse);
    input->fingers_down = input->stale_fingers = 0;
}

// A phone's own keyboard sends keys too, but whoever types on it is still playing by touch.
static control work_controls(control_state *controls, const input_context *context,
                             app_event event) {
    bool stays_touch =
        context->takes_text && event.kind == APP_KEY && controls->last_device == DEVICE_TOUCH;
    control pressed = controls_handle(controls, context->settings, context->buttons.assist, event);
    if (stays_touch)
        controls->last_device = DEVICE_TOUCH;
    return pressed;
}

input_gesture input_handle(input_devices *input, const input_context *context, app_event event) {
    if (!isfinite(event.x + event.y))
        return NO_GESTURE;
    switch (event.kind) {
    case APP_TOUCH:
    case APP_TOUCH_CANCELLED: return touch(input, context, event);
    case APP_POINTER: return pointer_move(&input->mouse, place_of(context, event));
    case APP_WHEEL:
        return (input_gesture){GESTURE_WHEEL,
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
        controls_set(&input->controls, CONTROL_MOUSE + MOUSE_LEFT, 0);
        return pointer_lift(&input->mouse);
    default: break;
    }
    return press(input, context, work_controls(&input->controls, context, event));
}

input_gesture input_advance(input_devices *input, int32_t microseconds) {
    key_repeat *repeat = &input->repeat;
    pointer_age(&input->mouse, microseconds);
    if (input->controls.state[repeat->held] == CONTROL_UP)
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
    input->controls.taps = 0;
    input->stale_fingers = input->fingers_down;
    pointer_change_screen(&input->mouse);
}

bool input_wants_mouse(const input_devices *input) {
    return input->controls.last_device != DEVICE_TOUCH;
}

bool input_awaits_mouse(const input_devices *input) {
    return input->is_mouse_awaited && input_wants_mouse(input) &&
           input->controls.last_device != DEVICE_PAD;
}
