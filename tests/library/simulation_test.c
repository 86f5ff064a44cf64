// <lander/simulation.h>, as a program outside the project uses it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lander/lander.h>

#include "testing.h"

static const lander_input CLIMB = {520, 512, LANDER_THRUST};

static int allocate(void **state) {
    *state = malloc(2 * lander_simulation_size());
    return *state == NULL;
}

static int release(void **state) {
    free(*state);
    return 0;
}

static void free_flight_is_the_game_of_the_older_calls(void **state) {
    static lander_game game;
    static lander_scene scene;
    lander_simulation *sim = lander_simulation_start_flight(*state, lander_original_start());
    lander_game_start(&game, &scene, lander_original_start());
    while (lander_simulation_status(sim).outcome == LANDER_UNFINISHED) {
        lander_simulation_tick(sim, (lander_input){900, 512, LANDER_THRUST});
        lander_game_tick(&game, &scene, (lander_input){900, 512, LANDER_THRUST});
    }
    assert_int_equal(lander_simulation_status(sim).outcome, LANDER_LOST);
    assert_int_equal(lander_simulation_checksum(sim), lander_game_checksum(&game));
    lander_ground ground = lander_simulation_ground(sim, 7 * LANDER_TILE, LANDER_TILE);
    assert_int_equal(ground.altitude, lander_altitude(7 * LANDER_TILE, LANDER_TILE));
    assert_int_equal(ground.scenery, LANDER_SHAPE_ROCKET);
}

static void a_challenge_shows_its_goal_and_is_won(void **state) {
    const char *text = "lander-challenge 1\ngate 4 4 6\n";
    lander_error error;
    assert_null(lander_simulation_start_challenge(*state, text, strlen(text) - 3, &error));
    assert_int_equal(error.line, 2);
    lander_simulation *sim = lander_simulation_start_challenge(*state, text, strlen(text), &error);
    lander_thing goal;
    assert_int_equal(lander_simulation_things(sim, &goal, 1), 1);
    assert_int_equal(goal.kind, LANDER_THING_GOAL);
    assert_int_equal(goal.position.x, 4 * LANDER_TILE);
    for (int tick = 0; tick < 20; tick++)
        lander_simulation_tick(sim, CLIMB);
    assert_int_equal(lander_simulation_status(sim).outcome, LANDER_WON);
    assert_int_equal(lander_simulation_things(sim, NULL, 0), 0);
}

static void invasion_shows_its_enemies_and_blight_and_can_be_copied(void **state) {
    lander_simulation *sim = lander_simulation_start_invasion(*state, (lander_invasion){0});
    for (int tick = 0; tick < 100; tick++)
        lander_simulation_tick(sim, (lander_input){512, 532, 0});
    lander_thing sower;
    assert_int_equal(lander_simulation_things(sim, NULL, 0), 1);
    lander_simulation_things(sim, &sower, 1);
    assert_int_equal(sower.kind, LANDER_THING_SOWER);
    assert_true(sower.is_locked && !sower.is_in_reach);
    assert_int_equal(sower.hull, 32);
    assert_true(lander_simulation_ground(sim, sower.position.x, sower.position.z).is_blighted);
    assert_false(lander_simulation_ground(sim, INT32_MIN, 0).is_blighted);
    lander_status status = lander_simulation_status(sim);
    assert_true(status.is_parked && status.wave == 1 && status.shield == 3 && status.peril > 0);

    lander_simulation *copy =
        memcpy((char *)*state + lander_simulation_size(), sim, lander_simulation_size());
    lander_simulation_tick(copy, CLIMB);
    assert_int_not_equal(lander_simulation_checksum(copy), lander_simulation_checksum(sim));
    lander_simulation_tick(sim, CLIMB);
    assert_int_equal(lander_simulation_checksum(copy), lander_simulation_checksum(sim));
}

static void a_start_out_of_range_is_played_and_written_as_the_nearest(void **state) {
    const lander_invasion start = {{1, 2}, LANDER_HARD, .islands_skipped = 99};
    lander_status status =
        lander_simulation_status(lander_simulation_start_invasion(*state, start));
    assert_int_equal(status.wave, 10);
    char line[LANDER_LINE_SIZE];
    lander_invasion_write_info(line, start);
    assert_non_null(strstr(line, "\ndifficulty hard\nisland 4\n"));
    lander_invasion_write_input(line, (lander_input){1, 2, LANDER_MISSILE | LANDER_BLAST}, 3);
    assert_string_equal(line, "3 1 2 MB\n");
}

