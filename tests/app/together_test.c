// Two players at one screen.
#include "fixture.h"
#include "modes/challenge/daily.h"
#include "reading.h"

enum { SECOND_PAD = PAD + 2 };

static void press(int pad, pad_button button, bool down) {
    app_handle(game, (app_event){APP_PAD_BUTTON, pad, (int)button, .down = down});
}

static void tap_pad(int pad, pad_button button) {
    press(pad, button, true);
    press(pad, button, false);
}

static void choose_game(const char *name) {
    choose(game, "Two players");
    choose(game, name);
    run_ticks(game, 1);
    assert_int_equal(screen_of(game)->id, SCREEN_JOINING);
}

static void join_by_keys(void) {
    tap(game, KEY_SPACE);
    tap(game, KEY_ENTER);
    assert_int_equal(screen_of(game)->id, SCREEN_FLYING);
}

static void assert_moving(bool first, bool second) {
    run_seconds(game, 3);
    assert_int_equal(level_size(status_of(game).craft->body.velocity) > SPEED(5), first);
    assert_int_equal(level_size(status_of(game).friend->body.velocity) > SPEED(5), second);
}

static void each_end_of_the_keyboard_flies_its_own_ship(void **state) {
    (void)state;
    choose_game("Invasion, on easy");
    join_by_keys();
    assert_true(status_of(game).craft->is_parked && status_of(game).friend->is_parked);
    run_seconds(game, 5);
    assert_says(game, "Push W to lift off");
    assert_says(game, "Push Up to lift off");
    key(game, KEY_UP, true);
    assert_moving(false, true);
    key(game, KEY_UP, false);
    key(game, KEY_LETTER('W'), true);
    assert_moving(true, false);
}

static void invasion_continues_the_run_for_one_and_the_run_for_two_apart(void **state) {
    (void)state;
    app_new_invasion(game);
    defend_for(game, 10);
    leave_for_title(game);
    choose(game, "Invasion");
    choose_game("Invasion, on easy");
    join_by_keys();
    key(game, KEY_UP, true);
    run_seconds(game, 10);
    for (int is_pair = 0; is_pair <= 1; is_pair++) {
        reopen();
        if (!is_pair)
            assert_string_equal(item_of(game, "Continue")->value, "Invasion for two");
        choose(game, "Invasion");
        choose(game, is_pair ? "Continue for two" : "Continue");
        assert_int_equal(status_of(game).invasion->setup.seats, 1 + is_pair);
    }
}

static void a_pad_shares_with_the_keyboard_whoever_joins_first(void **state) {
    (void)state;
    choose_game("Invasion, on easy");
    tap_pad(PAD, PAD_SOUTH);
    tap_pad(PAD, PAD_SOUTH);
    assert_int_equal(screen_of(game)->id, SCREEN_JOINING);
    tap(game, KEY_SPACE);
    press(PAD, PAD_UP, true);
    assert_moving(false, true);
    press(PAD, PAD_UP, false);
    key(game, KEY_UP, true);
    assert_moving(true, false);
    tap_pad(PAD, PAD_START);
    assert_int_equal(screen_of(game)->id, SCREEN_PAUSE);
}

static void a_pad_that_drops_out_pauses_the_game_and_gets_its_seat_back(void **state) {
    (void)state;
    choose_game("Invasion, on easy");
    int pads[] = {PAD, SECOND_PAD};
    tap_pad(pads[0], PAD_SOUTH);
    tap_pad(pads[1], PAD_SOUTH);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        press(pads[seat], PAD_UP, true);
        app_handle(game, (app_event){APP_PAD_REMOVED, .device = pads[seat]});
        assert_int_equal(screen_of(game)->id, SCREEN_PAUSE);
        uint32_t clock = status_of(game).clock;
        tap_pad(pads[1 - seat], PAD_START);
        run_seconds(game, 1);
        tap_pad(pads[1 - seat], PAD_SOUTH);
        assert_int_equal(status_of(game).clock, clock);
        pads[seat] += 10; // as SDL numbers one that is plugged in again
        tap_pad(pads[seat], PAD_SOUTH);
        assert_moving(false, false);
        press(pads[seat], PAD_UP, true);
        assert_moving(seat == 0, seat == 1);
        press(pads[seat], PAD_UP, false);
    }
}

static void fly_apart(float seconds) {
    key(game, KEY_LETTER('W'), true);
    key(game, KEY_UP, true);
    for (int tick = 0; tick < (int)(seconds * LANDER_TICKS_PER_SECOND); tick++) {
        key(game, KEY_RIGHT, tick % 7 < 2);
        run_ticks(game, 1);
    }
}

static void it_rewinds_continues_loads_and_verifies_and_ranks_apart(void **state) {
    (void)state;
    static uint8_t bytes[1 << 19];
    choose_game("Invasion, on hard");
    join_by_keys();
    fly_apart(9);
    app_snapshot_save(game, bytes);
    uint32_t saved = checksum_of(game);
    fly_apart(3);
    uint32_t before = checksum_of(game);
    reopen();
    choose(game, "Continue");
    assert_int_equal(checksum_of(game), before);
    reopen();
    assert_true(app_snapshot_load(game, bytes, app_snapshot_size(), false, &(lander_error){0}));
    assert_int_equal(checksum_of(game), saved);
    assert_int_equal(session_of(game)->keeping, KEEP_STORED);
    run_ticks(game, 1);
    join_by_keys();
    key(game, KEY_LETTER('R'), true);
    uint32_t clock = status_of(game).clock;
    run_ticks(game, 2);
    assert_true(status_of(game).clock > clock);
    assert_says(game, "both hold Rewind");
    key(game, KEY_BACKSPACE, true);
    run_seconds(game, 1);
    key(game, KEY_BACKSPACE, false);
    key(game, KEY_LETTER('R'), false);
    assert_in_range(status_of(game).clock, 60, 120);
    fly_apart(2);
    tap(game, KEY_ESCAPE);
    choose(game, "End game");
    run_seconds(game, 3);
    assert_int_equal(replay_run(stored_replay(game, &on)).checksum, checksum_of(game));
    go_to(game, "High scores");
    assert_holds(menu_item_of(menu_of(game), 0)->label, "Invasion for two, on hard");
}

