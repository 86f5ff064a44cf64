#include "app/input/wording.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

_Static_assert((int)APP_KEY_NAME_SIZE <= (int)CONTROL_NAME_SIZE, "a key's name must fit");

static bool has_retropad(const wording *words) {
    return words->host->abilities & APP_HAS_RETROPAD;
}

device_kind wording_device(const wording *words) {
    device_kind last = (device_kind)words->controls->last_device;
    if (has_retropad(words))
        return DEVICE_PAD;
    return last == DEVICE_MOUSE ? DEVICE_KEYS : last;
}

// A RetroPad's letters stand where Nintendo has them.
static const char *retropad_name(control which) {
    switch (which) {
    case CONTROL_PAD + PAD_SOUTH: return "Pad B";
    case CONTROL_PAD + PAD_EAST: return "Pad A";
    case CONTROL_PAD + PAD_WEST: return "Pad Y";
    case CONTROL_PAD + PAD_NORTH: return "Pad X";
    case CONTROL_PAD + PAD_BACK: return "Select";
    case CONTROL_PAD + PAD_START: return "Start";
    case CONTROL_PAD + PAD_LEFT_SHOULDER: return "Pad L";
    case CONTROL_PAD + PAD_RIGHT_SHOULDER: return "Pad R";
    case AXIS_HIGH(PAD_LEFT_TRIGGER): return "Pad L2";
    case AXIS_HIGH(PAD_RIGHT_TRIGGER): return "Pad R2";
    default: return NULL;
    }
}

// What a control says on it, on the player's own keyboard or pad.
static void wording_control(const wording *words, control which, char name[CONTROL_NAME_SIZE]) {
    const app_host *host = words->host;
    if (which == CONTROL_NONE)
        snprintf(name, CONTROL_NAME_SIZE, "(unbound)");
    else if (has_retropad(words) && retropad_name(which))
        snprintf(name, CONTROL_NAME_SIZE, "%s", retropad_name(which));
    else if (control_device(which) != DEVICE_KEYS || !host->key_name ||
             !host->key_name(host->user, which, name))
        control_name(which, name);
}

static bool is_on_pad_in_use(const wording *words, control which) {
    return control_device(which) == DEVICE_PAD &&
           control_is_raw(which) == words->controls->is_pad_raw;
}

static bool is_at_hand(const wording *words, control which) {
    return !has_retropad(words) || control_device(which) != DEVICE_KEYS;
}

static bool is_in_use(const wording *words, control which) {
    return wording_device(words) == DEVICE_PAD ? is_on_pad_in_use(words, which)
                                               : control_device(which) != DEVICE_PAD;
}

static void list_controls(const wording *words, action what,
                          bool (*is_wanted)(const wording *, control),
                          char names[BOUND_NAMES_SIZE]) {
    const control *bound = words->settings->bound[what].controls;
    size_t length = 0;
    names[0] = '\0';
    for (int i = 0; i < MAX_BOUND && bound[i] != CONTROL_NONE; i++) {
        char name[CONTROL_NAME_SIZE];
        wording_control(words, bound[i], name);
        if (is_wanted(words, bound[i]))
            length += (size_t)snprintf(names + length, BOUND_NAMES_SIZE - length, "%s%s",
                                       length > 0 ? ", " : "", name);
    }
}

void wording_all_controls(const wording *words, action what, char names[BOUND_NAMES_SIZE]) {
    list_controls(words, what, is_at_hand, names);
}

void wording_controls_in_use(const wording *words, action what, char names[BOUND_NAMES_SIZE]) {
    const char *label = touch_label(what, words->buttons);
    if (wording_device(words) != DEVICE_TOUCH)
        list_controls(words, what, is_in_use, names);
    else
        snprintf(names, BOUND_NAMES_SIZE, "%s", label ? label : "");
}

bool wording_rebinding(const wording *words, control which, rebinding effect, char *out,
                       size_t capacity) {
    char name[CONTROL_NAME_SIZE];
    char left[BOUND_NAMES_SIZE];
    out[0] = '\0';
    if (effect.loser != ACTION_NONE) {
        wording_control(words, which, name);
        wording_all_controls(words, effect.loser, left);
        snprintf(out, capacity, "%s is taken from \"%s\", which now has %s.", name,
                 ACTIONS[effect.loser].label, left[0] ? left : "no control");
    }
    if (effect.dropped != CONTROL_NONE) {
        size_t length = strlen(out);
        wording_control(words, effect.dropped, name);
        snprintf(out + length, capacity - length, "%s%s now does nothing.", length > 0 ? " " : "",
                 name);
    }
    return out[0] != '\0';
}

