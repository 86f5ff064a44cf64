// A wreck of the modern ship: its cost, its comeback and its shield.
#include "flying.h"

#include "formats/builtin_challenges.h"
#include "modes/challenge/daily.h"
#include "pilot/modern/helm.h"

static void a_wreck_beside_a_ring_does_not_pass_it(void **state) {
    (void)state;
    start("block 4 37 30 1 0 12\ngate 4 40 2.4 3\nsurvive 99\n");
    hold(AHEAD, 0, 120);
    assert_true(crashes > 0);
    assert_int_equal(sim.progress.step, 0);
}

static void a_wall_wrecks_it_and_it_is_back_at_its_gate_in_time(void **state) {
    (void)state;
    start("block 4 60 30 0.01 0 12\ngate 4 40 3 4\ngate 4 80 3 4\n");
    while (crashes == 0 && sim.modern.clock < 200)
        hold(AHEAD, 0, 1);
    assert_in_range(SHIP->body.position.z, 59 * TILE, 60 * TILE);
    int32_t time = sim.progress.time;
    hold(IDLE, 0, 22);
    assert_int_equal(sim.modern.own.phase, LANDER_PHASE_FLY);
    assert_in_range(SHIP->body.position.z, 36 * TILE, 37 * TILE);
    assert_in_range(sim.progress.time - time, 140, 150);
}

// Returns the ticks until it has swung round, with `input` held.
static int wreck_and_come_back_holding(lander_input input) {
    modern_wreck(&sim.modern, &sim.modern.own, &course, &sim.progress);
    int ticks = 0;
    do {
        simulation_tick(&sim, input);
        assert_in_range(++ticks, 1, LONGEST_COMEBACK);
        assert_int_equal(sim.modern.own.phase == LANDER_PHASE_FLY, ticks >= COMEBACK_TICKS);
    } while (sim.modern.own.wreck_ticks > 0);
    return ticks;
}

static int wreck_and_come_back(void) {
    return wreck_and_come_back_holding((lander_input){LANDER_STICK_CENTRE, LANDER_STICK_MAX, 0});
}

static float degrees_off_goal(void) {
    vec3 goal = step_position(&course.steps[sim.progress.step]);
    return fabsf(helm_error(SHIP, flat_between(SHIP->body.position, goal))) / DEGREE;
}

static void it_comes_back_and_swings_to_its_goal_unless_it_is_steered(void **state) {
    (void)state;
    start("gate 4 40 3 4\ngate 12 10 3 4\n");
    hold(AHEAD, 0, 55);
    assert_in_range(wreck_and_come_back(), COMEBACK_TICKS + 13, COMEBACK_TICKS + 15);
    assert_true(degrees_off_goal() < 3);
    start("gate 4 40 3 4\ngate 12 10 3 4\n");
    hold(AHEAD, 0, 55);
    assert_int_equal(wreck_and_come_back_holding((lander_input){0, LANDER_STICK_CENTRE, 0}),
                     COMEBACK_TICKS);
    assert_true(degrees_off_goal() > 90);
}

static void it_comes_back_facing_past_a_wall_or_a_fire(void **state) {
    (void)state;
    static const char *const COURSES[] = {
        "block 4 43 3 1 0 12\ngate 4 40 3 4\ngate 4 80 3 4\n",
        "world volcano\nmesa 4 30 40 1\nvent 10 36 2 30 0 0\ngate 4 40 3 4\ngate 34 36 3 4\n"};
    for (int i = 0; i < 2; i++) {
        start(COURSES[i]);
        while (sim.progress.step == 0 && sim.modern.clock < 200)
            hold(AHEAD, 0, 1);
        wreck_and_come_back();
        assert_in_range((int)degrees_off_goal(), 10, 45);
        hold(AHEAD, 0, 25);
        assert_true(crashes == 0 && !(news & HAD_BLOW));
    }
}

static void it_comes_back_high_enough_for_a_low_wall_but_not_through_a_roof(void **state) {
    (void)state;
    for (int has_roof = 0; has_roof <= 1; has_roof++) {
        start(has_roof ? "block 4 60 90 1 0 5\nblock 4 36 9 9 5 6\ngate 4 40 3 4\ngate 4 80 6 4\n"
                       : "block 4 60 90 1 0 5\ngate 4 40 3 4\ngate 4 80 6 4\n");
        hold(AHEAD, 0, 200);
        assert_int_equal(crashes, has_roof ? SHIELDING_WRECKS : 1);
        assert_int_equal(sim.progress.outcome, has_roof ? OUTCOME_UNFINISHED : OUTCOME_WON);
    }
}