static void any_modern_course_can_be_raced_and_its_record_is_apart(void **state) {
    (void)state;
    static const char TEXT[] =
        "lander-challenge 2\nship modern\nworld sea\ngate 4 40 3 5\nmedals 60 50 40 30\n";
    assert_true(app_open(game, "dash.challenge", TEXT, sizeof TEXT - 1, &(lander_error){0}));
    uint32_t identity = challenge_identity(status_of(game).course);
    tap(game, KEY_ESCAPE);
    choose(game, "Fly it with a friend");
    run_ticks(game, 1);
    join_by_keys();
    key(game, KEY_UP, true);
    assert_says(game, "Ready in 3");
    run_seconds(game, 9);
    assert_says(game, "s to finish");
    tap(game, KEY_LETTER('T'));
    assert_int_equal(screen_of(game)->id, SCREEN_PAUSE);
    choose(game, "Resume");
    key(game, KEY_LETTER('W'), true);
    while (screen_of(game)->id == SCREEN_FLYING)
        run_ticks(game, 1);
    for (int press = 0; press < 8; press++) { // as one who is still climbing
        run_seconds(game, press < 2 ? 0.9F : 0.4F);
        tap(game, press % 3 ? KEY_ENTER : KEY_SPACE);
    }
    run_seconds(game, 1);
    assert_string_equal(menu_of(game)->heading, "Green wins!");
    assert_holds(menu_of(game)->body, "The gap was 6.");
    assert_null(records_find(&store_of(game)->records.list, identity, false));
    assert_non_null(records_find(&store_of(game)->records.list, identity_for_two(identity), false));
    assert_holds(stored_replay(game, &on)->bytes, "seats 2");
    assert_true(replay_run(stored_replay(game, &on)).is_finished);
    choose(game, "Try again");
    assert_non_null(status_of(game).friend);
}

static void two_can_fly_the_daily_course_and_help_names_the_keys_of_each(void **state) {
    (void)state;
    on.later.seconds = (int64_t)FIRST_MODERN_DAY * 24 * 60 * 60 + 60 - RIG_EPOCH;
    reopen();
    choose_game("Daily course");
    join_by_keys();
    assert_non_null(status_of(game).friend);
    tap(game, KEY_ESCAPE);
    choose(game, "Help");
    assert_string_equal(menu_item_of(menu_of(game), 0)->value, "Orange: A    Green: Left");
}

static void a_friends_course_is_flown_by_two_from_its_page(void **state) {
    (void)state;
    static const char TEXT[] =
        "lander-challenge 2\nname Dash\nship modern\nworld sea\ngate 4 40 3 5\n";
    app_host host = rig_host(&on, 2);
    host.abilities |= APP_CAN_EDIT;
    rig_close(game);
    game = app_create(&host);
    assert_true(app_open(game, "dash.challenge", TEXT, sizeof TEXT - 1, &(lander_error){0}));
    leave_for_title(game);
    choose(game, "Two players");
    choose(game, "Your courses");
    choose(game, "Dash");
    choose(game, "Fly it with a friend");
    run_ticks(game, 1);
    join_by_keys();
    assert_string_equal(status_of(game).course->name, "Dash");
    assert_non_null(status_of(game).friend);
}

static void both_halves_can_be_drawn_at_any_size(void **state) {
    (void)state;
    static const int SIZES[][2] = {{320, 200}, {200, 320}, {321, 201}, {844, 390}, {375, 553}};
    choose_game("The bell");
    join_by_keys();
    fly_apart(2);
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
        draw_at(game, SIZES[i][0], SIZES[i][1]);
        assert_lettering_fits(game, SIZES[i][0], SIZES[i][1]);
    }
}

static void joining_tells_only_of_keys_that_the_game_has(void **state) {
    (void)state;
    choose_game("Red river");
    assert_silent_on(game, "missile");
    assert_silent_on(game, "lets go");
    reopen();
    choose_game("Invasion, on easy");
    assert_says(game, "missile");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(each_end_of_the_keyboard_flies_its_own_ship),
        APP_TEST(invasion_continues_the_run_for_one_and_the_run_for_two_apart),
        APP_TEST(a_pad_shares_with_the_keyboard_whoever_joins_first),
        APP_TEST(a_pad_that_drops_out_pauses_the_game_and_gets_its_seat_back),
        APP_TEST(it_rewinds_continues_loads_and_verifies_and_ranks_apart),
        APP_TEST(any_modern_course_can_be_raced_and_its_record_is_apart),
        APP_TEST(two_can_fly_the_daily_course_and_help_names_the_keys_of_each),
        APP_TEST(a_friends_course_is_flown_by_two_from_its_page),
        APP_TEST(both_halves_can_be_drawn_at_any_size),
        APP_TEST(joining_tells_only_of_keys_that_the_game_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
