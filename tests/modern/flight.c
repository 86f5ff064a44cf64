// The modern ship's rules, one at a time.
#include "flying.h"

#include "formats/builtin_challenges.h"
#include "modes/modern/staging.h"
#include "pilot/modern/helm.h"

static void it_waits_on_the_pad_and_leaves_along_z(void **state) {
    (void)state;
    start("gate 4 40 3 4\n");
    hold(IDLE, LANDER_HOVER, 20);
    assert_true(SHIP->is_parked && sim.progress.ticks == 0);
    hold(AHEAD, 0, 60);
    assert_int_equal(sim.progress.outcome, OUTCOME_WON);
    assert_in_range(sim.progress.time, 300, 330);
    assert_in_range(SHIP->body.position.x, TILES(3.99), TILES(4.01));
}

static void it_rides_hugs_and_holds_its_level(void **state) {
    (void)state;
    start("survive 99\n");
    hold(AHEAD, 0, 60);
    assert_float_equal(height(), 2.8, 0.05);
    hold(AHEAD, LANDER_HOVER, 30);
    assert_float_equal(height(), 0.8, 0.05);
    hold(AHEAD, LANDER_THRUST, 20);
    hold(IDLE, 0, 15);
    float level = height();
    hold(IDLE, 0, 60);
    assert_true(level > 9);
    assert_float_equal(height(), level, 0.05);
    assert_true(level_size(SHIP->body.velocity) < SPEED(0.001));
    assert_false(news & HAD_BLOW);
}

static void only_skimming_earns_boost(void **state) {
    (void)state;
    start("survive 99\n");
    hold(AHEAD, LANDER_BOOST, 90);
    hold(IDLE, 0, 30);
    hold(IDLE, LANDER_HOVER | LANDER_BOOST, 60);
    assert_true(SHIP->charge == 0 && !(news & HAD_BOOST));
    hold(AHEAD, LANDER_HOVER, 70);
    assert_int_equal(SHIP->charge, FULL_CHARGE);
}

static int ticks_while_boosting_is(bool is_boosting, uint8_t buttons) {
    int ticks = 0;
    for (; SHIP->is_boosting == is_boosting && ticks < 150; ticks++)
        hold(AHEAD, buttons, 1);
    return ticks;
}

static void tapping_boost_gains_nothing_on_holding_it(void **state) {
    (void)state;
    fixed reached[2];
    for (int taps = 0; taps <= 1; taps++) {
        start("gate 100 40 3 4\n");
        hold(AHEAD, 0, 15);
        hold(AHEAD, LANDER_HOVER, 60);
        fixed from = SHIP->body.position.z;
        for (int i = 0; i < 16; i++) {
            hold(AHEAD, LANDER_HOVER | LANDER_BOOST, 3);
            hold(AHEAD, LANDER_HOVER | (taps ? 0 : LANDER_BOOST), 2);
        }
        reached[taps] = wrap_sub(SHIP->body.position.z, from);
        assert_true(SHIP->charge < FULL_CHARGE / 3);
    }
    assert_true(reached[1] < reached[0] / 10 * 9);
}

static void a_spent_boost_waits_for_a_fresh_press_or_a_full_charge(void **state) {
    (void)state;
    const uint8_t held = LANDER_HOVER | LANDER_BOOST;
    start("survive 99\n");
    ticks_while_boosting_is(false, held);
    ticks_while_boosting_is(true, held);
    assert_in_range(ticks_while_boosting_is(false, held), 44, 46);
    assert_true(SHIP->charge > FULL_CHARGE / 10 * 9);

    assert_true(ticks_while_boosting_is(true, held) < 150);
    hold(AHEAD, held, 15);
    assert_false(SHIP->is_boosting);
    hold(AHEAD, LANDER_HOVER, 1);
    assert_int_equal(ticks_while_boosting_is(false, held), 1);
}

static void a_held_boost_comes_again_when_the_skim_ends(void **state) {
    (void)state;
    const uint8_t held = LANDER_HOVER | LANDER_BOOST;
    start("survive 99\n");
    ticks_while_boosting_is(false, held);
    ticks_while_boosting_is(true, held);
    hold(AHEAD, held, 20);
    assert_false(SHIP->is_boosting);
    assert_in_range(ticks_while_boosting_is(false, LANDER_BOOST), 1, 10);
    assert_true(SHIP->charge < FULL_CHARGE / 10 * 9);
}

