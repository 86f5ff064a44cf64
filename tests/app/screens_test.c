// Screens that behave as people expect, whatever they happen to press.
#include <stdio.h>
#include <stdlib.h>

#include "app/hud/replay_bar.h"
#include "fixture.h"

static const control X = KEY_LETTER('X');

static void use_fingers(int width, int height) {
    app_set_density(game, 2);
    touch(game, 0, false, (vec2){0, 0});
    draw_at(game, 2 * width, 2 * height);
}

static void tap_row(const char *label) {
    run_seconds(game, 1);
    vec2 middle = box_middle(row_of(game, label));
    touch(game, 1, true, middle);
    touch(game, 1, false, middle);
}

static void ask_for_control(const char *label) {
    choose(game, "Settings");
    choose(game, "Keys and buttons");
    choose(game, label);
}

static void help_only_reads(void **state) {
    (void)state;
    go_to(game, "Help");
    choose(game, "Climb");
    tap(game, X);
    vec2 row = box_middle(row_of(game, "Fire"));
    click(game, row);
    click(game, row);
    tap(game, CONTROL_MOUSE + MOUSE_MIDDLE);
    assert_int_equal(screen_of(game)->id, SCREEN_HELP);
    assert_null(disk_file(&on, STORAGE_SETTINGS));
}

static void rebinding_keeps_the_other_keys_says_what_it_takes_and_is_stored(void **state) {
    (void)state;
    ask_for_control("Left");
    tap(game, KEY_LETTER('F'));
    assert_string_equal(notice_of(game),
                        "F is taken from \"Fire\", which now has A, Right click, Pad X.");
    reopen();
    go_to(game, "Help");
    assert_string_equal(item_of(game, "Turn left")->value, "F, Left");
    app_new_game(game);
    key(game, KEY_LETTER('A'), true);
    assert_int_equal(intent_of(game).buttons, INTENT_FIRE);
}

static void rebinding_is_cancelled_by_any_device_and_a_double_click_binds_nothing(void **state) {
    (void)state;
    ask_for_control("Fire");
    tap(game, KEY_ESCAPE);
    vec2 row = box_middle(row_of(game, "Fire"));
    click(game, row);
    click(game, row);
    assert_int_equal(screen_of(game)->id, SCREEN_BINDING);
    run_seconds(game, 1);
    click(game, box_middle(row_of(game, "Cancel")));
    choose(game, "Fire");
    run_seconds(game, 7);
    use_fingers(844, 390);
    tap_row("Fire");
    assert_int_equal(screen_of(game)->id, SCREEN_BINDING);
    tap_row("Cancel");
    assert_int_equal(screen_of(game)->id, SCREEN_CONTROLS);
    assert_null(disk_file(&on, STORAGE_SETTINGS));
}

static void a_pad_of_unknown_layout_is_harmless_until_it_is_bound(void **state) {
    (void)state;
    for (control which = CONTROL_RAW_BUTTON; which < CONTROL_RAW_BUTTON + RAW_BUTTON_COUNT; which++)
        tap(game, which);
    assert_string_equal(app_status(game), "Title: First flight");
    ask_for_control("Thrust");
    tap(game, CONTROL_RAW_BUTTON + 2);
    choose(game, "Left");
    app_handle(game, (app_event){APP_RAW_AXIS, PAD + 1, 3, .x = 0});
    app_handle(game, (app_event){APP_RAW_AXIS, PAD + 1, 3, .x = -1});
    assert_string_equal(item_of(game, "Left")->value,
                        "A, Left, Stick left, D-pad left, Axis 4 low");
    reopen();
    tap(game, CONTROL_RAW_BUTTON + 2);
    assert_string_equal(app_status(game), "flying");
    key(game, CONTROL_RAW_BUTTON + 2, true);
    app_handle(game, (app_event){APP_RAW_AXIS, PAD + 1, 3, .x = -1});
    assert_true(intent_of(game).buttons == INTENT_THRUST && intent_of(game).x < -500);
}

