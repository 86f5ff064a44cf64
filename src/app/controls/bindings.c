#include "app/controls/bindings.h"

#include <stdio.h>

const action_words ACTIONS[ACTION_COUNT] = {
    {"left", "Left", "Moving the mouse steers too."},
    {"right", "Right", "Moving the mouse steers too."},
    {"away", "Away", "Fly into the distance."},
    {"near", "Towards you", "Fly out of the distance."},
    {"thrust", "Thrust / climb", "The main engine. With the full assist, it climbs."},
    {"hover", "Hover / descend", "The gentle engine. With the full assist, it descends."},
    {"fire", "Fire", "A shot costs 1 point, and a hit earns 20."},
    {"aim", "Aim down", "Full assist: hold it to dip the nose at the ground."},
    {"land", "Land", "Full assist: fly home and set down on the pad."},
    {"rewind", "Rewind", "Hold it to undo a mistake. The score is marked as rewound."},
    {"recentre", "Centre the mouse", "Puts the mouse's stick back in the middle."},
    {"view", "Switch view", "Between the horizon and the 1987 picture."},
    {"pause", "Pause", "Escape always pauses, and frees the mouse."},
    {"mute", "Mute", "Turns the sound off and on."},
    {"screenshot", "Screenshot", "Saves the picture as a PNG file."},
    {"fullscreen", "Full screen", "Enters and leaves it."},
};

const binding DEFAULT_BINDINGS[ACTION_COUNT] = {
    [ACTION_LEFT] = {{KEY_LETTER('A'), KEY_LEFT, AXIS_LOW(PAD_LEFT_X), CONTROL_PAD + PAD_LEFT}},
    [ACTION_RIGHT] = {{KEY_LETTER('D'), KEY_RIGHT, AXIS_HIGH(PAD_LEFT_X), CONTROL_PAD + PAD_RIGHT}},
    [ACTION_AWAY] = {{KEY_LETTER('W'), KEY_UP, AXIS_LOW(PAD_LEFT_Y), CONTROL_PAD + PAD_UP}},
    [ACTION_NEAR] = {{KEY_LETTER('S'), KEY_DOWN, AXIS_HIGH(PAD_LEFT_Y), CONTROL_PAD + PAD_DOWN}},
    [ACTION_THRUST] = {{KEY_SPACE, CONTROL_MOUSE + MOUSE_LEFT, CONTROL_PAD + PAD_SOUTH,
                        AXIS_HIGH(PAD_RIGHT_TRIGGER)}},
    [ACTION_HOVER] = {{KEY_LEFT_SHIFT, CONTROL_MOUSE + MOUSE_MIDDLE, CONTROL_PAD + PAD_EAST,
                       AXIS_HIGH(PAD_LEFT_TRIGGER)}},
    // Not Ctrl: with W it closes a browser's tab.
    [ACTION_FIRE] = {{KEY_LETTER('F'), CONTROL_MOUSE + MOUSE_RIGHT, CONTROL_PAD + PAD_WEST,
                      CONTROL_PAD + PAD_RIGHT_SHOULDER}},
    [ACTION_AIM] = {{KEY_LETTER('E'), CONTROL_MOUSE + MOUSE_FORWARD, AXIS_HIGH(PAD_RIGHT_Y)}},
    [ACTION_LAND] = {{KEY_LETTER('L'), CONTROL_MOUSE + MOUSE_BACK, CONTROL_PAD + PAD_NORTH}},
    [ACTION_REWIND] = {{KEY_LETTER('R'), CONTROL_PAD + PAD_LEFT_SHOULDER}},
    [ACTION_RECENTRE] = {{KEY_LETTER('C')}},
    [ACTION_VIEW] = {{KEY_LETTER('V'), CONTROL_PAD + PAD_BACK}},
    [ACTION_PAUSE] = {{KEY_LETTER('P'), CONTROL_PAD + PAD_START}},
    [ACTION_MUTE] = {{KEY_LETTER('M')}},
    [ACTION_SCREENSHOT] = {{KEY_F12}},
    [ACTION_FULLSCREEN] = {{KEY_F11}},
};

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

device_kind control_device(control which) {
    if (which < CONTROL_PAD)
        return which < CONTROL_MOUSE ? DEVICE_KEYS : DEVICE_MOUSE;
    return which < CONTROL_TOUCH ? DEVICE_PAD : DEVICE_TOUCH;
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
    snprintf(name, CONTROL_NAME_SIZE, "Key %d", (int)which);
}

static control control_named(slice name) {
    for (size_t run = 0; run < sizeof NAMES / sizeof *NAMES; run++) {
        slice rest = slice_of(NAMES[run].names);
        for (control next = NAMES[run].first; rest.size > 0; next++)
            if (slice_equal(slice_take(&rest, ','), name))
                return next;
    }
    int64_t number;
    bool is_key = slice_match(slice_take(&name, ' '), "Key") &&
                  slice_number(slice_trim(name), 10, 1, CONTROL_MOUSE - 1, &number);
    return is_key ? (control)number : CONTROL_NONE;
}

bool binding_has(const binding *bound, control which) {
    for (int i = 0; i < MAX_BOUND; i++)
        if (bound->to[i] == which)
            return true;
    return false;
}

bool binding_read(binding *bound, slice names) {
    if (names.size == 0)
        return false;
    binding read = {0};
    for (int count = 0; names.size > 0 && !slice_match(names, "none"); count++) {
        control which = control_named(slice_take(&names, ','));
        if (which == CONTROL_NONE || count == MAX_BOUND)
            return false;
        read.to[count] = which;
    }
    *bound = read;
    return true;
}

void binding_write(const binding *bound, char names[BOUND_NAMES_SIZE]) {
    snprintf(names, BOUND_NAMES_SIZE, "none");
    size_t length = 0;
    for (int i = 0; i < MAX_BOUND && bound->to[i] != CONTROL_NONE; i++) {
        char name[CONTROL_NAME_SIZE];
        control_name(bound->to[i], name);
        length += (size_t)snprintf(names + length, BOUND_NAMES_SIZE - length, "%s%s",
                                   i > 0 ? ", " : "", name);
    }
}

// Puts `to` in the place of the first control from `low` to `high`, or else last, and takes the
// rest of those out. Returns that first control.
static control replace(binding *bound, control low, control high, control to) {
    binding kept = {0};
    control first = CONTROL_NONE;
    int count = 0;
    for (int i = 0; i < MAX_BOUND && bound->to[i] != CONTROL_NONE; i++) {
        control which = bound->to[i];
        if (which < low || which > high) {
            kept.to[count++] = which;
        } else if (first == CONTROL_NONE) {
            first = which;
            if (to != CONTROL_NONE)
                kept.to[count++] = to;
        }
    }
    if (first == CONTROL_NONE)
        kept.to[count < MAX_BOUND ? count : MAX_BOUND - 1] = to;
    *bound = kept;
    return first;
}

void bindings_assign(binding all[ACTION_COUNT], action to, control which) {
    static const control FIRST[] = {1, CONTROL_MOUSE, CONTROL_PAD, CONTROL_TOUCH, CONTROL_COUNT};
    device_kind device = control_device(which);
    control displaced = replace(&all[to], FIRST[device], FIRST[device + 1] - 1, which);
    for (action other = 0; other < ACTION_COUNT; other++)
        if (other != to && binding_has(&all[other], which))
            replace(&all[other], which, which, displaced == which ? CONTROL_NONE : displaced);
}