static void a_missed_ring_counts_for_a_second_for_each_two_tiles(void **state) {
    (void)state;
    static const struct {
        const char *lines;
        int32_t step, penalty;
    } PASSES[] = {
        {"gate 6.9 40 2.4 3\nsurvive 99\n", 1, 0},    {"gate 7.1 40 2.4 3\nsurvive 99\n", 1, 100},
        {"gate -0.8 40 2.4 3\nsurvive 99\n", 1, 100}, {"gate 4 40 7 3\nsurvive 99\n", 1, 100},
        {"gate 9.2 40 2.4 3\nsurvive 99\n", 1, 200},  {"gate 4 40 10.5 3\nsurvive 99\n", 1, 300},
        {"gate 14.8 40 2.4 3\nsurvive 99\n", 1, 400}, {"gate 15.2 40 2.4 3\nsurvive 99\n", 0, 0},
        {"stop 7.1 40 2.4 3\nsurvive 99\n", 0, 0}};
    for (size_t i = 0; i < sizeof PASSES / sizeof *PASSES; i++) {
        start(PASSES[i].lines);
        hold(AHEAD, 0, 90);
        assert_int_equal(sim.progress.step, PASSES[i].step);
        assert_int_equal(sim.progress.penalty, PASSES[i].penalty);
        assert_int_equal(sim.progress.time, 600 + PASSES[i].penalty);
    }
}

static void a_glancing_blow_costs_speed_and_charge(void **state) {
    (void)state;
    start("block 4 70 1 60 0 12 20\nsurvive 99\n");
    while (!(news & HAD_BLOW) && sim.modern.clock < 200)
        hold(AHEAD, LANDER_HOVER, 1);
    assert_true(crashes == 0 && news & HAD_BLOW);
    assert_true(SHIP->charge < FULL_CHARGE / 20 && level_size(SHIP->body.velocity) < SPEED(9));
}

static void a_tower_that_is_passed_by_is_missed_and_one_that_is_hit_is_not(void **state) {
    (void)state;
    start("mesa 4 20 8 1\nload ball 4 20\nsmash 4 60 3 4\nsmash 12 90 3 4\n");
    let_pilot_fly_to_step(1);
    hold(AHEAD, 0, 75);
    assert_true(sim.progress.step == 2 && !(news & HAD_MISS));
    hold(AHEAD, 0, 50);
    assert_true(sim.modern.own.has_missed && news & HAD_MISS);
}

static void a_gate_that_is_passed_by_is_missed(void **state) {
    (void)state;
    start("gate 15.5 40 3 3\n");
    hold(AHEAD, 0, 50);
    assert_false(sim.modern.own.has_missed);
    hold(AHEAD, 0, 25);
    assert_true(sim.modern.own.has_missed && news & HAD_MISS);
}

static void it_lands_on_a_roof_and_never_on_water(void **state) {
    (void)state;
    start("tower 4 40 6 8\nland 4 40 3\nsurvive 99\n");
    let_pilot_fly_to_step(1);
    assert_true(SHIP->is_parked && height() > 8);
    hold(AHEAD, 0, 30);
    hold(IDLE, 0, 40);
    hold(IDLE, LANDER_HOVER, 90);
    assert_false(SHIP->is_parked);
}

static void a_wing_in_the_ring_is_a_landing(void **state) {
    (void)state;
    for (int is_touching = 0; is_touching <= 1; is_touching++) {
        start("mesa 4 40 9 1\nland 4 40 3\n");
        hold(AHEAD, 0, 20);
        modern_put_ship(
            &sim.modern,
            (vec3){is_touching ? TILES(7.8) : TILES(8.2), MODERN_SEA - 4 * TILE, 40 * TILE}, 0);
        hold(IDLE, LANDER_HOVER, 60);
        assert_true(SHIP->is_parked);
        assert_int_equal(sim.progress.step, is_touching);
    }
}