static lander_simulation *start_text(void *memory, const char *text) {
    lander_error error;
    lander_simulation *sim = lander_simulation_start_challenge(memory, text, strlen(text), &error);
    if (!sim)
        fail_msg("line %u: %s", (unsigned)error.line, error.message);
    return sim;
}

static void unknown_rules_are_refused_and_zero_is_the_first(void **state) {
    uint32_t first = lander_simulation_checksum(
        lander_simulation_start_invasion(*state, (lander_invasion){.rules = 1}));
    assert_int_equal(
        lander_simulation_checksum(lander_simulation_start_invasion(*state, (lander_invasion){0})),
        first);
    assert_null(lander_simulation_start_invasion(*state, (lander_invasion){.rules = 99}));
}

static void each_kind_of_goal_is_told_apart(void **state) {
    static const struct {
        const char *line;
        lander_goal goal;
        int32_t amount_left;
    } CASES[] = {
        {"gate 4 4 6", LANDER_GOAL_GATE, 0},     {"hold 4 4 6 1.5", LANDER_GOAL_HOLD, 150},
        {"stop 4 4 6", LANDER_GOAL_STOP, 0},     {"land", LANDER_GOAL_LAND, 0},
        {"target 7 1", LANDER_GOAL_TARGET, 0},   {"destroy 3", LANDER_GOAL_DESTROY, 3},
        {"points 640", LANDER_GOAL_POINTS, 640}, {"survive 9", LANDER_GOAL_SURVIVE, 900},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char text[100];
        snprintf(text, sizeof text, "lander-challenge 1\nscore 0\n%s\n", CASES[i].line);
        lander_progress progress = lander_simulation_status(start_text(*state, text)).challenge;
        assert_int_equal(progress.goal, CASES[i].goal);
        assert_int_equal(progress.amount_left, CASES[i].amount_left);
    }
}

static void the_ceiling_the_time_and_the_medal_are_told(void **state) {
    lander_simulation *sim = start_text(
        *state, "lander-challenge 1\nlimit 10\nceiling 30\nsurvive 1\nmedals 9 2 0.5 0.2\n");
    for (int tick = 0; tick < 3; tick++)
        lander_simulation_tick(sim, CLIMB);
    lander_progress progress = lander_simulation_status(sim).challenge;
    assert_true(progress.step == 0 && progress.step_count == 1 &&
                progress.ceiling == 30 * LANDER_TILE);
    assert_true(progress.time == 20 && progress.time_left == 980 && progress.amount_left == 80);
    assert_int_equal(progress.medal, LANDER_NO_MEDAL);
    for (int tick = 3; tick < LANDER_TICKS_PER_SECOND; tick++)
        lander_simulation_tick(sim, CLIMB);
    progress = lander_simulation_status(sim).challenge;
    assert_true(progress.step == 1 && progress.goal == LANDER_GOAL_NONE);
    assert_int_equal(progress.medal, LANDER_SILVER);
}

// The reader is moved half-way, as a plain struct may be.
static void expect_head_to_read_back(lander_simulation *sim, int version) {
    static char head[LANDER_HEAD_SIZE];
    static lander_replay_reader reader, moved;
    void *other = (char *)sim + lander_simulation_size();
    lander_error error;
    uint32_t checksum = lander_simulation_checksum(sim);
    lander_simulation_tick(sim, CLIMB);
    size_t size = lander_simulation_write_head(head, sim);
    assert_true(size == strlen(head) && size + 1 < sizeof head);
    lander_replay_begin(&reader, (lander_replay_sink){0});
    assert_true(lander_replay_feed(&reader, head, size / 2, &error));
    assert_null(lander_simulation_start_replay(other, &reader));
    moved = reader;
    memset(&reader, 0xA5, sizeof reader);
    assert_true(lander_replay_feed(&moved, head + size / 2, size - size / 2, &error) &&
                lander_replay_end(&moved, &error));
    assert_int_equal(moved.version, version);
    assert_int_equal(lander_simulation_checksum(lander_simulation_start_replay(other, &moved)),
                     checksum);
}