static void add_control(const wording *words, buffer *out, control which) {
    char name[CONTROL_NAME_SIZE];
    wording_control(words, which, name);
    buffer_print(out, "%s", name);
}

static control main_control(const wording *words, action what) {
    const control *bound = words->settings->bound[what].controls;
    for (int i = 0; i < MAX_BOUND && bound[i] != CONTROL_NONE; i++)
        if (is_in_use(words, bound[i]) && control_device(bound[i]) != DEVICE_MOUSE)
            return bound[i];
    return bound[0];
}

// The 1987 ship was made for the mouse, so its prompts name a click as well as a key. A mouse's
// side buttons are too rare to mention.
static void add_action(const wording *words, buffer *out, action what) {
    touch_set all = words->buttons; // a prompt may name one before it shows
    all.extras |= all.extras & TOUCH_MODERN ? TOUCH_WINCH : 0;
    const char *label = touch_label(what, all);
    if (wording_device(words) == DEVICE_TOUCH && label) {
        buffer_print(out, "%s", label);
        return;
    }
    control main = main_control(words, what);
    control click = binding_first_on(&words->settings->bound[what], DEVICE_MOUSE);
    add_control(words, out, main);
    if (wording_device(words) == DEVICE_KEYS && !(all.extras & TOUCH_MODERN) &&
        click != CONTROL_NONE && click != main && click != CONTROL_MOUSE + MOUSE_BACK &&
        click != CONTROL_MOUSE + MOUSE_FORWARD) {
        buffer_print(out, " or ");
        add_control(words, out, click);
    }
}

static void add_steering(const wording *words, buffer *out) {
    static const action ORDER[] = {ACTION_AWAY, ACTION_LEFT, ACTION_NEAR, ACTION_RIGHT};
    const char *thumb =
        words->buttons.extras & TOUCH_MIRRORED ? "your right thumb" : "your left thumb";
    if (wording_device(words) != DEVICE_KEYS) {
        buffer_print(out, "%s", wording_device(words) == DEVICE_PAD ? "the stick" : thumb);
        return;
    }
    for (size_t i = 0; i < sizeof ORDER / sizeof *ORDER; i++) {
        add_control(words, out, main_control(words, ORDER[i]));
        buffer_print(out, " ");
    }
    buffer_print(out, "or the mouse");
}

// One of the four ways to steer, which on a stick has no control of its own to name.
static void add_way(const wording *words, buffer *out, action what, const char *on_stick) {
    if (wording_device(words) == DEVICE_KEYS)
        add_action(words, out, what);
    else
        buffer_print(out, "the stick %s", on_stick);
}

static void add_turning(const wording *words, buffer *out) {
    if (wording_device(words) != DEVICE_KEYS) {
        add_steering(words, out);
        return;
    }
    add_control(words, out, main_control(words, ACTION_LEFT));
    buffer_print(out, ", ");
    add_control(words, out, main_control(words, ACTION_RIGHT));
    buffer_print(out, " or the mouse");
}

// False if the name means nothing.
static bool add_named(const wording *words, buffer *out, slice name) {
    for (action what = 0; what < ACTION_COUNT; what++) {
        if (slice_match(name, ACTIONS[what].key)) {
            add_action(words, out, what);
            return true;
        }
    }
    if (slice_match(name, "turn"))
        add_turning(words, out);
    else if (slice_match(name, "forward"))
        add_way(words, out, ACTION_AWAY, "forward");
    else if (slice_match(name, "backward"))
        add_way(words, out, ACTION_NEAR, "pulled back");
    else if (slice_match(name, "boost"))
        add_action(words, out, ACTION_AIM);
    else if (slice_match(name, "winch"))
        add_action(words, out, wording_device(words) == DEVICE_PAD ? ACTION_LAND : ACTION_BLAST);
    else if (slice_match(name, "steer"))
        add_steering(words, out);
    else if (control_named(name) != CONTROL_NONE)
        add_control(words, out, control_named(name));
    else
        return false;
    return true;
}

void wording_fill(const wording *words, const char *pattern, char *out, size_t capacity) {
    buffer text = {0};
    while (*pattern) {
        size_t length = strcspn(pattern, "}");
        if (*pattern == '{' && pattern[length] &&
            add_named(words, &text, (slice){pattern + 1, length - 1}))
            pattern += length + 1;
        else
            buffer_add(&text, pattern++, 1);
    }
    utf8_print(out, capacity, "%s", text.bytes ? text.bytes : "");
    buffer_free(&text);
}