static void a_dropped_crate_breaks_and_the_gate_waits_for_another(void **state) {
    (void)state;
    start("mesa 4 20 8 1\nload crate 4 20\ngate 4 60 9 9\n");
    let_pilot_fly_to_step(1);
    hold(IDLE, LANDER_THRUST, 15);
    hold(IDLE, LANDER_WINCH, 30);
    assert_true(news & HAD_LOST_LOAD && news & HAD_BREAKAGE && sim.modern.load.state == LOAD_WAITS);
    hold(AHEAD, 0, 70);
    assert_int_equal(sim.progress.step, 1);
    let_pilot_fly_to_step(2);
}

static void a_load_that_is_let_go_is_hooked_again_only_after_a_while(void **state) {
    (void)state;
    start("mesa 4 20 20 1\nload boulder 4 20\ngate 4 60 5 3\n");
    let_pilot_fly_to_step(1);
    hold(IDLE, 0, 90);
    hold(IDLE, LANDER_WINCH, 1);
    hold(IDLE, LANDER_HOVER, 8);
    hold(IDLE, 0, 18);
    assert_int_equal(sim.modern.load.state, LOAD_IS_LOOSE);
    hold(IDLE, 0, 15);
    assert_int_equal(sim.modern.load.state, LOAD_HANGS);
}

static void skip_to_sling(int index) {
    simulation_start(&sim, setup_challenge(&course));
    for (int slings = 0; (slings += course.steps[sim.progress.step].kind == STEP_SLING) <= index;)
        sim.progress.step++;
}

static void a_boulder_that_is_dropped_into_any_crater_of_offerings_counts(void **state) {
    (void)state;
    static const vec3 CRATERS[] = {{-10, 0, 72}, {-78, 0, 148}, {85, 0, 142}};
    builtin_load(builtin_named(slice_of("offerings")), &course);
    for (int i = 0; i < 3 * 4; i++) {
        skip_to_sling(i / 4);
        int32_t step = sim.progress.step;
        vec3 place = {wrap_shift_left(CRATERS[i / 4].x + (i & 1 ? 2 : -2), TILE_BITS), 0,
                      wrap_shift_left(CRATERS[i / 4].z + (i & 2 ? 2 : -2), TILE_BITS)};
        place.y = relief_altitude(&sim.modern.land, place.x, place.z) - TILE;
        sim.modern.load = (slung_load){LOAD_BOULDER, LOAD_IS_LOOSE, .position = place};
        hold(AHEAD, 0, 20);
        assert_int_equal(sim.progress.step, step + 1);
    }
}

// As the hoop foretells it.
static bool throw_would_count(void) {
    const challenge_step *ring = &course.steps[sim.progress.step];
    slung_load load = sim.modern.load;
    for (int step = 0; step < FLIGHT_STEPS; step++) {
        load_fall(&load.velocity);
        load.position = vec_add(load.position, vec_portion(load.velocity, ENTIRE / TICK_STEPS));
        if (vec_size(vec_sub(load.position, step_position(ring))) <= ring->radius)
            return true;
        if (load.position.y >
            relief_altitude(&sim.modern.land, load.position.x, load.position.z) - LOAD_RADIUS)
            break;
    }
    return false;
}

// Flies at a crater of Offerings, with the boulder so far over the rim, until the hoop is green.
static void run_at_crater(int index, fixed clearance) {
    static const fixed RIMS[] = {4 * TILE, 6 * TILE, 10 * TILE};
    builtin_load(builtin_named(slice_of("offerings")), &course);
    skip_to_sling(index);
    vec3 place = step_position(&course.steps[sim.progress.step]);
    place.x = wrap_sub(place.x, 50 * TILE);
    place.y = MODERN_SEA - RIMS[index] - clearance - LOAD_RADIUS;
    sim.modern.load = (slung_load){LOAD_BOULDER, LOAD_HANGS, .position = place};
    sim.modern.own.ship = modern_ship_at(vec_raise(place, LINE_LENGTH), 0, false);
    crashes = 0;
    for (int tick = 0; tick < 150 && !throw_would_count(); tick++)
        hold(AHEAD, 0, 1);
}

