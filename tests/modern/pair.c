// Courses for two: races, shared loads, and ships that meet.
#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "formats/bell.h"
#include "formats/builtin_challenges.h"
#include "pilot/modern/helm.h"
#include "pilot/modern/pilot.h"

static challenge course;
static simulation sim;
static modern_game *const game = &sim.modern;

static void start(void) {
    game_setup setup = setup_challenge(&course);
    setup.seats = 2;
    simulation_start(&sim, setup);
}

static void start_with(const char *lines) {
    char text[1024];
    snprintf(text, sizeof text, "lander-challenge 2\nship modern\nworld sea\n%s", lines);
    assert_true(challenge_read(&course, text, strlen(text), &(lander_error){0}));
    start();
}

static void assert_can_be_saved(void) {
    static uint8_t bytes[2][SIMULATION_BYTES];
    static simulation copy;
    simulation_write(bytes[0], &sim);
    assert_true(simulation_read(&copy, bytes[0]));
    for (int i = 0; i < 20; i++) {
        const lander_input inputs[] = {{600, 1023, LANDER_HOVER}, {400, 900, 0}};
        simulation_tick_seats(&sim, inputs);
        simulation_tick_seats(&copy, inputs);
    }
    assert_int_equal(simulation_checksum(&sim), simulation_checksum(&copy));
    simulation_write(bytes[1], &copy);
    simulation_write(bytes[0], &sim);
    assert_memory_equal(bytes[0], bytes[1], SIMULATION_BYTES);
}

// The other sits still.
static void let_one_fly(int32_t seat) {
    modern_pilot pilot = {.style = style_of_effort(0.55F)};
    while (simulation_status_of(&sim).outcome == LANDER_UNFINISHED) {
        lander_input inputs[] = {HANDS_OFF, HANDS_OFF};
        if (seat)
            simulation_turn_seats(&sim);
        simulation_status status = simulation_status_of(&sim);
        if (sim.progress.outcome == OUTCOME_UNFINISHED)
            inputs[seat] = modern_pilot_fly(&pilot, &status);
        if (seat)
            simulation_turn_seats(&sim);
        simulation_tick_seats(&sim, inputs);
    }
}

static void either_can_finish_any_course_while_the_other_sits_still(void **state) {
    (void)state;
    for (int i = BUILTIN_LESSONS; i < BUILTIN_1987; i++) {
        builtin_load(&BUILTINS[i], &course);
        start();
        let_one_fly(i % 2);
        if (simulation_status_of(&sim).outcome != LANDER_WON)
            fail_msg("%s stops at step %d", course.name, (int)sim.progress.step);
        assert_int_equal(game->is_race, !course_has_loads(&course));
        assert_int_equal(run_beats(&game->friends_progress, &sim.progress), game->is_race && i % 2);
        assert_can_be_saved();
    }
}

static void in_a_race_each_must_pass_every_gate(void **state) {
    (void)state;
    start_with("gate 2.5 20 3 1.2\ngate 5.5 60 3 1.5\n");
    for (int tick = 0; tick < COUNTDOWN_TICKS + 120; tick++)
        simulation_tick_seats(&sim, (lander_input[]){{512, 1023, 0}, {512, 1023, 0}});
    assert_int_equal(sim.progress.step, 1);
    assert_int_equal(game->friends_progress.step, 0);
    assert_true(game->friend.has_missed);
}

static const lander_input AHEAD = {512, 1023, 0};

static void nobody_leaves_before_the_countdown_ends(void **state) {
    (void)state;
    start_with("gate 4 40 3 5\n");
    for (int tick = 0; tick < COUNTDOWN_TICKS; tick++)
        simulation_tick_seats(&sim, (lander_input[]){AHEAD, {512, 1023, LANDER_THRUST}});
    assert_true(game->own.ship.is_parked && game->friend.ship.is_parked);
    assert_int_equal(sim.progress.ticks, 0);
    simulation_tick_seats(&sim, (lander_input[]){HANDS_OFF, HANDS_OFF});
    assert_int_equal(sim.progress.ticks, 1);
}

static void the_second_ship_has_a_grace_in_which_to_finish(void **state) {
    (void)state;
    for (int round = 0; round < 4; round++) {
        int loser = round % 2;
        uint32_t delay = round < 2 ? 2 * TICKS_A_SECOND : 2 * GRACE_TICKS;
        start_with("gate 4 40 3 5\n");
        const challenge_progress *runs[] = {&sim.progress, &game->friends_progress};
        while (simulation_status_of(&sim).outcome == LANDER_UNFINISHED) {
            lander_input inputs[] = {AHEAD, AHEAD};
            inputs[loser] = game->clock < COUNTDOWN_TICKS + delay ? HANDS_OFF : AHEAD;
            simulation_tick_seats(&sim, inputs);
        }
        assert_ptr_equal(simulation_status_of(&sim).progress, runs[!loser]);
        assert_int_equal(runs[loser]->step, round < 2);
        assert_int_equal(runs[loser]->ticks - runs[!loser]->ticks,
                         min32((int32_t)delay, GRACE_TICKS));
        assert_can_be_saved();
    }
}

static void a_ship_that_is_struck_takes_the_others_speed(void **state) {
    (void)state;
    start_with("survive 60\n");
    game->clock = COUNTDOWN_TICKS;
    game->own.ship = modern_ship_at((vec3){40 * TILE, 0, 0}, 0, false);
    game->friend.ship = modern_ship_at((vec3){44 * TILE, 0, 0}, 0, false);
    game->own.ship.body.velocity.x = SPEED(13);
    for (int tick = 0; tick < 30; tick++) {
        simulation_tick_seats(&sim, (lander_input[]){HANDS_OFF, HANDS_OFF});
        assert_true(game->friend.ship.body.position.x - game->own.ship.body.position.x > TILE);
    }
    assert_true(game->friend.ship.body.position.x > 47 * TILE);
    assert_int_equal(game->own.phase + game->friend.phase, 2 * LANDER_PHASE_FLY);
}

