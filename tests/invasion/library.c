// <lander/simulation.h>, as a program outside the project uses it.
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_flight_is_the_game_of_the_older_calls),
        cmocka_unit_test(a_challenge_shows_its_goal_and_is_won),
        cmocka_unit_test(invasion_shows_its_enemies_and_blight_and_can_be_copied),
        cmocka_unit_test(a_start_out_of_range_is_played_and_written_as_the_nearest),
    };
    return cmocka_run_group_tests(tests, allocate, release);
}