static void offerings_leaves_time_to_let_go_and_brake(void **state) {
    (void)state;
    enum { REACTION_TICKS = 9, HEIGHTS = 5 };
    for (int i = 0; i < 3 * HEIGHTS; i++) {
        run_at_crater(i / HEIGHTS, i % HEIGHTS * 2 * TILE);
        int32_t step = sim.progress.step;
        hold(AHEAD, 0, REACTION_TICKS);
        hold((lander_input){512, 0, 0}, LANDER_WINCH, 30);
        assert_int_equal(crashes, 0);
        assert_int_equal(sim.progress.step, step + 1);
    }
}

static void a_thrown_boulder_flies_on_and_counts_while_the_ship_is_a_wreck(void **state) {
    (void)state;
    run_at_crater(0, 4 * TILE);
    int32_t step = sim.progress.step;
    hold(AHEAD, LANDER_WINCH, 1);
    sim.modern.own.phase = LANDER_PHASE_CRASH;
    hold(IDLE, 0, COMEBACK_TICKS - 1);
    assert_int_equal(sim.modern.own.phase, LANDER_PHASE_CRASH);
    assert_int_equal(sim.progress.step, step + 1);
}

static lander_input towards_ring(void) {
    vec3 ring = step_position(&course.steps[sim.progress.step]);
    float error = helm_error(SHIP, flat_between(SHIP->body.position, ring));
    return (lander_input){(uint16_t)(512 - 511 * clamp(error / (22 * DEGREE), -1, 1)), 1023, 0};
}

// Holds Forward and Boost, points at each ring, and sinks for a low one and climbs for a high one.
static void fly_by_the_rings(const char *key) {
    builtin_load(builtin_named(slice_of(key)), &course);
    simulation_start(&sim, setup_challenge(&course));
    crashes = 0;
    while (sim.progress.outcome == OUTCOME_UNFINISHED) {
        const challenge_step *ring = &course.steps[sim.progress.step];
        float rise = in_tiles(ring->height) - height();
        bool sinks = ring->height < TILES(4.5) || rise < -2;
        hold(towards_ring(),
             LANDER_BOOST | (sinks      ? LANDER_HOVER
                             : rise > 1 ? LANDER_THRUST
                                        : 0),
             1);
    }
}

static void red_river_does_not_wreck_a_ship_that_skims_as_it_is_told(void **state) {
    (void)state;
    fly_by_the_rings("red-river");
    assert_int_equal(crashes, 0);
    assert_int_equal(sim.progress.outcome, OUTCOME_WON);
}

static void the_rings_do_not_aim_a_ship_through_the_dams_of_over_and_under(void **state) {
    (void)state;
    fly_by_the_rings("over-and-under");
    assert_true(crashes > 0);
    assert_true(challenge_medal(&course, sim.progress.time) < MEDAL_SILVER);
}

static void the_first_lock_is_shut_to_a_ship_that_flies_flat_out(void **state) {
    (void)state;
    builtin_load(builtin_named(slice_of("locks")), &course);
    for (int boosts_from = 0; boosts_from <= 75; boosts_from += 15) {
        simulation_start(&sim, setup_challenge(&course));
        crashes = 0;
        for (int tick = 0; tick < 120; tick++)
            hold(towards_ring(), LANDER_HOVER | (tick >= boosts_from ? LANDER_BOOST : 0), 1);
        assert_true(crashes == 1 && sim.progress.step == 2);
    }
}

static void no_course_opens_with_a_wall_that_it_does_not_announce(void **state) {
    (void)state;
    for (int i = BUILTIN_LESSONS; i < BUILTIN_1987; i++) {
        builtin_load(&BUILTINS[i], &course);
        simulation_start(&sim, setup_challenge(&course));
        crashes = 0;
        for (int tick = 0; tick < 4 * TICKS_A_SECOND && sim.progress.step == 0 &&
                           SHIP->body.position.z < course.steps[0].z;
             tick++)
            hold(towards_ring(), 0, 1);
        if (crashes > 0 && !strstr(challenge_prompt(&course, 0), "A wall is ahead"))
            fail_msg("%s", BUILTINS[i].key);
    }
}

