// Devices, menus and their layout.
#include <stdlib.h>
#include <string.h>

#include "rig.h"

static disk on;
static app *game;

static int set_up(void **state) {
    (void)state;
    on = (disk){0};
    game = rig_open(&on, 1);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    app_destroy(game);
    disk_free(&on);
    return 0;
}

static void an_idle_or_phantom_pad_never_steers(void **state) {
    (void)state;
    app_new_game(game);
    for (int axis = 0; axis < PAD_AXIS_COUNT; axis++) {
        app_handle(game,
                   (app_event){APP_PAD_AXIS, 1, axis, .x = axis < PAD_LEFT_TRIGGER ? -1.0F : 0.5F});
        app_handle(game, (app_event){APP_PAD_AXIS, 2, axis, .x = 0.1F});
        app_handle(game, (app_event){APP_PAD_AXIS, 2, axis, .x = 0.3F});
    }
    tap(game, CONTROL_PAD + PAD_GUIDE);
    app_handle(game, (app_event){APP_PAD_AXIS, 1, PAD_LEFT_X, .x = -0.98F});
    pad_axis_to(game, PAD_LEFT_X, 0.15F);
    intent wish = current_intent(game);
    assert_true(abs(wish.x) <= 1 && abs(wish.y) <= 1 && wish.buttons == 0);

    app_handle(game, (app_event){APP_PAD_REMOVED, .device = 1});
    assert_int_equal(game->live.screen, SCREEN_FLYING);
    pad_axis_to(game, PAD_LEFT_X, 0.6F);
    assert_in_range(current_intent(game).x, 250, 260);
}

static void losing_the_pad_or_the_focus_pauses_and_frees_the_mouse(void **state) {
    (void)state;
    static const app_event LOSSES[] = {{APP_PAD_REMOVED, .device = PAD}, {.kind = APP_FOCUS_LOST}};
    for (int i = 0; i < 2; i++) {
        app_new_game(game);
        key(game, CONTROL_PAD + PAD_WEST, true);
        assert_true(app_poll(game).capture_mouse);
        app_handle(game, LOSSES[i]);
        run_seconds(game, 1);
        assert_int_equal(game->game.line.tick, 0);
        assert_false(app_poll(game).capture_mouse);
        assert_int_equal(current_intent(game).buttons, 0);
    }
}

static void the_mouse_obeys_its_settings(void **state) {
    (void)state;
    app_override(game, "assist", "off");
    app_new_game(game);
    app_handle(game, (app_event){APP_MOUSE_MOTION, .x = 100, .y = -200});
    assert_true(current_intent(game).x == 31 && current_intent(game).y == 63);
    tap(game, KEY_LETTER('C'));
    app_override(game, "mouse_invert", "on");
    app_override(game, "mouse_sensitivity", "200");
    app_handle(game, (app_event){APP_MOUSE_MOTION, .x = 100, .y = -200});
    assert_true(current_intent(game).x == 63 && current_intent(game).y == -129);

    key(game, CONTROL_MOUSE + MOUSE_LEFT, true);
    key(game, CONTROL_MOUSE + MOUSE_RIGHT, true);
    assert_int_equal(current_intent(game).buttons, INTENT_THRUST | INTENT_FIRE);
    app_override(game, "mouse_buttons", "2");
    assert_int_equal(current_intent(game).buttons, INTENT_HOVER);
}

static void the_click_that_starts_a_game_does_not_thrust(void **state) {
    (void)state;
    move_to(game, "Play");
    key(game, KEY_SPACE, true);
    key(game, KEY_SPACE, true);
    assert_int_equal(game->live.screen, SCREEN_FLYING);
    assert_int_equal(current_intent(game).buttons, 0);
    key(game, KEY_SPACE, false);
    key(game, KEY_SPACE, true);
    assert_int_equal(current_intent(game).buttons, INTENT_THRUST);
}

