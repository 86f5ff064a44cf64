// Devices, menus and their layout.
#include <stdlib.h>
#include <string.h>

#include "fixture.h"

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
    intent wish = intent_of(game);
    assert_true(abs(wish.x) <= 1 && abs(wish.y) <= 1 && wish.buttons == 0);

    app_handle(game, (app_event){APP_PAD_REMOVED, .device = 1});
    assert_int_equal(screen_of(game)->id, SCREEN_FLYING);
    pad_axis_to(game, PAD_LEFT_X, 0.6F);
    assert_in_range(intent_of(game).x, 250, 260);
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
        assert_int_equal(session_of(game)->timeline.tick, 0);
        assert_false(app_poll(game).capture_mouse);
        assert_int_equal(intent_of(game).buttons, 0);
    }
}

static void the_mouse_obeys_its_settings(void **state) {
    (void)state;
    app_override(game, "assist", "off");
    app_new_game(game);
    app_handle(game, (app_event){APP_MOUSE_MOTION, .x = 100, .y = -200});
    assert_true(intent_of(game).x == 31 && intent_of(game).y == 63);
    tap(game, KEY_LETTER('C'));
    app_override(game, "mouse_invert", "on");
    app_override(game, "mouse_sensitivity", "200");
    app_handle(game, (app_event){APP_MOUSE_MOTION, .x = 100, .y = -200});
    assert_true(intent_of(game).x == 63 && intent_of(game).y == -129);

    key(game, CONTROL_MOUSE + MOUSE_LEFT, true);
    key(game, CONTROL_MOUSE + MOUSE_RIGHT, true);
    assert_int_equal(intent_of(game).buttons, INTENT_THRUST | INTENT_FIRE);
    app_override(game, "mouse_buttons", "2");
    assert_int_equal(intent_of(game).buttons, INTENT_HOVER);
}

static void the_click_that_starts_a_game_does_not_thrust(void **state) {
    (void)state;
    move_to(game, "First flight");
    key(game, KEY_SPACE, true);
    key(game, KEY_SPACE, true);
    assert_int_equal(screen_of(game)->id, SCREEN_FLYING);
    assert_int_equal(intent_of(game).buttons, 0);
    key(game, KEY_SPACE, false);
    key(game, KEY_SPACE, true);
    assert_int_equal(intent_of(game).buttons, INTENT_THRUST);
}

static void a_crash_rumbles_and_1987_is_played_again(void **state) {
    (void)state;
    go_to(game, "The original");
    pad_axis_to(game, PAD_LEFT_X, 0);
    pad_axis_to(game, PAD_LEFT_X, 1);
    while (status_of(game).phase == LANDER_PHASE_FLY)
        run_ticks(game, 1);
    assert_true(app_poll(game).rumbles[0].strength > 0.9F &&
                app_poll(game).rumbles[0].device == PAD);
    pad_axis_to(game, PAD_LEFT_X, 0);
    tap(game, KEY_LETTER('V'));
    lose_all_lives(game);
    tap(game, KEY_ENTER);
    assert_true(status_of(game).lives == 3 && view_of(game) == VIEW_CLASSIC);
}

static vec2 row_middle(const char *label) {
    return box_middle(row_of(game, label));
}

static void a_resting_pointer_chooses_nothing(void **state) {
    (void)state;
    vec2 at = row_middle("Settings");
    float unit = app_inspect(game).context.layout.unit;
    move_to(game, "Invasion");
    run_seconds(game, 1);
    app_handle(game, (app_event){APP_POINTER, .x = at.x * unit, .y = at.y * unit});
    assert_string_equal(app_status(game), "Title: Invasion");
    app_handle(game, (app_event){APP_POINTER, .x = at.x * unit + 1, .y = at.y * unit});
    assert_string_equal(app_status(game), "Title: Settings");
}

static void menus_work_by_mouse_pad_and_finger(void **state) {
    (void)state;
    vec2 at = row_middle("Settings");
    move_to(game, "Invasion");
    click(game, at);
    assert_string_equal(app_status(game), "Settings: Volume");
    move_to(game, "Game speed");
    tap(game, CONTROL_PAD + PAD_DOWN);
    tap(game, CONTROL_PAD + PAD_UP);
    pad_axis_to(game, PAD_LEFT_X, 1);
    run_seconds(game, 0.45F);
    pad_axis_to(game, PAD_LEFT_X, 0);
    assert_int_equal(settings_of(game)->value[SETTING_SPEED], 25);
    tap(game, CONTROL_PAD + PAD_EAST);

    choose(game, "The 1987 ship");
    touch(game, 5, false, at);
    at = row_middle("Free flight");
    for (int down = 1; down >= 0; down--)
        touch(game, 5, down, at);
    assert_int_equal(screen_of(game)->id, SCREEN_FLYING);
    run_seconds(game, 0.5F);
    touch(game, 6, true, (vec2){75, 190});
    touch(game, 6, true, (vec2){75, 130});
    touch(game, 7, true, button_of(game, ACTION_FIRE));
    assert_true(intent_of(game).y > 500 && intent_of(game).buttons == INTENT_FIRE);
    assert_false(app_poll(game).capture_mouse);
}

