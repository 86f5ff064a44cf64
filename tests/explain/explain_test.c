// What the observer reports is what is drawn, and the long divisions are the renderer's.
#include <stdio.h>
#include <string.h>

#include "common/files.h"
#include "common/game_files.h"
#include "explain/division.h"
#include "explain/draws.h"
#include "testing.h"

#define FLIGHTS SOURCE_DIR "/tests/data/flights"

static draw_list list;
static simulation now;

static void observe_frame(void) {
    assert_true(draw_list_of_frame(&list, &now.original.game, &now.original.scene,
                                   lander_builtin_shapes()));
}

static void assert_spans_give_picture(void) {
    static lander_classic_frame real;
    static play_row painted[PLAY_HEIGHT];
    memset(painted, 0, sizeof painted);
    for (size_t i = 0; i < draw_count(&list); i++) {
        const draw *one = draw_at(&list, i);
        for (int32_t j = 0; j < one->row_count; j++) {
            const draw_row *span = draw_row_at(&list, one, j);
            if (span->left < span->right)
                memset(&painted[span->row][span->left], one->colour, span->right - span->left);
        }
    }
    lander_classic_draw(&real, &now.original.game, &now.original.scene, lander_builtin_shapes());
    assert_int_equal(memcmp(painted, real.pixels[LANDER_SCORE_BAR_HEIGHT], sizeof painted), 0);
}

// Each corner's place from the eye must be one that lands there.
static void assert_corners_follow_from_places(void) {
    for (size_t i = 0; i < draw_count(&list); i++) {
        const draw *one = draw_at(&list, i);
        int count = one->kind == DRAW_TRIANGLE ? 3 : one->kind == DRAW_DOT;
        for (int corner = 0; corner < count; corner++) {
            screen_point point;
            if (!project_vertex(one->views[corner], &point) || point.x != one->corners[corner].x ||
                point.y != one->corners[corner].y)
                fail_msg("draw %zu", i + 1);
        }
    }
}

static void check_flight(void *flights, const char *name) {
    char path[1024];
    game_replay replay = {0};
    snprintf(path, sizeof path, FLIGHTS "/%s", name);
    if (strcmp(path_extension(name), ".replay") != 0)
        return;
    assert_true(replay_file_load(path, &replay, &(lander_error){0}));
    simulation_start(&now, replay.setup);
    for (uint32_t tick = 0; tick < replay.ticks; tick++) {
        simulation_tick(&now, replay_input(&replay, tick));
        observe_frame();
        assert_spans_give_picture();
        assert_corners_follow_from_places();
    }
    replay_free(&replay);
    ++*(int *)flights;
}

static void the_spans_give_every_picture_of_the_reference_flights(void **state) {
    (void)state;
    int flights = 0;
    folder_list(FLIGHTS, check_flight, &flights);
    assert_int_equal(flights, 16);
    draw_list_free(&list);
}

static int32_t random_size(uint32_t *seed, int32_t limit) {
    uint32_t word = next_random(seed) << 8 ^ next_random(seed);
    return (int32_t)(word % (uint32_t)limit) >> next_random(seed) % 4 * 5;
}

static int32_t either_way(uint32_t *seed, int32_t size) {
    return next_random(seed) % 2 ? size : -size;
}

static void a_projection_by_hand_agrees(void **state) {
    (void)state;
    uint32_t seed = 1;
    for (int i = 0; i < 200000; i++) {
        vec3 view = {.z = 1 + random_size(&seed, INT32_MAX)};
        view.x = either_way(&seed, i % 100 ? random_size(&seed, view.z) : view.z - 1);
        view.y = either_way(&seed, random_size(&seed, view.z));
        screen_point wanted = project_ahead(view);
        screen_point found = project_by_hand(view).point;
        assert_true(found.x == wanted.x && found.y == wanted.y);
    }
    assert_int_equal(project_by_hand((vec3){4 * TILE, TILE, 15 * TILE}).across.quotient, 0x111);
}

static void assert_slope_agrees(int32_t run, int32_t rise) {
    assert_true(draw_list_of_triangle(&list, (screen_point){0, 0}, (screen_point){0, 0},
                                      (screen_point){run, -rise}));
    slope_working work = slope_by_hand(run, rise);
    assert_int_equal(work.slope, draw_at(&list, 0)->edges[0].slope);
    assert_int_equal(work.is_from_table, run > -64 && run < 64 && rise < 64);
}

static void a_slope_by_hand_agrees(void **state) {
    (void)state;
    uint32_t seed = 1;
    for (int32_t run = -130; run <= 130; run++)
        for (int32_t rise = 1; rise <= 130; rise++)
            assert_slope_agrees(run, rise);
    for (int i = 0; i < 20000; i++)
        assert_slope_agrees(either_way(&seed, random_size(&seed, 1 << 15)),
                            1 + random_size(&seed, (1 << 15) - 1));
    assert_int_equal(slope_by_hand(90, 29).slope, 203387);
    draw_list_free(&list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_spans_give_every_picture_of_the_reference_flights),
        cmocka_unit_test(a_projection_by_hand_agrees),
        cmocka_unit_test(a_slope_by_hand_agrees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
