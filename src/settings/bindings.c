#include "settings/bindings.h"

#include <stdio.h>

#include "host/host.h"
#include "pilot/assist.h"

// One number for anything that can be pressed, and its name.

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

// What a player can ask for, and the controls that can ask for it.

#define MOUSE(button) (CONTROL_MOUSE + MOUSE_##button)
#define PAD(button) (CONTROL_PAD + PAD_##button)

const action_traits ACTIONS[ACTION_COUNT] = {
    [ACTION_LEFT] = {.key = "left",
                     .label = "Left",
                     .hint = "Turn left. The 1987 ship flies that way.",
                     .desk_hint = "Moving the mouse steers too.",
                     .initial = {{KEY_LETTER('A'), KEY_LEFT, AXIS_LOW(PAD_LEFT_X), PAD(LEFT)}},
                     .push_x = -1},
    [ACTION_RIGHT] = {.key = "right",
                      .label = "Right",
                      .hint = "Turn right. The 1987 ship flies that way.",
                      .desk_hint = "Moving the mouse steers too.",
                      .initial = {{KEY_LETTER('D'), KEY_RIGHT, AXIS_HIGH(PAD_LEFT_X), PAD(RIGHT)}},
                      .push_x = 1},
    [ACTION_AWAY] = {.key = "away",
                     .label = "Forward",
                     .hint = "Lean forward, to lift off and speed up.",
                     .initial = {{KEY_LETTER('W'), KEY_UP, AXIS_LOW(PAD_LEFT_Y), PAD(UP)}},
                     .push_y = 1},
    [ACTION_NEAR] = {.key = "near",
                     .label = "Brake / reverse",
                     .hint = "Lean back, to slow down and then reverse.",
                     .initial = {{KEY_LETTER('S'), KEY_DOWN, AXIS_HIGH(PAD_LEFT_Y), PAD(DOWN)}},
                     .push_y = -1},
    [ACTION_THRUST] = {.key = "thrust",
                       .label = "Thrust / climb",
                       .hint = "The main engine. With the full assist, it climbs.",
                       .initial = {{KEY_SPACE, MOUSE(LEFT), PAD(SOUTH),
                                    AXIS_HIGH(PAD_RIGHT_TRIGGER)}},
                       .button = INTENT_THRUST},
    [ACTION_HOVER] = {.key = "hover",
                      .label = "Hover / sink",
                      .hint = "The gentle engine. With the full assist, it descends.",
                      .initial = {{KEY_LEFT_SHIFT, MOUSE(MIDDLE), PAD(EAST),
                                   AXIS_HIGH(PAD_LEFT_TRIGGER)}},
                      .button = INTENT_HOVER},
    // Not Ctrl: with W it closes a browser's tab.
    [ACTION_FIRE] =
        {.key = "fire",
         .label = "Fire",
         .hint = "The gun. On a course, and always on a pad, the modern ship boosts instead.",
         .initial = {{KEY_LETTER('F'), MOUSE(RIGHT), PAD(WEST)}},
         .button = INTENT_FIRE},
    [ACTION_MISSILE] = {.key = "missile",
                        .label = "Missile",
                        .hint = "In Invasion, a homing missile. Elsewhere it fires the gun.",
                        .initial = {{KEY_LETTER('Q'), PAD(RIGHT_SHOULDER), AXIS_LOW(PAD_RIGHT_Y)}},
                        .button = INTENT_MISSILE},
    [ACTION_BLAST] =
        {.key = "blast",
         .label = "Let go / blast",
         .hint = "The modern ship lets go of its load. In an old game of Invasion, a blast.",
         .initial = {{KEY_LETTER('X'), PAD(LEFT_STICK)}},
         .button = INTENT_BLAST},
    [ACTION_AIM] = {.key = "aim",
                    .label = "Boost / aim down",
                    .hint = "The full assist dips the nose. The modern ship boosts.",
                    .initial = {{KEY_LETTER('E'), MOUSE(FORWARD), AXIS_HIGH(PAD_RIGHT_Y)}},
                    .button = INTENT_AIM},
    [ACTION_LAND] = {.key = "land",
                     .label = "Land",
                     .hint =
                         "Full assist: fly home and set down on the pad. Hold it to fast-forward.",
                     .initial = {{KEY_LETTER('L'), MOUSE(BACK), PAD(NORTH)}},
                     .button = INTENT_LAND},
    [ACTION_REWIND] = {.key = "rewind",
                       .label = "Rewind",
                       .hint = "Hold it to undo a mistake. The score is marked as rewound.",
                       .initial = {{KEY_LETTER('R'), PAD(LEFT_SHOULDER)}}},
    [ACTION_RECENTRE] = {.key = "recentre",
                         .label = "Centre the mouse",
                         .hint = "Puts the mouse's stick back in the middle.",
                         .initial = {{KEY_LETTER('C')}},
                         .anywhere = {DO_CENTRE_MOUSE, 0}},
    [ACTION_VIEW] = {.key = "view",
                     .label = "Switch view",
                     .hint = "Goes round chase, horizon and the 1987 picture.",
                     .initial = {{KEY_LETTER('V'), PAD(BACK)}},
                     .anywhere = {DO_SWITCH_VIEW, 1}},
    [ACTION_PAUSE] = {.key = "pause",
                      .label = "Pause",
                      .hint = "Stops the game, and opens its menu.",
                      .desk_hint = "Escape always pauses, and frees the mouse.",
                      .initial = {{KEY_LETTER('P'), PAD(START)}}},
    [ACTION_MUTE] = {.key = "mute",
                     .label = "Mute",
                     .hint = "Turns the sound off and on.",
                     .initial = {{KEY_LETTER('M')}},
                     .anywhere = {DO_MUTE, 0}},
    [ACTION_SCREENSHOT] = {.key = "screenshot",
                           .label = "Screenshot",
                           .hint = "Saves the picture as a PNG file.",
                           .initial = {{KEY_F12}},
                           .anywhere = {DO_ASK, APP_ASK_SCREENSHOT},
                           .needs = APP_CAN_SCREENSHOT},
    [ACTION_FULLSCREEN] = {.key = "fullscreen",
                           .label = "Full screen",
                           .hint = "Enters and leaves it.",
                           .initial = {{KEY_F11}},
                           .anywhere = {DO_ASK, APP_ASK_FULLSCREEN},
                           .needs = APP_CAN_FULLSCREEN},
    [ACTION_RETRY] = {.key = "retry",
                      .label = "Try again",
                      .hint = "Starts a challenge or a lesson again at once.",
                      .initial = {{KEY_LETTER('T'), PAD(RIGHT_STICK)}},
                      .anywhere = {DO_RETRY, 0}},
};

