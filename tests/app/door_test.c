// The title and the lists behind it, and what a screen reader hears of them.
#include "fixture.h"

#include "base/date.h"
#include "modes/challenge/daily.h"
#include "reading.h"

enum { FIRST_FLIGHT = BUILTIN_LESSONS, RED_RIVER };

static int32_t builtin_in_hand(void) {
    return app_inspect(game).context.activities->play.origin.builtin;
}

static void reopen_with(unsigned abilities) {
    rig_close(game);
    app_host host = rig_host(&on, 7);
    host.abilities = abilities;
    game = app_create(&host);
}

static void leave_a_course(int builtin) {
    play_builtin(game, builtin);
    fly_for(game, 2);
    leave_for_title(game);
}

static void a_newcomer_flies_with_two_presses_and_is_then_led_on(void **state) {
    (void)state;
    tap(game, KEY_SPACE);
    fly_for(game, 1);
    assert_int_equal(builtin_in_hand(), FIRST_FLIGHT);
    assert_false(status_of(game).craft->is_parked);
    for (int i = 0; i < 6; i++)
        finish_a_game(game, 1);
    reopen();
    assert_string_equal(app_status(game), "Title: Continue");
    choose(game, "First flight");
    fly_course_by_keys(game);
    assert_string_equal(app_status(game), "First flight: Next: Red river");
    choose(game, "Title");
    assert_null(item_of(game, "First flight"));
    choose(game, "Continue");
    choose(game, "Resume");
    fly_course_by_keys(game);
    reopen();
    assert_string_equal(app_status(game), "Title: Next: Red river");
}

static void assert_short_on_every_platform(void) {
    static const unsigned PLATFORMS[] = {~(unsigned)APP_HAS_RETROPAD, APP_HAS_RETROPAD,
                                         ~(unsigned)(APP_HAS_RETROPAD | APP_CAN_QUIT)};
    for (int i = 0; i < 6; i++) {
        reopen_with(PLATFORMS[i / 2]);
        if (i % 2)
            touch(game, 0, false, (vec2){0, 0});
        assert_in_range(menu_of(game)->count, 6, 8);
        assert_int_equal(item_of(game, "Quit") != NULL, i / 2 == 0);
        choose(game, "Challenges");
        assert_non_null(item_of(game, "Two players"));
        assert_int_equal(item_of(game, "Your courses") != NULL, i / 2 != 1);
    }
    reopen();
}

static void the_title_never_has_more_than_eight_rows(void **state) {
    (void)state;
    assert_non_null(item_of(game, "Two players"));
    assert_short_on_every_platform();
    leave_a_course(RED_RIVER);
    assert_true(item_of(game, "Continue") && item_of(game, "First flight"));
    assert_short_on_every_platform();
    choose(game, "First flight");
    fly_course_by_keys(game);
    assert_short_on_every_platform();
    assert_non_null(item_of(game, "Two players"));
}

static void one_row_holds_the_ship_of_1987_and_another_what_is_stored(void **state) {
    (void)state;
    static const char *const STORED[] = {"Games", "High scores", "Backup", "Open a file"};
    choose(game, "Games and scores");
    for (int i = 0; i < 4; i++)
        assert_string_equal(menu_item_of(menu_of(game), i)->label, STORED[i]);
    reopen();
    choose(game, "The 1987 ship");
    choose(game, "Look inside");
    assert_says(game, "lander explain");
    reopen_with(APP_CAN_INSPECT);
    choose(game, "The 1987 ship");
    choose(game, "Look inside");
    assert_int_equal(app_poll(game).asks, APP_ASK_INSPECT_EXAMPLE);
    choose(game, "Challenges");
    assert_null(item_of(game, "Red river"));
    tap(game, KEY_ENTER);
    assert_int_equal(builtin_in_hand(), BUILTIN_1987);
    tap(game, KEY_ESCAPE);
    choose(game, "Challenges");
    assert_holds(app_status(game), "The causeway");
}

static void continue_names_its_game_and_invasion_offers_its_own(void **state) {
    (void)state;
    choose(game, "Invasion");
    assert_null(item_of(game, "Continue"));
    choose(game, "Begin");
    fly_for(game, 3);
    uint32_t run = checksum_of(game);
    reopen();
    assert_string_equal(item_of(game, "Continue")->value, "Invasion");
    leave_a_course(RED_RIVER);
    on.reads = 0;
    run_seconds(game, 1);
    assert_string_equal(item_of(game, "Continue")->value, "Red river");
    assert_int_equal(on.reads, 0);
    choose(game, "Invasion");
    run_seconds(game, 1);
    assert_holds(item_of(game, "Continue")->value, "wave 1");
    tap(game, KEY_ENTER);
    assert_int_equal(checksum_of(game), run);
}