// At a walk, to its own side of the goal.
static lander_input keep_station(const modern_seat *seat, fixed aside) {
    const challenge_step *step = challenge_next_step(&course, &sim.progress);
    const modern_ship *ship = &seat->ship;
    vec3 goal = modern_goal(game, step);
    flat way = flat_between(ship->body.position, vec_add(goal, (vec3){aside, 0, 0}));
    float distance = flat_length(way);
    fixed wanted = goal.y - (step->kind == STEP_SET    ? 6 * TILE
                             : step->kind == STEP_GATE ? 0
                                                       : 2 * TILE);
    bool sets = step->kind == STEP_SET && distance < 2.5F;
    float turn = distance < 0.7F ? 0 : clamp(-3 * helm_error(ship, way), -1, 1);
    float lean = ship->is_parked
                     ? 1
                     : helm_lean(ship, lesser(distance, lesser(helm_speed(ship, way), 7)), false);
    return (lander_input){(uint16_t)(512 + 511 * turn), (uint16_t)(512 + 511 * lean),
                          sets                                    ? LANDER_HOVER
                          : ship->body.position.y > wanted + TILE ? LANDER_THRUST
                                                                  : 0};
}

static void the_bell_takes_two_lines(void **state) {
    (void)state;
    for (int both = 0; both <= 1; both++) {
        bell_load(&course);
        start();
        while (sim.progress.outcome == OUTCOME_UNFINISHED && game->clock < 900)
            simulation_tick_seats(
                &sim,
                (lander_input[]){keep_station(&game->own, -3 * TILE / 2),
                                 both ? keep_station(&game->friend, 3 * TILE / 2) : HANDS_OFF});
        assert_int_equal(sim.progress.step, both ? course.step_count : 0);
        assert_true(both || (modern_has_line(game, &game->own) && game->load.state == LOAD_WAITS));
    }
}

static void the_bell_falls_when_either_lets_go(void **state) {
    (void)state;
    bell_load(&course);
    start();
    while (sim.progress.step < 2)
        simulation_tick_seats(&sim, (lander_input[]){keep_station(&game->own, -3 * TILE / 2),
                                                     keep_station(&game->friend, 3 * TILE / 2)});
    simulation_tick_seats(&sim, (lander_input[]){HANDS_OFF, {512, 512, LANDER_WINCH}});
    assert_int_equal(game->load.state, LOAD_IS_LOOSE);
    assert_false(modern_has_line(game, &game->own));
    assert_can_be_saved();
}

static void a_line_strains_and_then_parts_if_one_idles_or_climbs_away(void **state) {
    (void)state;
    for (int climbs = 0; climbs <= 1; climbs++) {
        bell_load(&course);
        start();
        while (sim.progress.step < 1)
            simulation_tick_seats(&sim,
                                  (lander_input[]){keep_station(&game->own, -3 * TILE / 2),
                                                   keep_station(&game->friend, 3 * TILE / 2)});
        int warned = 0;
        while (game->load.state == LOAD_HANGS && game->clock < 900) {
            warned += max32(game->own.strain, game->friend.strain) > STRAIN_STEPS / 5;
            simulation_tick_seats(
                &sim, (lander_input[]){climbs ? (lander_input){512, 512, LANDER_THRUST} : AHEAD,
                                       {512, 512, climbs ? LANDER_HOVER : 0}});
        }
        assert_true(game->own.news & game->friend.news & HAD_PARTING);
        assert_true(warned > 3 * TICKS_A_SECOND / 2);
        assert_int_equal(sim.progress.step, 1);
    }
}

static void turning_the_seats_twice_changes_nothing(void **state) {
    (void)state;
    static simulation before;
    uint32_t seed = 1;
    for (int round = 0; round < 6; round++) {
        builtin_load(&BUILTINS[BUILTIN_LESSONS + 1 + round], &course);
        game_setup setup = round % 3 ? setup_challenge(&course)
                                     : setup_invasion((lander_random){1, 2}, DIFFICULTY_EASY, 1);
        setup.seats = 2;
        simulation_start(&sim, setup);
        for (int tick = 0; tick < 400; tick++)
            simulation_tick_seats(&sim,
                                  (lander_input[]){{next_random(&seed) % 1024, 1023, 0},
                                                   {next_random(&seed) % 1024, 900, LANDER_HOVER}});
        before = sim;
        simulation_turn_seats(&sim);
        assert_memory_equal(simulation_status_of(&sim).craft, simulation_status_of(&before).friend,
                            sizeof(modern_ship));
        simulation_turn_seats(&sim);
        assert_memory_equal(&sim, &before, sizeof sim);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(either_can_finish_any_course_while_the_other_sits_still),
        cmocka_unit_test(in_a_race_each_must_pass_every_gate),
        cmocka_unit_test(nobody_leaves_before_the_countdown_ends),
        cmocka_unit_test(the_second_ship_has_a_grace_in_which_to_finish),
        cmocka_unit_test(a_line_strains_and_then_parts_if_one_idles_or_climbs_away),
        cmocka_unit_test(a_ship_that_is_struck_takes_the_others_speed),
        cmocka_unit_test(the_bell_takes_two_lines),
        cmocka_unit_test(the_bell_falls_when_either_lets_go),
        cmocka_unit_test(turning_the_seats_twice_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
