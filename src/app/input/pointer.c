#include "app/input/pointer.h"

#include "maths/real.h"

enum { HOVER_DELAY = 150000, DOUBLE_CLICK_TIME = 400000 };

static const float SLACK = 8; // how far a hand may slip, and still mean one place

static bool are_close(vec2 a, vec2 b) {
    return fabsf(a.x - b.x) < SLACK && fabsf(a.y - b.y) < SLACK;
}

static gesture make(const pointer *mouse, gesture_kind kind) {
    return (gesture){kind, .position = mouse->position, .origin = mouse->origin,
                     .motion = mouse->motion, .is_by_finger = mouse->is_finger};
}

static void put(pointer *mouse, vec2 position) {
    mouse->motion = (vec2){position.x - mouse->position.x, position.y - mouse->position.y};
    mouse->position = position;
    mouse->has_dragged |= !are_close(position, mouse->origin);
}

// A pointer that only happens to lie where a menu opens does not choose anything in it.
gesture pointer_move(pointer *mouse, vec2 position) {
    bool has_moved =
        mouse->has_position && (position.x != mouse->position.x || position.y != mouse->position.y);
    put(mouse, position);
    mouse->has_position = true;
    if (!has_moved || mouse->since_change < HOVER_DELAY)
        return make(mouse, GESTURE_NONE);
    return make(mouse, mouse->is_down && !mouse->is_finger ? GESTURE_DRAG : GESTURE_HOVER);
}

bool pointer_is_double_click(const pointer *mouse, vec2 position) {
    return mouse->click_changed_screen && mouse->since_click < DOUBLE_CLICK_TIME &&
           are_close(position, mouse->click);
}

static gesture click(pointer *mouse) {
    if (pointer_is_double_click(mouse, mouse->position))
        return make(mouse, GESTURE_NONE);
    mouse->click = mouse->position;
    mouse->since_click = 0;
    mouse->click_changed_screen = false;
    return make(mouse, GESTURE_CLICK);
}

gesture pointer_press(pointer *mouse) {
    mouse->is_finger = mouse->has_dragged = false;
    mouse->origin = mouse->position;
    gesture made = click(mouse);
    mouse->is_down = made.kind == GESTURE_CLICK;
    return made;
}

gesture pointer_lift(pointer *mouse) {
    bool was_still = mouse->is_down && !mouse->has_dragged;
    mouse->is_down = false;
    return make(mouse, was_still ? GESTURE_RELEASE : GESTURE_NONE);
}

// A finger clicks when it lifts, unless it has dragged.
gesture pointer_touch(pointer *mouse, int finger, vec2 position, bool is_down) {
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

void pointer_change_screen(pointer *mouse) {
    mouse->is_down = false;
    mouse->since_change = 0;
    mouse->click_changed_screen |= mouse->since_click == 0;
}

void pointer_age(pointer *mouse, int32_t microseconds) {
    mouse->since_click = min32(mouse->since_click + microseconds, DOUBLE_CLICK_TIME);
    mouse->since_change = min32(mouse->since_change + microseconds, HOVER_DELAY);
}