// Which controls do what.

static int count_of(const binding *bound) {
    int count = 0;
    while (count < MAX_BOUND && bound->controls[count] != CONTROL_NONE)
        count++;
    return count;
}

// The count of its controls, if it does not have this one.
static int index_of(const binding *bound, control which) {
    int index = 0;
    while (index < count_of(bound) && bound->controls[index] != which)
        index++;
    return index;
}

bool binding_has(const binding *bound, control which) {
    return index_of(bound, which) < count_of(bound);
}

control binding_first_on(const binding *bound, device_kind device) {
    for (int i = 0; i < count_of(bound); i++)
        if (control_device(bound->controls[i]) == device)
            return bound->controls[i];
    return CONTROL_NONE;
}

bool binding_read(binding *bound, slice names) {
    if (names.size == 0)
        return false;
    binding read = {0};
    for (int count = 0; names.size > 0 && !slice_match(names, "none"); count++) {
        control which = control_named(slice_take(&names, ','));
        if (which == CONTROL_NONE || count == MAX_BOUND)
            return false;
        read.controls[count] = which;
    }
    *bound = read;
    return true;
}

void binding_write(const binding *bound, char names[BOUND_NAMES_SIZE]) {
    snprintf(names, BOUND_NAMES_SIZE, "none");
    size_t length = 0;
    for (int i = 0; i < count_of(bound); i++) {
        char name[CONTROL_NAME_SIZE];
        control_name(bound->controls[i], name);
        length += (size_t)snprintf(names + length, BOUND_NAMES_SIZE - length, "%s%s",
                                   i > 0 ? ", " : "", name);
    }
}

action bindings_action(const binding all[ACTION_COUNT], control which) {
    if (control_device(which) == DEVICE_TOUCH)
        return which - CONTROL_TOUCH < ACTION_COUNT ? (action)(which - CONTROL_TOUCH) : ACTION_NONE;
    for (action what = 0; what < ACTION_COUNT; what++)
        if (binding_has(&all[what], which))
            return what;
    return ACTION_NONE;
}

// A pad of unknown layout counts as a device of its own, so that binding it leaves other pads be.
static bool are_on_one_device(control a, control b) {
    return control_device(a) == control_device(b) && control_is_raw(a) == control_is_raw(b);
}

static int count_beside(const binding *bound, control which) {
    int count = 0;
    for (int i = 0; i < count_of(bound); i++)
        count += are_on_one_device(bound->controls[i], which);
    return count;
}

// Returns the control that it displaces.
static control put_first(binding *bound, control which) {
    int index = 0;
    while (index < count_of(bound) && index < MAX_BOUND - 1 &&
           !are_on_one_device(bound->controls[index], which))
        index++;
    for (int i = count_of(bound) - 1; i >= 0; i--) // a stick for a stick, and a button for a button
        if (are_on_one_device(bound->controls[i], which) &&
            control_is_analogue(bound->controls[i]) == control_is_analogue(which))
            index = i;
    control displaced = bound->controls[index];
    bound->controls[index] = which;
    return displaced;
}

static void exchange(binding *bound, control old, control replacement) {
    int index = index_of(bound, old);
    for (; replacement == CONTROL_NONE && index < MAX_BOUND - 1; index++)
        bound->controls[index] = bound->controls[index + 1];
    bound->controls[index] = replacement;
}

void binding_yield(binding *bound, const binding *other) {
    for (int i = 0; i < count_of(other); i++)
        if (binding_has(bound, other->controls[i]))
            exchange(bound, other->controls[i], CONTROL_NONE);
}

rebinding bindings_assign(binding all[ACTION_COUNT], action what, control which) {
    rebinding effect = {ACTION_NONE, binding_has(&all[what], which) ? CONTROL_NONE
                                                                    : put_first(&all[what], which)};
    for (action other = 0; other < ACTION_COUNT; other++) {
        while (other != what && binding_has(&all[other], which)) {
            bool swaps = count_beside(&all[other], which) == 1 ||
                         (action_steers(what) && action_steers(other));
            exchange(&all[other], which, swaps ? effect.dropped : CONTROL_NONE);
            effect = (rebinding){other, swaps ? CONTROL_NONE : effect.dropped};
        }
    }
    return effect;
}