// Chance alone would spend its time on the title's first row.
static void open_a_list_by_chance(uint32_t *seed) {
    const menu *list = menu_of(game);
    int first = (int)(next_random(seed) % MENU_WINDOW);
    for (int i = 0; i < list->count; i++) {
        const menu_item *item = menu_item_of(list, (first + i) % list->count);
        if (item->forward.kind == DO_OPEN || item->forward.kind == DO_SELECT_GAME) {
            row_of(game, item->label);
            tap(game, KEY_ENTER);
            return;
        }
    }
}

static void random_use_at_any_size_is_safe(void **state) {
    (void)state;
    static const int SIZES[][2] = {{320, 200},  {200, 320}, {321, 333},
                                   {1000, 200}, {211, 900}, {640, 361}};
    static const int KEYS[] = {KEY_DOWN,  KEY_DOWN,  KEY_UP,          KEY_ENTER,      KEY_ESCAPE,
                               KEY_RIGHT, KEY_SPACE, KEY_LETTER('T'), KEY_LETTER('R')};
    uint32_t seed = 1;
    uint64_t visited = 0;
    app_override(game, "ghost", "off"); // flying one would take most of the test's time
    for (int step = 0; step < 12000; step++) {
        while (step % 40 == 0 && step % 1000 < 800 && step % 1000 > 200 && app_can_go_back(game))
            app_handle(game, (app_event){APP_BACK, .down = true});
        if (step % 2000 == 0)
            app_watch(game, "hop", "lander-replay 1\n99 512 512 T\n", 29, &(lander_error){0});
        if (step % 2000 == 900)
            play_builtin(game, (int)(next_random(&seed) % BUILTIN_COUNT));
        app_event event = {
            next_random(&seed) % (APP_BACK + 1),    (int)(next_random(&seed) % 12),
            (int)(next_random(&seed) % 20) - 2,     next_random(&seed) % 2,
            (float)(next_random(&seed) % 500) - 50, (float)(next_random(&seed) % 500) - 50};
        if (step % 40 < 3 && screen_type_of(screen_of(game)->id)->build)
            open_a_list_by_chance(&seed);
        else if (step % 2 == 0)
            tap(game, KEYS[next_random(&seed) % 9]);
        else
            app_handle(game, event);
        app_advance(game, next_random(&seed) % (SECOND / 10));
        if (step % 150 == 0 || !(visited >> screen_of(game)->id & 1)) {
            const int *size = SIZES[next_random(&seed) % 6];
            draw_at(game, size[0], size[1]);
        }
        visited |= UINT64_C(1) << screen_of(game)->id;
    }
    assert_in_range(__builtin_popcountll(visited), SCREEN_COUNT * 3 / 5, SCREEN_COUNT);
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
        game_view hud = app_inspect(game).hud;
        app_draw(game, (lander_canvas){shown, width, height, width});
        picture_painter *painter = picture_create((lander_threads){0});
        picture_draw(painter, (lander_canvas){bare, width, height, width}, hud.style, &hud.shown);
        picture_destroy(painter);
        int tall = height < width * 3 / 4 ? height : width * 3 / 4;
        int rows = (height - tall) / 2 + tall * LANDER_SCORE_BAR_HEIGHT / LANDER_CLASSIC_HEIGHT;
        assert_int_equal(memcmp(shown, bare, sizeof *bare * (size_t)(width * rows)), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(an_idle_or_phantom_pad_never_steers),
        APP_TEST(losing_the_pad_or_the_focus_pauses_and_frees_the_mouse),
        APP_TEST(the_mouse_obeys_its_settings),
        APP_TEST(the_click_that_starts_a_game_does_not_thrust),
        APP_TEST(a_crash_rumbles_and_1987_is_played_again),
        APP_TEST(a_resting_pointer_chooses_nothing),
        APP_TEST(menus_work_by_mouse_pad_and_finger),
        APP_TEST(the_input_gauge_leaves_the_classic_score_bar_clear),
        APP_TEST(random_use_at_any_size_is_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