static void games_folds_abandoned_tries_and_keeps_its_place(void **state) {
    (void)state;
    choose(game, "First flight");
    fly_course_by_keys(game);
    on.later.seconds = 3600;
    for (int i = 0; i < 6; i++) {
        play_builtin(game, i % 3 ? RED_RIVER : FIRST_FLIGHT);
        fly_for(game, 2);
        if (i < 4)
            tap(game, KEY_LETTER('T'));
    }
    leave_for_title(game);
    go_to(game, "Games");
    run_seconds(game, 1);
    const menu *list = menu_of(game);
    assert_int_equal(list->count, 5);
    assert_string_equal(list->window[0].label, "Red river, unfinished");
    assert_string_equal(list->window[1].value, "3 tries");
    assert_string_equal(list->window[1].note, "today 02:46");
    assert_string_equal(list->window[2].value, "2 tries");
    assert_string_equal(list->window[3].label, "First flight");
    assert_string_equal(list->window[3].note, "today 01:46");
    assert_holds(list->window[3].value, medal_name((medal)list->window[3].pips));
    for (int row = 3; row > 1; row--) {
        tap(game, KEY_HOME);
        for (int i = 0; i < row; i++)
            tap(game, KEY_DOWN);
        tap(game, KEY_ENTER);
        if (row == 2) {
            assert_int_equal(menu_of(game)->count, 3);
            tap(game, KEY_DOWN);
            tap(game, KEY_ENTER);
        }
        choose(game, "Watch");
        tap(game, KEY_ESCAPE);
        choose(game, "Games");
        assert_true(menu_of(game)->count == 5 && screen_of(game)->cursor == row);
    }
}

static void the_daily_shows_a_week_with_older_days_behind_it(void **state) {
    (void)state;
    choose(game, "Challenges");
    choose(game, "Daily course");
    assert_int_equal(menu_of(game)->count, 7 + 2);
    assert_holds(item_of(game, "Monday")->hint, "2001-09-03");
    choose(game, "Earlier days");
    tap(game, KEY_ENTER);
    assert_string_equal(status_of(game).course->name, "Daily 2001-09-02");
}

static void a_map_larger_than_the_world_shows_each_solid_once(void **state) {
    (void)state;
    static const ink ROOF = 0xFFE4DCD0;
    static challenge course;
    static block_list blocks;
    challenge_daily(&course, FIRST_MODERN_DAY + 1);
    on.later.seconds = (int64_t)(FIRST_MODERN_DAY + 1) * SECONDS_IN_DAY - RIG_EPOCH;
    choose(game, "Challenges");
    choose(game, "Daily course");
    const overlay *shapes = screen_shapes(game, 960, 540);
    int drawn = 0;
    for (size_t i = 0; overlay_shape(shapes, i); i++)
        drawn += overlay_shape(shapes, i)->colour == ROOF;
    assert_int_equal(drawn, course_blocks(&course, &blocks));
}

static void settings_opens_on_what_most_players_change(void **state) {
    (void)state;
    static const char *const FIRST[] = {"Volume", "Full screen", "Mouse sensitivity", "Keys and"};
    choose(game, "Settings");
    for (int i = 0; i < 4; i++)
        assert_says(game, FIRST[i]);
    assert_silent_on(game, "Assist");
}

static void a_course_shows_fuel_only_where_it_may_matter(void **state) {
    (void)state;
    static const char *const THIRSTY[] = {"economy-run", "land-and-refuel"};
    for (int i = 0; i < 2; i++) {
        play_builtin(game, (int)(builtin_named(slice_of(THIRSTY[i])) - BUILTINS));
        assert_says(game, "Fuel6");
    }
    app_override(game, "assist", "steady");
    play_builtin(game, BUILTIN_1987);
    assert_silent_on(game, "Fuel");
    key(game, KEY_SPACE, true);
    key(game, KEY_LETTER('F'), true);
    for (int i = 0; i < 80 && status_of(game).fuel >= LANDER_FULL_TANK / 3; i++)
        run_seconds(game, 1);
    assert_says(game, "uel3");
}

static void space_chooses_on_a_result_as_enter_does(void **state) {
    (void)state;
    finish_a_game(game, 1);
    tap(game, KEY_SPACE);
    assert_int_equal(status_of(game).lives, 3);
}

static const char *heard(void) {
    draw_at(game, 320, 200);
    return app_take_speech(game);
}

static void a_screen_reader_hears_each_thing_once(void **state) {
    (void)state;
    assert_holds(heard(), "Learn the modern ship");
    assert_string_equal(heard(), "");
    choose(game, "Settings");
    heard();
    tap(game, KEY_RIGHT);
    assert_string_equal(heard(), "Volume: 80%\n");
    app_notify(game, "The gamepad was unplugged.");
    assert_string_equal(heard(), "The gamepad was unplugged.\n");

    static const char COURSE[] =
        "lander-challenge 2\nship modern\nprompt Push {forward}.\nsurvive 5\n";
    assert_true(app_open(game, "wait", COURSE, strlen(COURSE), &(lander_error){0}));
    assert_holds(heard(), "Push W.\n");
    fly_for(game, 1);
    heard();
    run_seconds(game, 2);
    assert_says(game, "s to go");
    assert_string_equal(heard(), "");
    run_seconds(game, 2.5F);
    assert_holds(heard(), "Finished\n");
    run_seconds(game, 2);
    assert_holds(heard(), "Top speed: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(a_newcomer_flies_with_two_presses_and_is_then_led_on),
        APP_TEST(the_title_never_has_more_than_eight_rows),
        APP_TEST(one_row_holds_the_ship_of_1987_and_another_what_is_stored),
        APP_TEST(continue_names_its_game_and_invasion_offers_its_own),
        APP_TEST(games_folds_abandoned_tries_and_keeps_its_place),
        APP_TEST(the_daily_shows_a_week_with_older_days_behind_it),
        APP_TEST(a_map_larger_than_the_world_shows_each_solid_once),
        APP_TEST(settings_opens_on_what_most_players_change),
        APP_TEST(a_course_shows_fuel_only_where_it_may_matter),
        APP_TEST(space_chooses_on_a_result_as_enter_does),
        APP_TEST(a_screen_reader_hears_each_thing_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
