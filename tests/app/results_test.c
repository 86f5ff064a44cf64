// What the results of a course teach.
#include "app/hud/chart.h"
#include "fixture.h"
#include "reading.h"

static void the_worst_leg_is_the_one_that_lost_most(void **state) {
    (void)state;
    rival ghost = {.path.size = 1, .result = {.step = 4, .splits = {100, 200, 300, 400}}};
    challenge_progress run = {.step = 3, .splits = {150, 220, 390}};
    leg_losses legs = rival_losses(&ghost, &run, &(flight_track){0});
    assert_int_equal(legs.count, 3);
    assert_int_equal(legs.worst, 2);
    assert_memory_equal(legs.losses, ((int32_t[]){50, -30, 70}), 3 * sizeof(int32_t));
    run = (challenge_progress){.step = 2, .splits = {90, 190}};
    assert_int_equal(rival_losses(&ghost, &run, &(flight_track){0}).worst, NO_LEG);
}

static void a_leg_bears_the_penalties_of_its_own_wrecks(void **state) {
    (void)state;
    static const track_point TICKS[] = {{.leg = 0},
                                        {.leg = 1},
                                        {.leg = 1, .penalty = 300},
                                        {.leg = 2, .penalty = 600},
                                        {.leg = 3, .penalty = 600}};
    rival ghost = {
        .path.size = 1, .result = {.step = 3, .splits = {100, 200, 300}}, .penalties = {0, 0, 300}};
    challenge_progress run = {.step = 3, .splits = {190, 330, 430}};
    flight_track track = {0};
    buffer_add(&track.entries, TICKS, sizeof TICKS);
    leg_losses legs = rival_losses(&ghost, &run, &track);
    assert_int_equal(legs.worst, 1);
    assert_memory_equal(legs.losses, ((int32_t[]){90, 640, -300}), 3 * sizeof(int32_t));
    buffer_free(&track.entries);
}

static void a_slow_run_is_told_its_worst_leg_and_its_gap_to_bronze(void **state) {
    (void)state;
    play_builtin(game, BUILTIN_LESSONS + 1);
    key(game, KEY_SPACE, true);
    run_seconds(game, 0.5F);
    key(game, KEY_SPACE, false);
    run_seconds(game,
                (float)challenge_threshold(status_of(game).course, MEDAL_BRONZE) / HUNDREDTHS - 20);
    fly_course_by_keys(game);
    assert_says(game, "No medal");
    assert_holds(item_of(game, "Try again")->value, "s to bronze");
    assert_says(game, "Worst leg");
    assert_says(game, "ghost, leg by leg");
    assert_silent_on(game, "Top speed");
    assert_lettering_fits(game, 375, 553);
}

static void the_map_holds_the_whole_of_a_long_leg(void **state) {
    (void)state;
    enum { SIDE = 300 };
    static uint32_t pixels[SIDE * SIDE];
    play_builtin(game, BUILTIN_LESSONS);
    game_view seen = app_inspect(game).hud;
    ui_canvas ui = ui_canvas_over((lander_canvas){pixels, SIDE, SIDE, SIDE}, 0, NULL);
    for (int tiles = 220; tiles < 500; tiles += 200) {
        flight_track track = {0};
        for (int i = 0; i <= tiles; i++)
            buffer_add(&track.entries, &(track_point){.z = (uint16_t)(i * 256)},
                       sizeof(track_point));
        route_draw(&ui, (box){0, 0, ui.width, ui.height}, &track, 0, &seen);
        buffer_free(&track.entries);
        assert_int_equal(pixels[SIDE / 5 * SIDE + SIDE / 2], INK_DANGER);
        for (int x = 0; x < SIDE; x++)
            assert_int_not_equal(pixels[5 * SIDE + x], INK_DANGER);
    }
}

static void confetti_is_painted_before_the_panel(void **state) {
    (void)state;
    play_builtin(game, BUILTIN_LESSONS);
    fly_course_by_keys(game);
    run_seconds(game, 0.5F);
    const overlay *shapes = screen_shapes(game, 1280, 720);
    size_t pieces = 0;
    while (overlay_shape(shapes, pieces)->colour != INK_PANEL)
        pieces++;
    assert_true(pieces > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(the_worst_leg_is_the_one_that_lost_most),
        APP_TEST(a_leg_bears_the_penalties_of_its_own_wrecks),
        APP_TEST(a_slow_run_is_told_its_worst_leg_and_its_gap_to_bronze),
        APP_TEST(the_map_holds_the_whole_of_a_long_leg),
        APP_TEST(confetti_is_painted_before_the_panel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