static void after_a_lift_sink_waits_for_a_fresh_press_or_three_seconds(void **state) {
    (void)state;
    for (int is_fresh = 0; is_fresh <= 1; is_fresh++) {
        start("block 4 60 90 1 0 3\ngate 4 40 3 4\ngate 4 160 3 4\n");
        while (crashes == 0)
            hold(AHEAD, LANDER_HOVER, 1);
        hold(IDLE, LANDER_HOVER, COMEBACK_TICKS + 5);
        hold(IDLE, is_fresh ? 0 : LANDER_HOVER, 1);
        hold(IDLE, LANDER_HOVER, 35);
        assert_int_equal(height() > 3.5F, !is_fresh);
        hold(IDLE, LANDER_HOVER, 35);
        assert_true(height() < 1);
    }
}

static void a_ship_that_strays_comes_back_at_its_ring_and_pays_for_the_way(void **state) {
    (void)state;
    for (int ticks = 0; ticks <= 60; ticks += 20) {
        start("gate 4 40 3 4\ngate 4 10 3 4\n");
        while (sim.progress.step == 0)
            hold(AHEAD, 0, 1);
        fixed ring = SHIP->body.position.z;
        hold(AHEAD, 0, ticks);
        fixed strayed = SHIP->body.position.z - ring;
        wreck_and_come_back();
        assert_in_range(SHIP->body.position.z, ring - TILE, ring + TILE);
        assert_int_equal(sim.progress.penalty, 100 + strayed / (10 * TILE) * 100);
    }
    assert_int_equal(sim.progress.penalty, 600);
}

// At every step of the courses, and of a week of dailies.
static void forward_alone_is_seldom_wrecked_again_at_once(void **state) {
    (void)state;
    static simulation at_step;
    int comebacks = 0;
    int mishaps = 0;
    for (int i = BUILTIN_LESSONS; i < BUILTIN_1987 + 7; i++) {
        if (i < BUILTIN_1987)
            builtin_load(&BUILTINS[i], &course);
        else
            challenge_daily(&course, FIRST_MODERN_DAY + i - BUILTIN_1987);
        simulation_start(&sim, setup_challenge(&course));
        for (int32_t step = 1; step < course.step_count; step++, comebacks++) {
            let_pilot_fly_to_step(step);
            at_step = sim;
            wreck_and_come_back();
            news = 0;
            for (int tick = 0; tick < 2 * TICKS_A_SECOND && sim.progress.step == step; tick++)
                hold(AHEAD, 0, 1);
            mishaps += (news & (HAD_BLOW | HAD_WRECK)) != 0;
            sim = at_step;
        }
    }
    assert_in_range(mishaps, 0, comebacks / 50);
}

static void a_wreck_gives_back_only_a_load_that_was_on_the_line(void **state) {
    (void)state;
    start("mesa 4 50 30 1\nload boulder 4 30\ngate 4 70 5 4\n");
    let_pilot_fly_to_step(1);
    hold(IDLE, 0, 15);
    wreck_and_come_back();
    assert_int_equal(sim.modern.load.state, LOAD_HANGS);
    hold(AHEAD, 0, 30);
    hold(AHEAD, LANDER_WINCH, 1);
    wreck_and_come_back();
    assert_int_equal(sim.modern.load.state, LOAD_IS_LOOSE);
}

static void it_never_comes_back_at_the_brink_of_a_fire(void **state) {
    (void)state;
    start("world volcano\nvalley 20 -1 4 14 4 90\nvent 4 62 4 9 0 0\n"
          "gate 4 30 3 4\ngate 4 60 3 4\ngate 4 90 3 4\n");
    while (crashes == 0 && sim.modern.clock < 200)
        hold(AHEAD, 0, 1);
    assert_int_equal(sim.progress.step, 2);
    hold(IDLE, 0, COMEBACK_TICKS);
    assert_in_range(SHIP->body.position.z, 26 * TILE, 27 * TILE);
}

// There is no way round a fire in it.
#define ALLEY "world volcano\nvalley 20 -1 4 14 4 130\nblock 0 70 1 90 0 30\nblock 8 70 1 90 0 30\n"

