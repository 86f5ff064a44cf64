#include "app/input/navigation.h"

#define PAD(button) (CONTROL_PAD + PAD_##button)

static const struct {
    binding fixed;
    action stand_in;
    bool repeats;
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

navigation navigation_of(const settings *chosen, control which) {
    action what = control_is_raw(which) ? bindings_action(chosen->bound, which) : ACTION_NONE;
    for (navigation way = 0; way < NAV_COUNT; way++)
        if (binding_has(&WAYS[way].fixed, which) ||
            (what != ACTION_NONE && what == WAYS[way].stand_in))
            return way;
    return NAV_NONE;
}

bool navigation_repeats(navigation way) {
    return WAYS[way].repeats;
}
