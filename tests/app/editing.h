// Working the course editor as a person would, by keys or by touch.
#ifndef LANDER_TESTS_APP_EDITING_H
#define LANDER_TESTS_APP_EDITING_H

#include "fixture.h"

#include "base/utf8.h"
#include "pilot/modern/pilot.h"
#include "reading.h"

enum { THINKING = 3, PHONE_WIDTH = 375, PHONE_HEIGHT = 553 }; // seconds before each press

static bool is_by_touch;
static float seconds_spent;

static inline const course_editor *editor(void) {
    return app_inspect(game).context.editor;
}

static inline const challenge *draft(void) {
    return &editor()->draft.course;
}

static inline void assert_status(const char *start) {
    if (strncmp(app_status(game), start, strlen(start)) != 0)
        fail_msg("\"%s\" is not \"%s\". %s", app_status(game), start, notice_of(game));
}

static inline void wait_for(float seconds) {
    run_seconds(game, seconds);
    seconds_spent += seconds;
}

static inline void look(void) {
    int width = is_by_touch ? PHONE_WIDTH : 640;
    int height = is_by_touch ? PHONE_HEIGHT : 360;
    assert_lettering_fits(game, width, height);
    draw_at(game, width, height);
}

static inline void tap_at(vec2 position) {
    touch(game, 5, true, position);
    touch(game, 5, false, position);
}

static inline void pick(const char *label) {
    wait_for(THINKING);
    if (is_by_touch)
        tap_at(box_middle(row_of(game, label)));
    else
        choose(game, label);
}

// A finger goes by what the button says.
static inline void press(const char *label, control which) {
    if (is_by_touch)
        tap_at(place_of_words(game, label, PHONE_WIDTH, PHONE_HEIGHT));
    else
        tap(game, which);
}

static inline void think_and_press(const char *label, control which) {
    wait_for(THINKING);
    press(label, which);
}

static inline void hold_button(int finger, action what, control which, bool is_down) {
    if (is_by_touch)
        touch(game, finger, is_down, button_of(game, what));
    else
        key(game, which, is_down);
}

static inline void steer(lander_input input) {
    float x = (float)(input.x - LANDER_STICK_CENTRE) / LANDER_STICK_CENTRE;
    float y = (float)(input.y - LANDER_STICK_CENTRE) / LANDER_STICK_CENTRE;
    if (is_by_touch) {
        touch(game, 1, false, (vec2){0, 0});
        touch(game, 1, true, (vec2){60, 380});
        touch(game, 1, true, (vec2){60 + 36 * x, 380 - 36 * y});
    } else {
        key(game, KEY_LEFT, x < -0.5F);
        key(game, KEY_RIGHT, x > 0.5F);
        key(game, KEY_UP, y > 0.5F);
        key(game, KEY_DOWN, y < -0.5F);
    }
    hold_button(2, ACTION_THRUST, KEY_SPACE, input.buttons & LANDER_THRUST);
    hold_button(3, ACTION_HOVER, KEY_LEFT_SHIFT, input.buttons & LANDER_HOVER);
}

static inline void let_go(void) {
    steer(HANDS_OFF);
    if (is_by_touch)
        touch(game, 1, false, (vec2){0, 0});
}

static inline void fly_ahead(float seconds) {
    steer((lander_input){LANDER_STICK_CENTRE, 2 * LANDER_STICK_CENTRE - 1, 0});
    wait_for(seconds);
}

// An unhurried pilot, with a person's reactions.
static inline void win(void) {
    modern_pilot pilot = {.style = {.pace = 0.7F, .reaction = 4, .is_on_keys = !is_by_touch}};
    for (int tick = 0; screen_of(game)->id == SCREEN_FLYING; tick++) {
        simulation_status now = status_of(game);
        assert_true(tick < 200 * LANDER_TICKS_PER_SECOND);
        if (now.outcome == LANDER_UNFINISHED)
            steer(modern_pilot_fly(&pilot, &now));
        else
            let_go();
        run_ticks(game, 1);
        seconds_spent += 1.0F / LANDER_TICKS_PER_SECOND;
    }
    assert_int_equal(status_of(game).outcome, LANDER_WON);
    wait_for(1);
}

static inline void type(const char *text) {
    for (slice rest = slice_of(text); rest.size > 0; wait_for(0.5F))
        app_handle(game, (app_event){APP_TEXT, .code = utf8_take(&rest)});
}

static inline void begin_course(bool by_touch) {
    is_by_touch = by_touch;
    seconds_spent = 0;
    if (by_touch)
        touch(game, 0, false, (vec2){0, 0});
    look();
    pick("Challenges");
    pick("Your courses");
    pick("New course");
    pick("Harbour");
    wait_for(THINKING);
}

static inline buffer offered(unsigned ask) {
    buffer text = {0};
    assert_true(app_poll(game).asks & ask);
    assert_true(app_replay_text(game, &text));
    return text;
}

static inline void edit_one_gate(bool by_touch) {
    begin_course(by_touch);
    fly_ahead(2);
    press("GATE", KEY_1);
    let_go();
    press("Edit", KEY_TAB);
    wait_for(1);
}

static const char BY_HAND[] =
    "lander-challenge 2\nname Mine\nabout By hand.\nship modern\nworld coast\nseed 1234 abcd\n"
    "limit 77.5\nvalley 20 -1  4 24  4 70  30 100\nmesa 60 -300 9 3.333\nceiling 9\n"
    "prompt Go {forward}.\ngate 4.001 40 3\nceiling off\nsurvive 2\nload ball 60 -44\n"
    "hold 60 -30 4 1.5\nsmash 64 -44 2.5 5\nland\nmedals 70 60 50.25 40\n";

static inline void edit_by_hand(void) {
    assert_true(app_open(game, "mine.challenge", BY_HAND, sizeof BY_HAND - 1, &(lander_error){0}));
    tap(game, KEY_ESCAPE);
    choose(game, "Edit a copy");
}

#endif