static void a_rebound_key_works_shows_in_help_and_is_stored(void **state) {
    (void)state;
    choose(game, "Help");
    choose(game, "Thrust");
    tap(game, KEY_LETTER('F'));
    app_destroy(game);
    game = rig_open(&on, 2);
    choose(game, "Help");
    menu list;
    screen_menu(game, &list);
    assert_string_equal(list.items[ACTION_THRUST].value, "F, Left click, Pad A, Pad RT");
    assert_string_equal(list.items[ACTION_FIRE].value, "Space, Right click, Pad X, Pad RB");
    app_new_game(game);
    key(game, KEY_LETTER('F'), true);
    assert_int_equal(current_intent(game).buttons, INTENT_THRUST);
}

static void a_crash_rumbles_and_any_key_starts_again(void **state) {
    (void)state;
    choose(game, "1987");
    pad_axis_to(game, PAD_LEFT_X, 0);
    pad_axis_to(game, PAD_LEFT_X, 1);
    while (app_game(game)->phase == LANDER_PHASE_FLY)
        run_ticks(game, 1);
    assert_true(app_poll(game).rumble > 0.9F && app_poll(game).rumble_device == PAD);
    pad_axis_to(game, PAD_LEFT_X, 0);
    lose_all_lives(game);
    tap(game, KEY_LETTER('Q'));
    assert_true(app_game(game)->lives == 3 && current_view(game) == VIEW_CLASSIC);
    tap(game, KEY_LETTER('V'));
    lose_all_lives(game);
    click(game, (place){1, 1});
    assert_int_equal(game->live.screen, SCREEN_FLYING);
    assert_int_equal(current_assist(game), LANDER_ASSIST_OFF);
}

static place row_middle(const char *label) {
    move_to(game, label);
    menu list;
    box row = menu_prepare(game, &list).first_row;
    row.y += row.height * (float)(game->live.cursors[game->live.screen] - game->live.scroll);
    return box_middle(row);
}

static void a_resting_pointer_chooses_nothing(void **state) {
    (void)state;
    place at = row_middle("Settings");
    float unit = current_sheet(game).unit;
    move_to(game, "Play");
    run_seconds(game, 1);
    app_handle(game, (app_event){APP_POINTER, .x = at.x * unit, .y = at.y * unit});
    assert_string_equal(app_status(game), "Title: Play");
    app_handle(game, (app_event){APP_POINTER, .x = at.x * unit + 1, .y = at.y * unit});
    assert_string_equal(app_status(game), "Title: Settings");
}

static void menus_work_by_mouse_pad_and_finger(void **state) {
    (void)state;
    place at = row_middle("Settings");
    move_to(game, "Play");
    click(game, at);
    assert_string_equal(app_status(game), "Settings: Assist");
    tap(game, CONTROL_PAD + PAD_DOWN);
    pad_axis_to(game, PAD_LEFT_X, 1);
    run_seconds(game, 0.45F);
    pad_axis_to(game, PAD_LEFT_X, 0);
    assert_int_equal(game->chosen.value[SETTING_SPEED], 25);
    tap(game, CONTROL_PAD + PAD_EAST);

    at = row_middle("Play");
    float unit = current_sheet(game).unit;
    for (int down = 1; down >= 0; down--)
        app_handle(game, (app_event){APP_TOUCH, 0, 5, down, at.x * unit, at.y * unit});
    assert_int_equal(game->live.screen, SCREEN_FLYING);
    app_handle(game, (app_event){APP_TOUCH, 0, 6, true, 60, 150});
    app_handle(game, (app_event){APP_TOUCH, 0, 6, true, 60, 100});
    app_handle(game, (app_event){APP_TOUCH, 0, 7, true, 320 - 92 * unit, 200 - 40 * unit});
    assert_true(current_intent(game).y > 500 && current_intent(game).buttons == INTENT_FIRE);
    assert_false(app_poll(game).capture_mouse);
}