static void carry_crate(vec3 place, vec3 swing) {
    sim.progress.step = 1;
    sim.modern.own.ship = modern_ship_at(place, 0U - QUARTER_TURN, false);
    sim.modern.load = (slung_load){LOAD_CRATE, LOAD_HANGS,
                                   .position = vec_raise(place, -LINE_LENGTH), .velocity = swing};
}

// From every side of a jetty, high and low, swinging either way, at rest or creeping.
static void sinking_slowly_never_breaks_a_crate(void **state) {
    (void)state;
    enum { PLACES = 21, HEIGHTS = 3, SWINGS = 3, LEANS = 2 };
    for (int i = 0; i < PLACES * HEIGHTS * SWINGS * LEANS; i++) {
        start("block 4 40 12 6 0 2\nload crate 4 40\nsurvive 99\n");
        int rest = i / PLACES;
        carry_crate((vec3){4 * TILE, MODERN_SEA - (7 + rest % HEIGHTS * 4) * TILE,
                           35 * TILE + i % PLACES * (TILE / 2)},
                    (vec3){0, 0, (rest / HEIGHTS % SWINGS - 1) * SPEED(6)});
        hold((lander_input){512, i < PLACES * HEIGHTS * SWINGS ? 512 : 680, 0}, LANDER_HOVER, 60);
        assert_false(news & HAD_BREAKAGE);
    }
}

static void a_crate_breaks_on_a_wall_only_at_speed(void **state) {
    (void)state;
    for (int is_fast = 0; is_fast <= 1; is_fast++) {
        start("block 4 80 12 2 0 7\nmesa 4 20 4 1\nload crate 4 20\nsurvive 99\n");
        carry_crate((vec3){4 * TILE, MODERN_SEA - 8 * TILE, 40 * TILE}, (vec3){0, 0, 0});
        hold((lander_input){512, is_fast ? 1023 : 830, 0}, 0, 120);
        assert_int_equal((news & HAD_BREAKAGE) != 0, is_fast);
    }
}

static void a_load_that_passes_through_a_ring_counts(void **state) {
    (void)state;
    for (int is_far_over = 0; is_far_over <= 1; is_far_over++) {
        start("mesa 4 20 4 1\nload crate 4 20\ngate 4 70 5 3\n");
        carry_crate((vec3){4 * TILE, MODERN_SEA - (is_far_over ? 12 : 10) * TILE, 40 * TILE},
                    (vec3){0, 0, 0});
        hold(AHEAD, 0, 75);
        assert_int_equal(sim.progress.outcome, OUTCOME_WON);
        assert_int_equal(sim.progress.penalty > 0, is_far_over);
    }
}

static void it_does_not_park_with_only_a_wing_on_a_roof(void **state) {
    (void)state;
    for (int is_over = 0; is_over <= 1; is_over++) {
        start("block 4 40 6 6 0 8\nsurvive 99\n");
        sim.modern.own.ship = modern_ship_at(
            (vec3){4 * TILE, MODERN_SEA - 11 * TILE, is_over ? TILES(37.2) : TILES(36.8)}, 0,
            false);
        hold(IDLE, LANDER_HOVER, 60);
        assert_int_equal(SHIP->is_parked, is_over);
    }
}

static void a_load_drags_the_ship(void **state) {
    (void)state;
    start("mesa 4 20 8 1\nload ball 4 20\nsurvive 99\n");
    let_pilot_fly_to_step(1);
    hold(AHEAD, 0, 120);
    assert_in_range(level_size(SHIP->body.velocity), SPEED(10), SPEED(12.5));
}

static void a_state_reads_back_and_flies_on_alike(void **state) {
    (void)state;
    static uint8_t bytes[SIMULATION_BYTES];
    static simulation copy;
    start("world gorge\nvalley 20 1 4 4 4 90\narch 4 60 12 9\nload ball 4 20\nsmash 4 50 3 "
          "4\nland\n");
    let_pilot_fly_to_step(1);
    simulation_write(bytes, &sim);
    assert_true(simulation_read(&copy, bytes));
    for (int tick = 0; tick < 90; tick++) {
        simulation_tick(&sim, AHEAD);
        simulation_tick(&copy, AHEAD);
    }
    assert_int_equal(sim.progress.step, 2);
    assert_int_equal(simulation_checksum(&copy), simulation_checksum(&sim));
    assert_memory_equal(&copy.visuals.camera, &sim.visuals.camera, sizeof sim.visuals.camera);
}