// Its player holds Forward and learns nothing, and a second fire finds the shield gone.
static void two_wrecks_shield_it_until_the_next_step(void **state) {
    (void)state;
    start(ALLEY "vent 4 50 4 30 0 0\nvent 4 100 4 30 0 0\n"
                "gate 4 30 3 4\ngate 4 75 3 4\ngate 4 125 3 4\n");
    hold(AHEAD, 0, 40 * TICKS_A_SECOND);
    assert_int_equal(sim.progress.outcome, OUTCOME_WON);
    assert_int_equal(crashes, 2 * SHIELDING_WRECKS);

    start("block 4 60 90 1 0 30\ngate 4 40 3 4\ngate 4 80 3 4\n");
    hold(AHEAD, 0, 30 * TICKS_A_SECOND);
    assert_int_equal(crashes, SHIELDING_WRECKS);
    assert_true(news & HAD_BLOW && SHIP->body.position.z < 60 * TILE);
}

static void no_course_wrecks_one_leg_for_ever(void **state) {
    (void)state;
    for (int i = BUILTIN_LESSONS; i < BUILTIN_1987; i++) {
        builtin_load(&BUILTINS[i], &course);
        simulation_start(&sim, setup_challenge(&course));
        for (int32_t step = 0; step < course.step_count; step++) {
            static simulation at_step;
            let_pilot_fly_to_step(step);
            at_step = sim;
            crashes = 0;
            for (int tick = 0; tick < 20 * TICKS_A_SECOND && sim.progress.step == step; tick++)
                hold(AHEAD, LANDER_HOVER, 1);
            assert_in_range(crashes, 0, SHIELDING_WRECKS);
            sim = at_step;
        }
    }
}

static void a_shield_does_not_end_in_a_fire(void **state) {
    (void)state;
    start(ALLEY "vent 4 60 6 30 0 0\n"
                "gate 4 30 3 4\ngate 4 60 3 2\ngate 4 125 3 4\n");
    for (int tick = 0; tick < 600 && SHIP->body.position.z < 80 * TILE; tick++)
        hold(AHEAD, 0, 1);
    assert_int_equal(crashes, SHIELDING_WRECKS);
    assert_int_equal(sim.progress.step, 2);
    assert_false(modern_is_shielded(&sim.modern.own));
}

static void each_wreck_adds_a_second(void **state) {
    (void)state;
    for (int fires = 0; fires <= 2; fires++) {
        char lines[256];
        snprintf(lines, sizeof lines,
                 ALLEY "%s%sgate 4 30 3 4\ngate 4 75 3 4\ngate 4 "
                       "125 3 4\n",
                 fires > 0 ? "vent 4 50 4 30 0 0\n" : "", fires > 1 ? "vent 4 100 4 30 0 0\n" : "");
        start(lines);
        hold(AHEAD, 0, 40 * TICKS_A_SECOND);
        assert_int_equal(sim.progress.outcome, OUTCOME_WON);
        assert_int_equal(crashes, 2 * fires);
        assert_int_equal(sim.progress.time - sim.progress.splits[2], 100 * crashes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wreck_beside_a_ring_does_not_pass_it),
        cmocka_unit_test(a_wall_wrecks_it_and_it_is_back_at_its_gate_in_time),
        cmocka_unit_test(it_comes_back_and_swings_to_its_goal_unless_it_is_steered),
        cmocka_unit_test(it_comes_back_facing_past_a_wall_or_a_fire),
        cmocka_unit_test(it_comes_back_high_enough_for_a_low_wall_but_not_through_a_roof),
        cmocka_unit_test(after_a_lift_sink_waits_for_a_fresh_press_or_three_seconds),
        cmocka_unit_test(a_ship_that_strays_comes_back_at_its_ring_and_pays_for_the_way),
        cmocka_unit_test(forward_alone_is_seldom_wrecked_again_at_once),
        cmocka_unit_test(a_wreck_gives_back_only_a_load_that_was_on_the_line),
        cmocka_unit_test(it_never_comes_back_at_the_brink_of_a_fire),
        cmocka_unit_test(two_wrecks_shield_it_until_the_next_step),
        cmocka_unit_test(no_course_wrecks_one_leg_for_ever),
        cmocka_unit_test(a_shield_does_not_end_in_a_fire),
        cmocka_unit_test(each_wreck_adds_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
