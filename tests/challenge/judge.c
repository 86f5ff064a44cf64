// The rules of a challenge, with the ship put where each of them bites.
#include "modes/original/state.h"
#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "formats/challenge_text.h"
#include "modes/challenge/challenge.h"
#include "modes/original/land.h"
#include "modes/simulation.h"
#include "pilot/racer.h"

enum { SECOND = LANDER_TICKS_PER_SECOND, LEVEL = LANDER_STICK_CENTRE };
static const play_terms FAIR = {.speed = SECOND};

static simulation sim;
static lander_game *const game = &sim.original.game;
static const challenge_progress *const progress = &sim.progress;

static void begin(const char *lines) {
    char text[1000];
    lander_error error;
    snprintf(text, sizeof text, "lander-challenge 1\n%s", lines);
    if (!challenge_read(&sim.course, text, strlen(text), &error))
        fail_msg("%s", error.message);
    simulation_start(&sim, setup_challenge(&sim.course));
}

static void hold(uint8_t buttons, int ticks) {
    while (ticks-- > 0)
        simulation_tick(&sim, (lander_input){LEVEL, LEVEL, buttons});
}

// One tick with the clock running, from a place and with no change of height. Hover acts only after
// the move, and drag is allowed for.
static void slide(double x, double z, double height, double tiles_right) {
    vec3 place = {(fixed)(x * TILE), 0, (fixed)(z * TILE)};
    place.y = original_altitude(place.x, place.z) - (fixed)(height * TILE);
    game->ship.position = place;
    game->ship.velocity = (vec3){(fixed)(tiles_right * 64 / 63 * TILE), 0, 0};
    hold(LANDER_HOVER, 1);
}

static void hang(double x, double z, double height, int ticks) {
    while (ticks-- > 0)
        slide(x, z, height, 0);
}

static void set_down(double x, double z) {
    hang(x, z, 0.45, 1);
    hold(0, SECOND);
}

static void the_clock_waits_for_the_engine(void **state) {
    (void)state;
    begin("limit 1\ngate 4 4 1\ngate 50 50 3");
    hold(LANDER_FIRE, 3 * SECOND);
    assert_int_equal(progress->outcome, OUTCOME_UNFINISHED);
    assert_int_equal(progress->step, 0);
    hold(LANDER_HOVER, 1);
    assert_int_equal(progress->step, 1);
    assert_int_equal(progress->splits[0], 0);
    hold(0, SECOND - 2);
    assert_int_equal(progress->outcome, OUTCOME_UNFINISHED);
    hold(0, 1);
    assert_int_equal(progress->outcome, OUTCOME_OUT_OF_TIME);
    assert_int_equal(progress->time, 100);
}

// Over the pad, where the ground is flat.
static void gates_are_met_between_ticks_and_in_order(void **state) {
    (void)state;
    begin("gate 2.1 4 5 0.1\ngate 4.1 4 5 0.1\ngate 3 4 5 0.1");
    slide(1, 4, 5, 4);
    assert_int_equal(progress->step, 2);
    assert_int_equal(progress->splits[0], 1); // a quarter of 6.67
    assert_int_equal(progress->splits[1], 5);
    slide(5, 4.11, 5, -4);
    assert_int_equal(progress->step, 2);
    slide(5, 4.09, 5, -4);
    assert_int_equal(progress->outcome, OUTCOME_WON);
    assert_int_equal(progress->time, 16); // two ticks and nearly a half
}

static void a_gate_is_a_sphere_in_a_world_that_wraps(void **state) {
    (void)state;
    begin("gate 260 -252 10\ngate 128 0 20 3");
    hang(4, 4, 7.9, 1);
    hang(5.5, 5.5, 10, 1);
    assert_int_equal(progress->step, 0);
    hang(4, 4, 8.1, 1);
    slide(126, 0, 20, 4);
    assert_int_equal(progress->outcome, OUTCOME_WON);
}

static void a_gate_after_the_limit_is_too_late(void **state) {
    (void)state;
    begin("limit 0.04\ngate 4.1 4 5 0.1");
    slide(1, 4, 5, 4);
    assert_int_equal(progress->outcome, OUTCOME_OUT_OF_TIME);
    begin("limit 0.05\ngate 4.1 4 5 0.1");
    slide(1, 4, 5, 4);
    assert_int_equal(progress->outcome, OUTCOME_WON);
}

static void a_landing_needs_a_flight_before_it(void **state) {
    (void)state;
    begin("land\nland");
    game->fuel = 0;
    hold(LANDER_THRUST, 1);
    hold(0, SECOND);
    assert_int_equal(progress->step, 0);
    set_down(2, 2);
    assert_int_equal(progress->step, 1);
    set_down(2, 2);
    assert_int_equal(progress->outcome, OUTCOME_WON);
}