// Hazards.

static void hover_at(float x, float z, float tiles_up) {
    modern_put_ship(&sim.modern, (vec3){TILES(x), MODERN_SEA - TILES(tiles_up), TILES(z)},
                    0U - QUARTER_TURN);
}

#define FLAT_VOLCANO "world volcano\nmesa 4 40 20 1\nsurvive 99\n"

static void fire_wrecks_only_in_its_time_and_place(void **state) {
    (void)state;
    start(FLAT_VOLCANO "vent 4 40 3 10 5 2\n");
    hover_at(4, 40, 5);
    hold(IDLE, 0, 2 * TICKS_A_SECOND);
    assert_int_equal(crashes, 0);
    hold(IDLE, 0, 1);
    assert_int_equal(crashes, 1);
    hold(IDLE, 0, 2 * TICKS_A_SECOND + COMEBACK_TICKS);
    crashes = 0;
    hover_at(4, 40, 10.5F);
    hold(IDLE, 0, 5 * TICKS_A_SECOND);
    hover_at(7.5F, 40, 5);
    hold(IDLE, 0, 5 * TICKS_A_SECOND);
    assert_int_equal(crashes, 0);
}

static void lava_burns_a_ship_that_lands_but_not_one_that_skims(void **state) {
    (void)state;
    start(FLAT_VOLCANO "vent 4 40 5 10 60 30\n");
    hover_at(4, 22, 2);
    hold(AHEAD, LANDER_HOVER, 45);
    assert_true(crashes == 0 && SHIP->body.position.z > 45 * TILE);
    hover_at(4, 40, 3);
    hold(IDLE, LANDER_HOVER, 25);
    assert_int_equal(crashes, 1);
}

static void a_geyser_throws_the_ship_to_a_height_that_it_keeps(void **state) {
    (void)state;
    start("vent 4 40 4 15 0 0\nsurvive 99\n");
    hover_at(4, 40, 3);
    hold(IDLE, 0, TICKS_A_SECOND + 1);
    assert_true(height() > 15);
    hold(AHEAD, 0, 60);
    assert_true(crashes == 0 && height() > 14.5F);
}

static void a_wind_carries_the_ship_at_its_own_speed(void **state) {
    (void)state;
    start("wind 4 60 40 100 8 4 90\nsurvive 99\n");
    hover_at(4, 60, 3);
    hold(IDLE, 0, 30);
    assert_in_range(SHIP->body.velocity.x, SPEED(3.95), SPEED(4.05));
    assert_true(magnitude(SHIP->body.velocity.z) < (uint32_t)SPEED(0.05));
    hover_at(4, 60, 9);
    hold(IDLE, 0, 30);
    assert_int_equal(SHIP->body.velocity.x, 0);
}

static void a_shutter_bars_the_way_only_while_it_is_up(void **state) {
    (void)state;
    start("shutter 4 40 20 6 10 1\ngate 4 50 3 4\n");
    hold(AHEAD, 0, 60);
    assert_int_equal(crashes, 1);
    start("shutter 4 40 20 6 10 6\ngate 4 50 3 4\n");
    hold(AHEAD, 0, 75);
    assert_true(crashes == 0 && sim.progress.outcome == OUTCOME_WON);
}

static void a_shutter_lifts_a_ship_or_crushes_it_under_a_roof(void **state) {
    (void)state;
    start("shutter 4 40 20 12 10 2\nsurvive 99\n");
    hover_at(4, 40, 3);
    hold(IDLE, 0, 2 * TICKS_A_SECOND);
    assert_true(crashes == 0 && height() > 12);
    start("shutter 4 40 20 6 10 2\nblock 4 40 20 4 6 9\nsurvive 99\n");
    hover_at(4, 40, 3);
    hold(IDLE, 0, 2 * TICKS_A_SECOND + 1);
    assert_int_equal(crashes, 1);
}