static void only_a_deliberate_choice_leaves_game_over(void **state) {
    (void)state;
    static const control FLYING[] = {KEY_LETTER('F'),
                                     KEY_SPACE,
                                     CONTROL_MOUSE + MOUSE_RIGHT,
                                     CONTROL_MOUSE + MOUSE_LEFT,
                                     CONTROL_PAD + PAD_SOUTH,
                                     CONTROL_PAD + PAD_EAST,
                                     CONTROL_PAD + PAD_WEST,
                                     KEY_LETTER('Q')};
    for (size_t i = 0; i < sizeof FLYING / sizeof *FLYING; i++) {
        app_override(game, "assist", "off");
        app_new_game(game);
        for (int frame = 0;
             screen_of(game)->age < 5 * SECOND || screen_of(game)->id == SCREEN_FLYING; frame++) {
            assert_true(frame < 600);
            app_handle(game, (app_event){APP_MOUSE_MOTION, .x = 2000});
            if (screen_of(game)->id == SCREEN_OVER) {
                vec2 row = box_middle(row_of(game, "Play again"));
                app_handle(game, (app_event){APP_POINTER, .x = row.x * 0.8F, .y = row.y * 0.8F});
            }
            key(game, FLYING[i], frame % 2);
            app_advance(game, SECOND / 5);
        }
        key(game, FLYING[i], false);
        assert_int_equal(screen_of(game)->id, SCREEN_OVER);
    }
    run_seconds(game, 1);
    tap(game, CONTROL_PAD + PAD_SOUTH);
    assert_int_equal(status_of(game).lives, 3);
}

static void rewind_works_at_game_over_and_the_score_stays(void **state) {
    (void)state;
    finish_a_game(game, 90);
    uint32_t end = session_of(game)->timeline.tick;
    key(game, KEY_LETTER('R'), true);
    assert_string_equal(app_status(game), "flying");
    uint32_t back = session_of(game)->timeline.tick;
    assert_true(back < end && status_of(game).lives > 0);
    run_seconds(game, 0.3F);
    assert_true(session_of(game)->timeline.tick < back);
    key(game, KEY_LETTER('R'), false);
    run_seconds(game, 1);
    assert_true(count_scores(&on) == 1 && disk_count_replays(&on) == 2);
}

static void a_replay_and_1987_each_keep_their_own_view(void **state) {
    (void)state;
    view_kind usual = view_of(game);
    go_to(game, "The original");
    for (int i = 0; i < setting_choice_count(SETTING_VIEW); i++) {
        assert_int_equal(view_of(game) == VIEW_CLASSIC, i == 0);
        tap(game, KEY_LETTER('V'));
    }
    lander_error error;
    assert_true(app_watch(game, "hop", "lander-replay 1\n9 512 512 T\n", 28, &error));
    tap(game, KEY_LETTER('V'));
    assert_int_not_equal(view_of(game), usual);
    assert_null(disk_file(&on, STORAGE_SETTINGS));
    app_new_game(game);
    assert_int_equal(view_of(game), usual);
    tap(game, KEY_LETTER('V'));
    reopen();
    app_new_game(game);
    assert_int_not_equal(view_of(game), usual);
}

static void a_fallen_score_gets_no_praise_and_pause_shows_it(void **state) {
    (void)state;
    finish_a_game(game, 40);
    assert_true(status_of(game).score < LANDER_START_SCORE &&
                session_of(game)->autosave.place == 1);
    assert_null(strstr(menu_of(game)->body, "best"));
    assert_null(strstr(menu_of(game)->body, "number"));
    app_new_game(game);
    tap(game, KEY_ESCAPE);
    assert_holds(menu_of(game)->body, "500");
}

static void the_classic_view_has_the_stored_best_and_one_notice(void **state) {
    (void)state;
    disk_put(&on, STORAGE_SCORES,
             "lander-scores "
             "1\noff\t15\t912\tno\t2001-01-01\t1\ta.replay\nfull\t15\t2000\tno\t2001-01-01\t1\tb."
             "replay\n");
    reopen();
    go_to(game, "The original");
    assert_int_equal(app_inspect(game).hud.style.best_score, 912);
    assert_false(app_inspect(game).hud.style.hides_game_over);
    lose_all_lives(game);
    assert_true(app_inspect(game).hud.style.hides_game_over);
}