static void a_landing_is_timed_within_its_tick(void **state) {
    (void)state;
    begin("land");
    hang(4, 4, 1, 3);
    game->ship.position.y = PAD_LEVEL - SHIP_LEGS - TILE / 32;
    game->ship.velocity.y = TILE / 15;
    hold(0, 1);
    assert_int_equal(progress->outcome, OUTCOME_WON);
    assert_int_equal(progress->time, 23); // three ticks and a half
}

static void a_spot_must_be_hit_and_survived(void **state) {
    (void)state;
    begin("land 2 2 0.5");
    set_down(2.6, 2);
    assert_int_equal(progress->outcome, OUTCOME_UNFINISHED);
    set_down(2.4, 2);
    assert_int_equal(progress->outcome, OUTCOME_WON);

    begin("land");
    hang(4, 4, 0.4, 1);
    game->ship.velocity.y = TILE / 16;
    simulation_tick(&sim, (lander_input){LANDER_STICK_MAX, LEVEL, 0});
    assert_int_equal(sim.original.scene.events[0].kind, LANDER_EVENT_LANDING);
    assert_int_equal(progress->outcome, OUTCOME_CRASHED);
}

static void holding_adds_up_and_stopping_must_be_slow(void **state) {
    (void)state;
    begin("hold 4 4 5 1\nstop 4 4 5\nsurvive 2");
    hang(4, 4, 5, 9);
    hang(4, 4, 9, SECOND);
    assert_int_equal(challenge_amount_done(&sim.course, progress), 60);
    hang(4, 4, 5, 5);
    slide(4, 4, 5, 0.13);
    assert_int_equal(progress->step, 1);
    slide(4, 4, 5, 0.13);
    assert_int_equal(progress->step, 1);
    slide(4, 4, 5, 0.11);
    hang(4, 4, 5, 2 * SECOND - 1);
    assert_int_equal(progress->step, 2);
    hang(4, 4, 5, 1);
    assert_int_equal(progress->outcome, OUTCOME_WON);
}

static void a_ceiling_allows_three_seconds_in_all(void **state) {
    (void)state;
    begin("gate 4 4 9\nceiling 4\ngate 50 50 3");
    hang(4, 4, 6, 4 * SECOND);
    hang(4, 4, 9, 1 + 2 * SECOND);
    hang(4, 4, 3.9, 4 * SECOND);
    hang(4, 4, 4.1, SECOND);
    assert_int_equal(progress->outcome, OUTCOME_UNFINISHED);
    hang(4, 4, 4.1, 1);
    assert_int_equal(progress->outcome, OUTCOME_TOO_HIGH);
}

// The rockets stand at z = 1, 3 and 5.
static void strike_rocket(int z, lander_particle_kind kind) {
    game->particles[game->particle_count++] = (lander_particle){
        .position = {7 * TILE, PAD_LEVEL - TILE, z * TILE}, .life = 9, .kind = kind};
    hang(4, 4, 5, 1);
}

static void a_row_of_targets_falls_in_any_order(void **state) {
    (void)state;
    begin("target 7 1.4\ntarget 7 3.4\ngate 4 4 5\ntarget 7 5.4");
    assert_true(challenge_marks(&sim.course, progress, game->map, 1));
    assert_false(challenge_marks(&sim.course, progress, game->map, 3));
    strike_rocket(3, LANDER_PARTICLE_BULLET);
    assert_int_equal(progress->step, 0);
    assert_false(challenge_marks(&sim.course, progress, game->map, 1));
    strike_rocket(1, LANDER_PARTICLE_BULLET);
    assert_int_equal(progress->step, 3);
}

static void only_the_gun_counts_towards_a_tally(void **state) {
    (void)state;
    begin("destroy 1\npoints 540\nmeasure score\nmedals 500 540 541 600");
    strike_rocket(1, LANDER_PARTICLE_ROCK);
    assert_int_equal(progress->step, 0);
    strike_rocket(3, LANDER_PARTICLE_BULLET);
    assert_int_equal(progress->step, 1);
    strike_rocket(5, LANDER_PARTICLE_BULLET);
    assert_int_equal(challenge_award(&sim.course, progress, FAIR), MEDAL_SILVER);
}

static void refuelling_gives_back_no_fuel_of_the_measure(void **state) {
    (void)state;
    begin("land\nsurvive 5\nmeasure fuel\nmedals 9 5 4.99 1");
    hang(4, 4, 5, 127);
    set_down(4, 4);
    hold(0, 5 * SECOND);
    assert_int_equal(challenge_value(&sim.course, progress), 500); // 128 hovers of 2, out of 5120
    assert_int_equal(challenge_award(&sim.course, progress, FAIR), MEDAL_SILVER);
}