static void a_ship_that_stops_near_a_load_is_drawn_over_it(void **state) {
    (void)state;
    for (int short_by = 3; short_by <= 9; short_by += 2) {
        start("mesa 4 40 30 1\nload crate 4 40\nsurvive 99\n");
        sim.modern.own.ship = modern_ship_at(
            (vec3){4 * TILE, MODERN_SEA - TILES(3.8), (40 - short_by) * TILE}, 0, false);
        hold(IDLE, 0, 25);
        assert_int_equal(sim.progress.step, short_by < 6);
    }
    start("mesa 4 40 30 1\nvent 4 40 5 9 4 0\nload crate 4 40\nsurvive 99\n");
    sim.modern.own.ship =
        modern_ship_at((vec3){4 * TILE, MODERN_SEA - TILES(3.8), TILES(34.5)}, 0, false);
    hold(IDLE, 0, 60);
    assert_int_equal(SHIP->body.position.z, TILES(34.5));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fire_wrecks_only_in_its_time_and_place),
        cmocka_unit_test(lava_burns_a_ship_that_lands_but_not_one_that_skims),
        cmocka_unit_test(a_geyser_throws_the_ship_to_a_height_that_it_keeps),
        cmocka_unit_test(a_wind_carries_the_ship_at_its_own_speed),
        cmocka_unit_test(a_shutter_bars_the_way_only_while_it_is_up),
        cmocka_unit_test(a_shutter_lifts_a_ship_or_crushes_it_under_a_roof),
        cmocka_unit_test(it_waits_on_the_pad_and_leaves_along_z),
        cmocka_unit_test(it_rides_hugs_and_holds_its_level),
        cmocka_unit_test(only_skimming_earns_boost),
        cmocka_unit_test(tapping_boost_gains_nothing_on_holding_it),
        cmocka_unit_test(a_spent_boost_waits_for_a_fresh_press_or_a_full_charge),
        cmocka_unit_test(a_held_boost_comes_again_when_the_skim_ends),
        cmocka_unit_test(a_missed_ring_counts_for_a_second_for_each_two_tiles),
        cmocka_unit_test(sinking_slowly_never_breaks_a_crate),
        cmocka_unit_test(a_crate_breaks_on_a_wall_only_at_speed),
        cmocka_unit_test(a_load_that_passes_through_a_ring_counts),
        cmocka_unit_test(no_course_opens_with_a_wall_that_it_does_not_announce),
        cmocka_unit_test(the_first_lock_is_shut_to_a_ship_that_flies_flat_out),
        cmocka_unit_test(a_glancing_blow_costs_speed_and_charge),
        cmocka_unit_test(a_ship_that_stops_near_a_load_is_drawn_over_it),
        cmocka_unit_test(offerings_leaves_time_to_let_go_and_brake),
        cmocka_unit_test(a_thrown_boulder_flies_on_and_counts_while_the_ship_is_a_wreck),
        cmocka_unit_test(a_tower_that_is_passed_by_is_missed_and_one_that_is_hit_is_not),
        cmocka_unit_test(red_river_does_not_wreck_a_ship_that_skims_as_it_is_told),
        cmocka_unit_test(the_rings_do_not_aim_a_ship_through_the_dams_of_over_and_under),
        cmocka_unit_test(a_gate_that_is_passed_by_is_missed),
        cmocka_unit_test(a_wing_in_the_ring_is_a_landing),
        cmocka_unit_test(it_lands_on_a_roof_and_never_on_water),
        cmocka_unit_test(a_dropped_crate_breaks_and_the_gate_waits_for_another),
        cmocka_unit_test(a_load_that_is_let_go_is_hooked_again_only_after_a_while),
        cmocka_unit_test(a_boulder_that_is_dropped_into_any_crater_of_offerings_counts),
        cmocka_unit_test(it_does_not_park_with_only_a_wing_on_a_roof),
        cmocka_unit_test(a_load_drags_the_ship),
        cmocka_unit_test(a_state_reads_back_and_flies_on_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
