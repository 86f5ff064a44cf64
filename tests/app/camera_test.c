// The chase view as a player meets it: steering, the view key, and orbiting.
#include "fixture.h"

static float yaw_now(void) {
    game_view hud = app_inspect(game).hud;
    return picture_yaw(hud.style, &hud.shown);
}

// The angle from where the camera looks to where the stick asks to go.
static float stick_on_screen(void) {
    return turn_between(yaw_now(), atan2f(intent_of(game).x, intent_of(game).y));
}

static void turn_away_from_north(void) {
    app_new_game(game);
    fly_for(game, 2);
    key(game, KEY_LETTER('D'), true);
    while (fabsf(yaw_now()) < 100 * DEGREE) {
        assert_true(status_of(game).clock < 300);
        run_ticks(game, 1);
    }
    key(game, KEY_LETTER('D'), false);
    run_seconds(game, 3);
}

static void assert_faces_into_the_picture(void) {
    run_seconds(game, 1);
    assert_true(status_of(game).is_parked);
    float nose = (float)(int32_t)(status_of(game).ship.heading + QUARTER_TURN) * 0x1p-31F;
    assert_between(turn_between(yaw_now(), nose * HALF_TURN) / DEGREE, -4, 4);
}

static void an_assisted_ship_on_the_pad_faces_into_the_picture(void **state) {
    (void)state;
    app_new_invasion(game);
    assert_faces_into_the_picture();
    turn_away_from_north();
    tap(game, KEY_LETTER('L'));
    for (int tick = 0; !status_of(game).is_parked; tick++, run_ticks(game, 1))
        assert_true(tick < 900);
    assert_faces_into_the_picture();
}

static void the_view_key_goes_round_from_chase(void **state) {
    (void)state;
    static const view_kind ORDER[] = {VIEW_CHASE, VIEW_HORIZON, VIEW_CLASSIC, VIEW_CHASE};
    app_new_game(game);
    for (int i = 0; i < 4; i++, tap(game, KEY_LETTER('V')))
        assert_int_equal(view_of(game), ORDER[i]);
}

static void ahead_is_where_the_camera_looks_on_every_device(void **state) {
    (void)state;
    turn_away_from_north();
    key(game, KEY_LETTER('W'), true);
    assert_float_equal(stick_on_screen(), 0, 0.05);
    key(game, KEY_LETTER('W'), false);
    run_ticks(game, 1);
    pad_axis_to(game, PAD_LEFT_X, 0);
    pad_axis_to(game, PAD_LEFT_X, 1);
    assert_float_equal(stick_on_screen(), 90 * DEGREE, 0.05);
    pad_axis_to(game, PAD_LEFT_X, 0);
    touch(game, 1, true, (vec2){80, 180});
    touch(game, 1, true, (vec2){20, 180});
    assert_float_equal(stick_on_screen(), -90 * DEGREE, 0.05);
    touch(game, 1, false, (vec2){20, 180});
    app_handle(game, (app_event){APP_MOUSE_MOTION, .y = -300});
    assert_float_equal(stick_on_screen(), 0, 0.05);
}

static void pause_and_replays_can_be_orbited_and_flight_cannot(void **state) {
    (void)state;
    app_new_game(game);
    fly_for(game, 2);
    tap(game, KEY_ESCAPE);
    float before = yaw_now();
    uint32_t checksum = checksum_of(game);
    choose(game, "Look round");
    key(game, KEY_LETTER('D'), true);
    run_seconds(game, 1);
    key(game, KEY_LETTER('D'), false);
    assert_true(turn_between(before, yaw_now()) > 1 && checksum_of(game) == checksum);
    tap(game, KEY_ESCAPE);
    choose(game, "Resume");
    app_advance(game, 1);
    assert_float_equal(yaw_now(), before, 0.01);

    lander_error error;
    assert_true(app_watch(game, "idle", "lander-replay 1\n99 512 512 -\n", 29, &error));
    run_seconds(game, 1);
    before = yaw_now();
    touch(game, 1, true, (vec2){100, 60});
    touch(game, 1, true, (vec2){200, 60});
    touch(game, 1, false, (vec2){200, 60});
    assert_true(turn_between(before, yaw_now()) > 1);
    assert_string_equal(app_status(game), "watching");
}

static void a_setting_turns_off_shake_and_flashes(void **state) {
    (void)state;
    assert_false(app_inspect(game).hud.style.is_calm);
    choose(game, "Settings");
    choose(game, "Shake");
    assert_true(app_inspect(game).hud.style.is_calm);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(the_view_key_goes_round_from_chase),
        APP_TEST(an_assisted_ship_on_the_pad_faces_into_the_picture),
        APP_TEST(ahead_is_where_the_camera_looks_on_every_device),
        APP_TEST(pause_and_replays_can_be_orbited_and_flight_cannot),
        APP_TEST(a_setting_turns_off_shake_and_flashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