static void flight_waits_for_the_mouse_unless_a_pad_is_in_use(void **state) {
    (void)state;
    app_new_game(game);
    app_handle(game, (app_event){APP_MOUSE_AWAITED, .down = true});
    app_handle(game, (app_event){APP_MOUSE_MOTION, .x = 300});
    run_seconds(game, 1);
    assert_string_equal(app_status(game), "click to take the mouse");
    assert_true(session_of(game)->timeline.tick == 0 && abs(intent_of(game).x) <= 1);
    tap(game, CONTROL_PAD + PAD_GUIDE);
    run_seconds(game, 1);
    assert_int_equal(session_of(game)->timeline.tick, 15);
    assert_true(app_poll(game).keep_awake);
    tap(game, KEY_ESCAPE);
    assert_false(app_poll(game).keep_awake);
}

static bool name_azerty_key(void *user, int usage, char name[APP_KEY_NAME_SIZE]) {
    (void)user;
    snprintf(name, APP_KEY_NAME_SIZE, usage == KEY_LETTER('W') ? "Z" : "Q");
    return usage == KEY_LETTER('W') || usage == KEY_LETTER('A');
}

static void prompts_have_the_letters_on_the_players_keys(void **state) {
    (void)state;
    rig_close(game);
    app_host host = rig_host(&on, 1);
    host.key_name = name_azerty_key;
    game = app_create(&host);
    go_to(game, "Help");
    assert_holds(menu_of(game)->body, "lean with Z Q S D");
}

static void gather(buffer *words) {
    const menu *list = menu_of(game);
    buffer_print(words, "%s\n", list->body);
    for (int i = 0; i < list->count; i++)
        buffer_print(words, "%s\n%s\n", menu_item_of(list, i)->value, menu_item_of(list, i)->hint);
}

static buffer words_in_menus(void (*pick)(const char *label), void (*pause)(void)) {
    buffer words = {0};
    lander_error error;
    app_new_game(game);
    pause();
    gather(&words);
    pick("Help");
    gather(&words);
    assert_true(app_watch(game, "hop", "lander-replay 1\n9 512 512 T\n", 28, &error));
    pause();
    gather(&words);
    static const char *const KEYS[] = {"Escape", "Space", "Shift", "Page up", "W A S D", "ouse"};
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++)
        assert_null(strstr(words.bytes, KEYS[i]));
    return words;
}

static void pick_by_pad(const char *label) {
    row_of(game, label);
    tap(game, CONTROL_PAD + PAD_SOUTH);
}

static void pause_by_pad(void) {
    tap(game, CONTROL_PAD + PAD_START);
}

static void a_retropad_has_its_own_names(void **state) {
    (void)state;
    rig_close(game);
    app_host host = rig_host(&on, 1);
    host.abilities = APP_HAS_RETROPAD;
    game = app_create(&host);
    buffer words = words_in_menus(pick_by_pad, pause_by_pad);
    assert_holds(words.bytes, "Pad B, Pad R2\nThe main engine");
    assert_holds(words.bytes, "Pad B pauses");
    assert_holds(words.bytes, "Pad Y takes over");
    buffer_free(&words);
}

static void pause_by_finger(void) {
    ui_canvas layout = app_inspect(game).context.layout;
    vec2 button = screen_of(game)->id == SCREEN_FLYING
                      ? button_of(game, ACTION_PAUSE)
                      : (vec2){layout.width / 2 + 190, layout.height - 20};
    run_seconds(game, 1);
    touch(game, 1, true, button);
    touch(game, 1, false, button);
}

static void a_phone_is_told_of_no_keys(void **state) {
    (void)state;
    use_fingers(844, 390);
    buffer words = words_in_menus(tap_row, pause_by_finger);
    assert_holds(words.bytes, "CLIMB");
    buffer_free(&words);
}

static void assert_fit_for_fingers(void) {
    ui_canvas layout = app_inspect(game).context.layout;
    box row = row_of(game, menu_of(game)->window[0].label);
    assert_true(row.height * layout.unit >= 2 * 44 - 0.01F);
    assert_true(row.y >= 0 && row.x + row.width <= layout.width);
}