static void the_head_of_any_game_reads_back_as_that_game(void **state) {
    expect_head_to_read_back(lander_simulation_start_flight(*state, (lander_start){{3, 4}, -7}), 1);
    expect_head_to_read_back(
        lander_simulation_start_invasion(*state, (lander_invasion){{3, 4}, LANDER_EASY, 2, 0, 0}),
        2);
    expect_head_to_read_back(
        lander_simulation_start_invasion(*state, (lander_invasion){{3, 4}, LANDER_HARD, 1, 2, 2}),
        3);
    size_t count = 0;
    for (lander_challenge course; (course = lander_builtin_challenge(count)).name; count++) {
        assert_int_equal(course.size, strlen(course.text));
        expect_head_to_read_back(start_text(*state, course.text),
                                 strstr(course.text, "ship modern") ? 3 : 2);
    }
    assert_int_equal(count, 59);
}

static void the_head_of_the_largest_challenge_fits(void **state) {
    static char text[2 * LANDER_HEAD_SIZE];
    int size =
        snprintf(text, sizeof text,
                 "lander-challenge 1\nname %060d\nabout %0240d\nassist steady\nscore -2000000000\n"
                 "medals 9999999.99 9999999.98 9999999.97 9999999.96\n",
                 0, 0);
    for (int i = 0; i < 256; i++)
        size +=
            snprintf(text + size, sizeof text - (size_t)size,
                     "ceiling 99.99%d\nprompt %0*d\nhold -127.999 -127.999 99.999 3599.99 99.999\n",
                     1 + i % 2, i > 0 ? 15 : 14, 0);
    expect_head_to_read_back(start_text(*state, text), 2);
}

enum { WIDTH = 400, HEIGHT = 240 };

static uint32_t picture_of(const lander_simulation *sim, const lander_horizon_options *options) {
    static uint32_t pixels[WIDTH * HEIGHT];
    void *memory = malloc(lander_horizon_size(1));
    lander_horizon *horizon = lander_horizon_init(memory, 1);
    assert_false(
        lander_simulation_draw(horizon, (lander_canvas){pixels, WIDTH, HEIGHT, 1}, sim, options));
    assert_true(lander_simulation_draw(horizon, (lander_canvas){pixels, WIDTH, HEIGHT, WIDTH}, sim,
                                       options));
    free(memory);
    uint32_t hash = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        hash = hash * 31 + pixels[i];
    return hash;
}

static void any_game_is_drawn_in_any_view_and_between_ticks(void **state) {
    lander_horizon_options north = {.view = LANDER_VIEW_NORTH};
    lander_horizon_options classic = {.view = LANDER_VIEW_CLASSIC};
    lander_simulation *sim = lander_simulation_start_flight(*state, lander_original_start());
    uint32_t bare = picture_of(sim, NULL);
    assert_int_equal(picture_of(sim, &(lander_horizon_options){0}), bare);
    assert_int_not_equal(picture_of(sim, &north), bare);
    assert_int_not_equal(picture_of(sim, &north), picture_of(sim, &classic));
    assert_int_not_equal(picture_of(start_text(*state, "lander-challenge 1\ngate 4 7 2\n"), NULL),
                         bare);

    sim = lander_simulation_start_invasion(*state, (lander_invasion){0});
    assert_int_equal(picture_of(sim, &north), picture_of(sim, &classic));
    lander_simulation *next =
        memcpy((char *)*state + lander_simulation_size(), sim, lander_simulation_size());
    lander_simulation_tick(next, CLIMB);
    assert_int_equal(picture_of(sim, &(lander_horizon_options){.next = next}),
                     picture_of(sim, NULL));
    assert_int_not_equal(picture_of(sim, &(lander_horizon_options){.next = next, .fraction = 0.5F}),
                         picture_of(sim, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_flight_is_the_game_of_the_older_calls),
        cmocka_unit_test(a_challenge_shows_its_goal_and_is_won),
        cmocka_unit_test(invasion_shows_its_enemies_and_blight_and_can_be_copied),
        cmocka_unit_test(a_start_out_of_range_is_played_and_written_as_the_nearest),
        cmocka_unit_test(unknown_rules_are_refused_and_zero_is_the_first),
        cmocka_unit_test(each_kind_of_goal_is_told_apart),
        cmocka_unit_test(the_ceiling_the_time_and_the_medal_are_told),
        cmocka_unit_test(the_head_of_any_game_reads_back_as_that_game),
        cmocka_unit_test(the_head_of_the_largest_challenge_fits),
        cmocka_unit_test(any_game_is_drawn_in_any_view_and_between_ticks),
    };
    return cmocka_run_group_tests(tests, allocate, release);
}
