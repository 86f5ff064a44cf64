// The on-screen controls, and the system's own Back.
#include "fixture.h"

enum {
    FINGER_POINTS = 44,
    SMALLEST_BUTTON_POINTS = 40,
    THUMB = 1,
    OTHER_THUMB = 2,
    FOREFINGER = 3
};

static float gap_between(touch_button a, touch_button b) {
    return hypotf(a.middle.x - b.middle.x, a.middle.y - b.middle.y) - a.radius - b.radius;
}

static void assert_apart(int width, int height, touch_set set) {
    ui_canvas ui = ui_canvas_over((lander_canvas){NULL, width, height, width}, FINGER_POINTS, NULL);
    touch_layout layout = touch_lay_out(&ui, set);
    assert_true(layout.count >= 4);
    for (int i = 0; i < layout.count; i++) {
        touch_button one = layout.buttons[i];
        float to_edge = fminf(fminf(one.middle.x, ui.width - one.middle.x),
                              fminf(one.middle.y, ui.height - one.middle.y));
        if (to_edge < one.radius || gap_between(one, layout.resting_stick) < 0 ||
            2 * one.radius * ui.unit < SMALLEST_BUTTON_POINTS)
            fail_msg("%s has no room at %d x %d, in set %u", one.label, width, height, set.extras);
        for (int j = 0; j < i; j++)
            if (gap_between(one, layout.buttons[j]) < 0.5F || one.does == layout.buttons[j].does)
                fail_msg("%s meets %s at %d x %d, in set %u", one.label, layout.buttons[j].label,
                         width, height, set.extras);
        for (int j = 0; j < i && one.does == ACTION_RETRY; j++)
            if (layout.buttons[j].does == ACTION_REWIND)
                assert_true(gap_between(one, layout.buttons[j]) > ui.finger);
    }
}

static void every_set_of_buttons_is_apart_at_every_size(void **state) {
    (void)state;
    static const int SMALLEST[][2] = {{568, 262}, {375, 553}, {320, 454}};
    for (int i = 0; i < 3; i++)
        for (int width = SMALLEST[i][0]; width < 2600; width += width / 12)
            for (int height = SMALLEST[i][1]; height < 2600; height += height / 24)
                for (unsigned extras = 0; extras < 2 * TOUCH_MIRRORED; extras++) {
                    assert_apart(width, height, (touch_set){LANDER_ASSIST_OFF, extras});
                    assert_apart(width, height, (touch_set){LANDER_ASSIST_FULL, extras});
                }
}

static void the_modern_ship_has_a_missile_beside_its_own_buttons(void **state) {
    (void)state;
    touch_set set = {LANDER_ASSIST_OFF, TOUCH_MODERN | TOUCH_WEAPONS | TOUCH_BOOST | TOUCH_WINCH};
    assert_string_equal(touch_label(ACTION_THRUST, set), "CLIMB");
    assert_string_equal(touch_label(ACTION_HOVER, set), "SINK");
    assert_string_equal(touch_label(ACTION_AIM, set), "BOOST");
    assert_string_equal(touch_label(ACTION_BLAST, set), "LET GO");
    assert_string_equal(touch_label(ACTION_MISSILE, set), "MISSILE");
}

static void tap_with_forefinger(vec2 place) {
    touch(game, FOREFINGER, true, place);
    touch(game, FOREFINGER, false, place);
}

// One thumb pushes the stick to the right, and the other holds thrust.
static void fly_a_challenge_by_thumbs(void) {
    play_builtin(game, 0);
    touch(game, THUMB, false, (vec2){0, 0});
    draw_at(game, 568, 262);
    run_seconds(game, 1);
    touch(game, THUMB, true, (vec2){60, 200});
    touch(game, THUMB, true, (vec2){100, 200});
    touch(game, OTHER_THUMB, true, button_of(game, ACTION_THRUST));
    run_ticks(game, 3);
}

static void assert_thumbs_fly(void) {
    assert_int_equal(screen_of(game)->id, SCREEN_FLYING);
    assert_true(intent_of(game).x > 100 && intent_of(game).buttons == INTENT_THRUST);
    touch(game, THUMB, true, (vec2){20, 200});
    assert_true(intent_of(game).x < -100);
}

static void thumbs_that_stay_down_fly_on_after_retry(void **state) {
    (void)state;
    fly_a_challenge_by_thumbs();
    tap_with_forefinger(button_of(game, ACTION_RETRY));
    assert_int_equal(app_tick(game), 0);
    assert_thumbs_fly();
}

static void thumbs_that_stay_down_choose_nothing_and_fly_on_after_a_pause(void **state) {
    (void)state;
    fly_a_challenge_by_thumbs();
    vec2 thrust = button_of(game, ACTION_THRUST);
    tap_with_forefinger(button_of(game, ACTION_PAUSE));
    run_seconds(game, 1);
    touch(game, OTHER_THUMB, true, (vec2){thrust.x + 1, thrust.y});
    assert_string_equal(app_status(game), "Paused: Resume");
    tap_with_forefinger(box_middle(row_of(game, "Resume")));
    assert_thumbs_fly();
}

static void thumbs_that_lift_in_a_menu_let_go(void **state) {
    (void)state;
    fly_a_challenge_by_thumbs();
    tap_with_forefinger(button_of(game, ACTION_PAUSE));
    run_seconds(game, 1);
    touch(game, THUMB, false, box_middle(row_of(game, "Title")));
    touch(game, OTHER_THUMB, false, box_middle(row_of(game, "Title")));
    choose(game, "Resume");
    assert_in_range(intent_of(game).x + 1, 0, 1); // the mouse rests a unit short of the middle
    assert_int_equal(intent_of(game).buttons, 0);
}

static void assert_back_leads_to(screen_id id) {
    assert_true(app_can_go_back(game));
    app_handle(game, (app_event){APP_BACK, .down = true});
    assert_int_equal(screen_of(game)->id, id);
    assert_false(app_is_flying(game));
}

static void back_leads_out_a_step_at_a_time_and_keeps_the_game(void **state) {
    (void)state;
    assert_false(app_can_go_back(game));
    go_to(game, "Help");
    assert_back_leads_to(SCREEN_SETTINGS);
    assert_back_leads_to(SCREEN_TITLE);
    go_to(game, "Free flight");
    fly_for(game, 2);
    assert_true(app_is_flying(game));
    uint32_t checksum = checksum_of(game);
    assert_back_leads_to(SCREEN_PAUSE);
    choose(game, "Settings");
    assert_back_leads_to(SCREEN_PAUSE);
    assert_back_leads_to(SCREEN_TITLE);
    assert_false(app_can_go_back(game));
    choose(game, "Continue");
    assert_int_equal(checksum_of(game), checksum);

    static const char HOP[] = "lander-replay 1\n99 512 512 T\n";
    assert_true(app_watch(game, "hop", HOP, strlen(HOP), &(lander_error){0}));
    assert_back_leads_to(SCREEN_REPLAY);
    assert_back_leads_to(SCREEN_TITLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_set_of_buttons_is_apart_at_every_size),
        cmocka_unit_test(the_modern_ship_has_a_missile_beside_its_own_buttons),
        APP_TEST(thumbs_that_stay_down_fly_on_after_retry),
        APP_TEST(thumbs_that_stay_down_choose_nothing_and_fly_on_after_a_pause),
        APP_TEST(thumbs_that_lift_in_a_menu_let_go),
        APP_TEST(back_leads_out_a_step_at_a_time_and_keeps_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