static void an_outcome_stands_and_only_fair_runs_get_medals(void **state) {
    (void)state;
    begin("gate 4 4 5\nmedals 9 8 7 6");
    assert_int_equal(challenge_award(&sim.course, progress, FAIR), MEDAL_NONE);
    hang(4, 4, 5, 2);
    challenge_progress won = *progress;
    hold(LANDER_FIRE, 5 * SECOND);
    assert_int_equal(game->lives, 2);
    assert_memory_equal(progress, &won, sizeof won);
    assert_int_equal(challenge_award(&sim.course, progress, FAIR), MEDAL_ACE);
    const play_terms unfair[] = {{.speed = SECOND - 1},
                                 {.speed = SECOND, .rewound = true},
                                 {.speed = SECOND, .practice = true}};
    for (int i = 0; i < 3; i++)
        assert_int_equal(challenge_award(&sim.course, progress, unfair[i]), MEDAL_NONE);
}

static void the_camera_opens_facing_the_first_goal(void **state) {
    (void)state;
    begin("gate 4 4 9\ndestroy 1\ngate 34 -26 3");
    assert_in_range(sim.visuals.camera.yaw >> 24, 95, 96); // south-east, in 256ths of a turn
    begin("land");
    assert_int_equal(sim.visuals.camera.yaw, 0);
}

static const char ERRAND[] = "name Errand\nprompt Go.\ngate -6 20 3\ndestroy 2\nland";

static void it_only_watches_and_is_saved_whole(void **state) {
    (void)state;
    static simulation free_flight, restored;
    static uint8_t bytes[SIMULATION_BYTES];
    begin(ERRAND);
    simulation_start(&free_flight, setup_original(sim.course.start));
    racer pilot = {.pace = raw_pace(0.5F)};
    while (progress->outcome == OUTCOME_UNFINISHED) {
        simulation_status status = simulation_status_of(&sim);
        lander_input input = race_raw(&pilot, &status);
        simulation_tick(&sim, input);
        simulation_tick(&free_flight, input);
        assert_memory_equal(&sim.original, &free_flight.original, sizeof sim.original);
        if (!progress->is_news)
            continue;
        simulation_write(bytes, &sim);
        assert_true(simulation_read(&restored, bytes));
        assert_int_equal(simulation_checksum(&restored), simulation_checksum(&sim));
        assert_memory_equal(&restored.course, &sim.course, sizeof sim.course);
        assert_memory_equal(&restored.progress, progress, sizeof *progress);
    }
    assert_int_equal(progress->outcome, OUTCOME_WON);
}

static void the_checksum_covers_rules_and_progress_but_no_text(void **state) {
    (void)state;
    begin(ERRAND);
    uint32_t first = simulation_checksum(&sim);
    uint32_t identity = challenge_identity(&sim.course);
    strcpy(sim.course.name, "Another");
    assert_int_equal(simulation_checksum(&sim), first);
    sim.progress.tally++;
    assert_int_not_equal(simulation_checksum(&sim), first);
    sim.progress.tally--;
    sim.course.medals[0]++;
    assert_int_not_equal(simulation_checksum(&sim), first);
    assert_int_equal(challenge_identity(&sim.course), identity);
    sim.course.steps[0].radius++;
    assert_int_not_equal(challenge_identity(&sim.course), identity);
}

// The sanitizers watch what a damaged snapshot leads to.
static void a_damaged_state_is_refused_or_safe(void **state) {
    (void)state;
    static uint8_t bytes[SIMULATION_BYTES];
    uint32_t seed = 1;
    int refused = 0;
    for (int i = 0; i < 200; i++) {
        begin(ERRAND);
        hang(4, 4, 5, 1);
        simulation_write(bytes, &sim);
        bytes[WORD + ORIGINAL_BYTES + next_random(&seed) % 200] = (uint8_t)next_random(&seed);
        if (simulation_read(&sim, bytes))
            hold(LANDER_THRUST, 3);
        else
            refused++;
    }
    assert_in_range(refused, 20, 180);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_waits_for_the_engine),
        cmocka_unit_test(gates_are_met_between_ticks_and_in_order),
        cmocka_unit_test(a_gate_is_a_sphere_in_a_world_that_wraps),
        cmocka_unit_test(a_gate_after_the_limit_is_too_late),
        cmocka_unit_test(a_landing_needs_a_flight_before_it),
        cmocka_unit_test(a_landing_is_timed_within_its_tick),
        cmocka_unit_test(a_spot_must_be_hit_and_survived),
        cmocka_unit_test(holding_adds_up_and_stopping_must_be_slow),
        cmocka_unit_test(a_ceiling_allows_three_seconds_in_all),
        cmocka_unit_test(a_row_of_targets_falls_in_any_order),
        cmocka_unit_test(only_the_gun_counts_towards_a_tally),
        cmocka_unit_test(refuelling_gives_back_no_fuel_of_the_measure),
        cmocka_unit_test(an_outcome_stands_and_only_fair_runs_get_medals),
        cmocka_unit_test(the_camera_opens_facing_the_first_goal),
        cmocka_unit_test(it_only_watches_and_is_saved_whole),
        cmocka_unit_test(the_checksum_covers_rules_and_progress_but_no_text),
        cmocka_unit_test(a_damaged_state_is_refused_or_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