static void what_is_tapped_has_44_points_either_way_up(void **state) {
    (void)state;
    static const int SIZES[][2] = {{844, 390}, {390, 844}, {568, 320}, {320, 568}};
    for (int i = 0; i < 4; i++) {
        reopen();
        use_fingers(SIZES[i][0], SIZES[i][1]);
        assert_fit_for_fingers();
        tap_row("Settings");
        assert_fit_for_fingers();
        lander_error error;
        assert_true(app_watch(game, "hop", "lander-replay 1\n9 512 512 T\n", 28, &error));
        ui_canvas layout = app_inspect(game).context.layout;
        int width = 0;
        int height = 0;
        for (int saved = 0; saved < SIZES[i][0]; saved++)
            width +=
                replay_bar_button_at((replay_bar){&layout, true},
                                     (vec2){(float)saved * 2 / layout.unit, layout.height - 10})
                    .kind == DO_PAUSE;
        for (int saved = 0; saved < SIZES[i][1]; saved++)
            height +=
                replay_bar_button_at((replay_bar){&layout, true},
                                     (vec2){layout.width / 2 + 110, (float)saved * 2 / layout.unit})
                    .kind != DO_NOTHING;
        assert_true(width >= 43 && height >= 43);
    }
}

static void a_cancelled_touch_is_no_tap(void **state) {
    (void)state;
    use_fingers(390, 844);
    vec2 row = box_middle(row_of(game, "First flight"));
    touch(game, 1, true, row);
    app_handle(game, (app_event){APP_TOUCH_CANCELLED, .code = 1});
    touch(game, 1, false, row);
    assert_int_equal(screen_of(game)->id, SCREEN_TITLE);
}

static void a_message_goes_when_it_is_tapped_or_the_player_moves_on(void **state) {
    (void)state;
    use_fingers(844, 390);
    app_notify(game, "This link is damaged.");
    draw_at(game, 2 * 844, 2 * 390);
    ui_canvas layout = app_inspect(game).context.layout;
    for (int down = 1; down >= 0; down--)
        touch(game, 1, down, (vec2){layout.width / 2, layout.height - 12});
    assert_string_equal(notice_of(game), "");
    assert_int_equal(screen_of(game)->id, SCREEN_TITLE);
    app_notify(game, "This link is damaged.");
    tap_row("First flight");
    assert_string_equal(notice_of(game), "");
}

static void a_double_click_on_play_does_not_thrust(void **state) {
    (void)state;
    vec2 row = box_middle(row_of(game, "First flight"));
    click(game, row);
    app_advance(game, SECOND / 8);
    key(game, CONTROL_MOUSE + MOUSE_LEFT, true);
    assert_int_equal(intent_of(game).buttons, 0);
    key(game, CONTROL_MOUSE + MOUSE_LEFT, false);
    run_seconds(game, 0.5F);
    key(game, CONTROL_MOUSE + MOUSE_LEFT, true);
    assert_int_equal(intent_of(game).buttons, INTENT_THRUST);
}

static void steering_that_is_held_through_a_crash_costs_no_second_ship(void **state) {
    (void)state;
    go_to(game, "The original");
    touch(game, 1, true, (vec2){60, 200});
    touch(game, 1, true, (vec2){60, 150});
    key(game, KEY_LETTER('W'), true);
    run_seconds(game, 15);
    assert_int_equal(status_of(game).lives, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(help_only_reads),
        APP_TEST(rebinding_keeps_the_other_keys_says_what_it_takes_and_is_stored),
        APP_TEST(rebinding_is_cancelled_by_any_device_and_a_double_click_binds_nothing),
        APP_TEST(a_pad_of_unknown_layout_is_harmless_until_it_is_bound),
        APP_TEST(only_a_deliberate_choice_leaves_game_over),
        APP_TEST(rewind_works_at_game_over_and_the_score_stays),
        APP_TEST(a_replay_and_1987_each_keep_their_own_view),
        APP_TEST(a_fallen_score_gets_no_praise_and_pause_shows_it),
        APP_TEST(the_classic_view_has_the_stored_best_and_one_notice),
        APP_TEST(flight_waits_for_the_mouse_unless_a_pad_is_in_use),
        APP_TEST(prompts_have_the_letters_on_the_players_keys),
        APP_TEST(a_retropad_has_its_own_names),
        APP_TEST(a_phone_is_told_of_no_keys),
        APP_TEST(what_is_tapped_has_44_points_either_way_up),
        APP_TEST(a_cancelled_touch_is_no_tap),
        APP_TEST(a_message_goes_when_it_is_tapped_or_the_player_moves_on),
        APP_TEST(a_double_click_on_play_does_not_thrust),
        APP_TEST(steering_that_is_held_through_a_crash_costs_no_second_ship),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