// The sanitizers watch the canvas, which has not a pixel to spare.
static void random_use_at_any_size_is_safe(void **state) {
    (void)state;
    static const int SIZES[][2] = {{320, 200},  {200, 320}, {321, 333},
                                   {1000, 200}, {211, 900}, {640, 361}};
    static const int KEYS[] = {KEY_DOWN,  KEY_DOWN,  KEY_UP,          KEY_ENTER,      KEY_ESCAPE,
                               KEY_RIGHT, KEY_SPACE, KEY_LETTER('T'), KEY_LETTER('R')};
    uint32_t seed = 1;
    unsigned visited = 0;
    for (int step = 0; step < 30000; step++) {
        if (step % 2000 == 1000 && game->game.is_recorded && game->game.record.text.size > 0)
            watch_own_game(game);
        app_event event = {
            next_random(&seed) % (APP_FOCUS_LOST + 1), (int)(next_random(&seed) % 12),
            (int)(next_random(&seed) % 20) - 2,        next_random(&seed) % 2,
            (float)(next_random(&seed) % 500) - 50,    (float)(next_random(&seed) % 500) - 50};
        if (step % 2 == 0)
            tap(game, KEYS[next_random(&seed) % 9]);
        else
            app_handle(game, event);
        app_advance(game, next_random(&seed) % (SECOND / 10));
        if (step % 150 == 0 || !(visited >> game->live.screen & 1)) {
            const int *size = SIZES[next_random(&seed) % 6];
            uint32_t *pixels = malloc((size_t)size[0] * (size_t)size[1] * sizeof *pixels);
            app_draw(game, (lander_canvas){pixels, size[0], size[1], size[0]});
            free(pixels);
        }
        visited |= 1U << game->live.screen;
    }
    assert_true(__builtin_popcount(visited) >= SCREEN_COUNT - 2);
    assert_int_equal(on.problems, 0);
}

static void the_input_gauge_leaves_the_classic_score_bar_clear(void **state) {
    (void)state;
    enum { MOST = 1280 * 720 };
    static const int SIZES[][2] = {{320, 200}, {640, 480}, {1280, 720}, {600, 600}, {390, 844}};
    static const char HOP[] = "lander-replay 1\n200 512 512 T\n";
    static uint32_t shown[MOST];
    static uint32_t bare[MOST];
    lander_error error;
    assert_true(app_override(game, "view", "classic"));
    assert_true(app_watch(game, "hop", HOP, sizeof HOP - 1, &error));
    run_seconds(game, 1);
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
        int width = SIZES[i][0];
        int height = SIZES[i][1];
        lander_moment moment = current_moment(game);
        app_draw(game, (lander_canvas){shown, width, height, width});
        static simulation sim;
        sim.original.game = *moment.game;
        sim.original.scene = world_on_show(game)->scene;
        picture_draw(game->painter, (lander_canvas){bare, width, height, width},
                     (picture_style){VIEW_CLASSIC, .shapes = lander_builtin_shapes()},
                     &(instant){&sim, moment.ship, .fraction = 0});
        int tall = height < width * 3 / 4 ? height : width * 3 / 4;
        int rows = (height - tall) / 2 + tall * LANDER_SCORE_BAR_HEIGHT / LANDER_CLASSIC_HEIGHT;
        assert_int_equal(memcmp(shown, bare, sizeof *bare * (size_t)(width * rows)), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(an_idle_or_phantom_pad_never_steers, set_up, tear_down),
        cmocka_unit_test_setup_teardown(losing_the_pad_or_the_focus_pauses_and_frees_the_mouse,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_mouse_obeys_its_settings, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_click_that_starts_a_game_does_not_thrust, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_rebound_key_works_shows_in_help_and_is_stored, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_crash_rumbles_and_any_key_starts_again, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_resting_pointer_chooses_nothing, set_up, tear_down),
        cmocka_unit_test_setup_teardown(menus_work_by_mouse_pad_and_finger, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_input_gauge_leaves_the_classic_score_bar_clear, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(random_use_at_any_size_is_safe, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
