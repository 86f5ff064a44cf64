#include "app/controls/wording.h"

#include <stdio.h>

#include "app/controls/touch.h"

static control first_on(const binding *bound, device_kind device) {
    for (int i = 0; i < MAX_BOUND && bound->to[i] != CONTROL_NONE; i++)
        if (control_device(bound->to[i]) == device)
            return bound->to[i];
    return CONTROL_NONE;
}

static void add_control(buffer *out, control which) {
    char name[CONTROL_NAME_SIZE];
    control_name(which, name);
    buffer_print(out, "%s", which == CONTROL_NONE ? "(unbound)" : name);
}

// Whoever has a keyboard is likely to have a mouse too, so both are named. A mouse's side buttons
// are too rare to mention.
static void add_action(buffer *out, const binding *bound, device_kind device) {
    control main = first_on(bound, device == DEVICE_PAD ? DEVICE_PAD : DEVICE_KEYS);
    control click = device == DEVICE_PAD ? CONTROL_NONE : first_on(bound, DEVICE_MOUSE);
    add_control(out, main != CONTROL_NONE ? main : bound->to[0]);
    if (main != CONTROL_NONE && click != CONTROL_NONE && click <= CONTROL_MOUSE + MOUSE_RIGHT) {
        buffer_print(out, " or ");
        add_control(out, click);
    }
}

static void add_steering(buffer *out, const settings *chosen, device_kind device) {
    static const action ORDER[] = {ACTION_AWAY, ACTION_LEFT, ACTION_NEAR, ACTION_RIGHT};
    if (device == DEVICE_PAD || device == DEVICE_TOUCH) {
        buffer_print(out, device == DEVICE_PAD ? "the stick" : "your left thumb");
        return;
    }
    for (int i = 0; i < 4; i++) {
        add_control(out, chosen->bound[ORDER[i]].to[0]);
        buffer_print(out, " ");
    }
    buffer_print(out, "or the mouse");
}

void wording_fill(char *out, size_t capacity, const char *pattern, const controls *hands,
                  const settings *chosen, lander_assist assist) {
    device_kind device = (device_kind)hands->last_device;
    buffer text = {0};
    while (*pattern) {
        if (*pattern != '{') {
            buffer_add(&text, pattern++, 1);
            continue;
        }
        slice rest = slice_of(pattern + 1);
        slice key = slice_take(&rest, '}');
        pattern += key.size + 2;
        action what = 0;
        while (what < ACTION_COUNT && !slice_match(key, ACTIONS[what].key))
            what++;
        if (what == ACTION_COUNT)
            add_steering(&text, chosen, device);
        else if (device == DEVICE_TOUCH && touch_label(what, assist))
            buffer_print(&text, "%s", touch_label(what, assist));
        else
            add_action(&text, &chosen->bound[what], device);
    }
    snprintf(out, capacity, "%s", text.bytes ? text.bytes : "");
    buffer_free(&text);
}
