#include "app/settings/control.h"

#include <stdio.h>

// Runs of names, from the first control of each.
static const struct {
    control first;
    const char *names;
} NAMES[] = {
    {KEY_LETTER('A'), "A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R,S,T,U,V,W,X,Y,Z,1,2,3,4,5,6,7,8,9,0,"
                      "Enter,Escape,Backspace,Tab,Space,Minus,Equals,Left bracket,Right bracket,"
                      "Backslash,Hash,Semicolon,Apostrophe,Grave,Comma,Period,Slash,Caps lock,"
                      "F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,F11,F12,Print screen,Scroll lock,Pause,"
                      "Insert,Home,Page up,Delete,End,Page down,Right,Left,Down,Up,Num lock,"
                      "Num slash,Num star,Num minus,Num plus,Num enter,Num 1,Num 2,Num 3,Num 4,"
                      "Num 5,Num 6,Num 7,Num 8,Num 9,Num 0,Num point"},
    {KEY_LEFT_CTRL, "Left Ctrl,Left Shift,Left Alt,Left Meta,Right Ctrl,Right Shift,Right Alt,"
                    "Right Meta"},
    {CONTROL_MOUSE, "Left click,Middle click,Right click,Mouse 4,Mouse 5"},
    {CONTROL_PAD, "Pad A,Pad B,Pad X,Pad Y,Pad Back,Pad Guide,Pad Start,Pad L3,Pad R3,Pad LB,"
                  "Pad RB,D-pad up,D-pad down,D-pad left,D-pad right"},
    {CONTROL_AXIS, "Stick left,Stick right,Stick up,Stick down,Right stick left,Right stick right,"
                   "Right stick up,Right stick down"},
    {AXIS_HIGH(PAD_LEFT_TRIGGER), "Pad LT"},
    {AXIS_HIGH(PAD_RIGHT_TRIGGER), "Pad RT"},
};

static bool lies_in(control which, control first, int count) {
    return which >= first && which < first + count;
}

device_kind control_device(control which) {
    if (which < CONTROL_PAD)
        return which < CONTROL_MOUSE ? DEVICE_KEYS : DEVICE_MOUSE;
    return which < CONTROL_TOUCH ? DEVICE_PAD : DEVICE_TOUCH;
}

static bool is_raw_axis(control which) {
    return lies_in(which, CONTROL_RAW_AXIS, 2 * RAW_AXIS_COUNT);
}

bool control_is_analogue(control which) {
    return lies_in(which, CONTROL_AXIS, 2 * PAD_AXIS_COUNT) || is_raw_axis(which) ||
           control_device(which) == DEVICE_TOUCH;
}

bool control_is_raw(control which) {
    return lies_in(which, CONTROL_RAW_BUTTON, RAW_BUTTON_COUNT) || is_raw_axis(which);
}

static void number_name(control which, char name[CONTROL_NAME_SIZE]) {
    if (is_raw_axis(which))
        snprintf(name, CONTROL_NAME_SIZE, "Axis %d %s", (int)(which - CONTROL_RAW_AXIS) / 2 + 1,
                 which % 2 ? "high" : "low");
    else if (control_is_raw(which))
        snprintf(name, CONTROL_NAME_SIZE, "Button %d", (int)(which - CONTROL_RAW_BUTTON) + 1);
    else
        snprintf(name, CONTROL_NAME_SIZE, "Key %d", (int)which);
}

void control_name(control which, char name[CONTROL_NAME_SIZE]) {
    for (size_t run = 0; run < sizeof NAMES / sizeof *NAMES; run++) {
        slice rest = slice_of(NAMES[run].names);
        for (control next = NAMES[run].first; rest.size > 0; next++) {
            slice known = slice_take(&rest, ',');
            if (next == which) {
                snprintf(name, CONTROL_NAME_SIZE, "%.*s", (int)known.size, known.start);
                return;
            }
        }
    }
    number_name(which, name);
}

control control_named(slice name) {
    for (size_t run = 0; run < sizeof NAMES / sizeof *NAMES; run++) {
        slice rest = slice_of(NAMES[run].names);
        for (control next = NAMES[run].first; rest.size > 0; next++)
            if (slice_equal(slice_take(&rest, ','), name))
                return next;
    }
    for (control which = 1; which < CONTROL_TOUCH; which++) {
        char numbered[CONTROL_NAME_SIZE];
        number_name(which, numbered);
        if ((which < CONTROL_MOUSE || control_is_raw(which)) && slice_match(name, numbered))
            return which;
    }
    return CONTROL_NONE;
}
