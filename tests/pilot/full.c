// How the full assist handles.
#include "pilot/rig.h"

#include <stdlib.h>

#include "pilot/hazards.h"
#include "world/scenery.h"

enum { SEEDS = 48 };
static const intent NO_WISH = {0};
static const intent LAND = {.buttons = INTENT_LAND};

static float random_bearing(rig *r) {
    return (float)rig_roll(r, -179, 180) * DEGREE;
}

static float degrees_between(float a, float b) {
    return fabsf(turn_between(a, b)) / DEGREE;
}

static void it_stays_parked_until_asked(void **state) {
    (void)state;
    static const intent LIFTS[] = {{60, 0, 0}, {0, -512, 0}, {0, 0, INTENT_THRUST}};
    for (size_t i = 0; i < sizeof LIFTS / sizeof *LIFTS; i++) {
        rig *r = rig_start(LANDER_ASSIST_FULL, 0);
        rig_hold(r, (intent){5, -5, INTENT_HOVER | INTENT_AIM | INTENT_LAND}, 10 * SECOND);
        assert_true(rig_status(r)->is_parked);
        assert_in_range(r->game->fuel, LANDER_FULL_TANK - 32, LANDER_FULL_TANK);
        rig_tick(r, LIFTS[i]);
        assert_false(rig_status(r)->is_parked);
        rig_hold(r, NO_WISH, 3 * SECOND);
        assert_between(r->ship.height, 2.6, 3);
    }
}

static void the_stick_is_the_velocity(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        rig *r = rig_aloft(seed, seed % GRAVITIES);
        float bearing = random_bearing(r);
        float share = seed % 2 ? 0.88F : 0.5F;
        rig_hold(r, intent_towards(bearing, share), 3 * SECOND);
        vec3 from = r->game->ship.position;
        rig_hold(r, intent_towards(bearing, share), 100);
        flat way = flat_between(from, r->game->ship.position);
        assert_between(flat_length(way), 36 * share - 3, 36 * share + 3);
        assert_between(degrees_between(flat_bearing(way), bearing), 0, 4);
        assert_between(degrees_between(r->ship.bearing, bearing), 0, 10);
    }
}

static void holding_the_stick_right_over_doubles_the_speed(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        rig *r = rig_aloft(seed, seed % GRAVITIES);
        float bearing = random_bearing(r);
        rig_hold(r, keys_towards(bearing), SECOND);
        assert_between(flat_length(r->ship.velocity), 0, TOP_SPEED);
        rig_hold(r, keys_towards(bearing), 6 * SECOND);
        rig_tick(r, NO_WISH); // from one key to the next
        rig_hold(r, keys_towards(bearing + 45 * DEGREE), 4 * SECOND);
        vec3 start = r->game->ship.position;
        rig_hold(r, keys_towards(bearing + 45 * DEGREE), 100);
        assert_between(flat_length(flat_between(start, r->game->ship.position)), 66, 76);
        rig_hold(r, intent_towards(bearing + 45 * DEGREE, 0.8F), 5 * SECOND);
        assert_between(flat_length(r->ship.velocity), 0.2, 0.4);
    }
}

static void it_skims_a_forest_thriftily(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        rig *r = rig_aloft(seed, seed % GRAVITIES);
        for (size_t cell = 0; cell < sizeof r->game->map; cell++)
            r->game->map[cell] = 1;
        int fuel = r->game->fuel;
        bool sprints = seed % 2;
        intent wish = intent_towards(random_bearing(r), sprints ? 1 : 0.88F);
        float heights = 0;
        for (int tick = 0; tick < 500; tick++) {
            rig_tick(r, wish);
            assert_between(r->ship.height, 2.1,
                           sprints ? 6.5 : 4.9); // the pad's edge is a cliff of 2 tiles
            heights += r->ship.height;
        }
        assert_between(heights / 500, 2.7, sprints ? 3.7 : 3.3);
        assert_false(rig_crashed(r));
        float hanging_still = 500 * LANDER_THRUST * r->ship.gravity / THRUST;
        assert_between((float)(fuel - r->game->fuel) / hanging_still, 1, sprints ? 1.5 : 1.25);
    }
}

static void it_brakes_and_then_sits_still(void **state) {
    (void)state;
    for (int seed = 0; seed < 4 * SEEDS; seed++) {
        rig *r = rig_aloft(seed, seed % GRAVITIES);
        float bearing = random_bearing(r);
        rig_hold(r, intent_towards(bearing, 0.88F), rig_roll(r, 1, 4 * SECOND));
        vec3 let_go = r->game->ship.position;
        rig_hold(r, NO_WISH, 4 * SECOND);
        vec3 stopped = r->game->ship.position;
        assert_between(flat_length(flat_between(let_go, stopped)), 0, 8);
        for (int tick = 0; tick < 5 * SECOND; tick++) {
            rig_tick(r, NO_WISH);
            assert_between(r->ship.tilt / DEGREE, 0, 0.5);
            assert_between(degrees_between(r->ship.bearing, bearing), 0, 3);
        }
        assert_between(flat_length(flat_between(stopped, r->game->ship.position)), 0, 0.75);
    }
}

static void it_climbs_and_descends_within_bounds(void **state) {
    (void)state;
    for (int gravity = 0; gravity < GRAVITIES; gravity++) {
        rig *r = rig_aloft(gravity, gravity);
        rig_hold(r, (intent){.buttons = INTENT_THRUST}, 2 * SECOND);
        rig_hold(r, NO_WISH, 5 * SECOND);
        assert_between(r->ship.height, 6, 10);
        rig_hold(r, (intent){.buttons = INTENT_THRUST}, 20 * SECOND);
        assert_between(r->ship.height, 15.5, 16.5);
        rig_hold(r, (intent){.buttons = INTENT_HOVER}, 10 * SECOND);
        assert_between(r->ship.height, 2.1, 2.5);
    }
}

static void descending_anywhere_over_the_pad_lands(void **state) {
    (void)state;
    for (int spot = 0; spot < 64; spot++) {
        rig *r = rig_aloft(spot, spot % GRAVITIES);
        div_t tile = div(spot, 8);
        rig_move(r, (float)tile.rem + 0.5F, (float)tile.quot + 0.5F, 2.8F);
        assert_in_range(rig_land(r, (intent){.buttons = INTENT_HOVER}), 1, 9 * SECOND);
    }
}

static void it_lands_from_anywhere_by_the_short_way(void **state) {
    (void)state;
    for (int seed = 0; seed < 3 * SEEDS; seed++) {
        rig *r = rig_aloft(seed, seed % GRAVITIES);
        if (seed % 4 == 0)
            rig_move(r, (float)rig_roll(r, -8, 16), (float)rig_roll(r, -8, 16), 5);
        rig_hold(r, keys_towards(random_bearing(r)), rig_roll(r, 0, 2 * SECOND));
        float distance = flat_length(r->ship.place);
        rig_tick(r, LAND);
        assert_between(rig_land(r, NO_WISH), 1, distance / 0.4 + 12 * SECOND);
        assert_between(r->ship.place.x, 1.2, 6.4);
        rig_hold(r, NO_WISH, 2 * SECOND);
        assert_true(rig_status(r)->is_parked);
        assert_false(r->memory.homing);
    }
}

static bool homing_after(intent when_asked, intent later) {
    rig *r = rig_aloft(1, 0);
    when_asked.buttons |= INTENT_LAND;
    rig_tick(r, when_asked);
    rig_hold(r, later, 3);
    return r->memory.homing;
}

static void only_a_fresh_command_cancels_homing(void **state) {
    (void)state;
    const intent right = {FULL_STICK, 0, 0};
    const intent diagonal = {FULL_STICK, FULL_STICK, 0};
    const intent climb = {.buttons = INTENT_THRUST};
    assert_false(homing_after(NO_WISH, right));
    assert_false(homing_after(NO_WISH, climb));
    assert_false(homing_after(right, diagonal));
    assert_false(homing_after(right, (intent){-100, 0, 0}));
    assert_true(homing_after(NO_WISH, (intent){.buttons = INTENT_FIRE | INTENT_HOVER}));
    assert_true(homing_after(right, right));
    assert_true(homing_after(right, (intent){300, 40, 0}));
    assert_true(homing_after(diagonal, right));
    assert_true(homing_after(climb, climb));
}

static void it_warns_and_then_goes_home_before_the_tank_is_dry(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        rig *r = rig_aloft(seed, seed % GRAVITIES);
        r->game->fuel = 2000;
        intent stubborn = keys_towards(random_bearing(r));
        stubborn.buttons = seed % 2 ? INTENT_THRUST : 0;
        int notice = 0;
        for (; !r->memory.forced; notice += warning_low_fuel(rig_status(r)))
            rig_tick(r, stubborn);
        assert_between(notice, 6 * SECOND, 60 * SECOND);
        rig_land(r, stubborn);
        assert_in_range(r->game->fuel, 64, LANDER_FULL_TANK);
    }
}

// Short of fuel near the pad, and flown by `wish` until the assist has set it down.
static rig *forced_down(int seed, intent wish) {
    rig *r = rig_aloft(seed, seed % GRAVITIES);
    rig_move(r, 20, 20, 2.8F);
    r->game->fuel = 300;
    rig_land(r, wish);
    return r;
}

static void a_forced_landing_fills_the_tank_whatever_is_held(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        intent held = {0, FULL_STICK, INTENT_FIRE};
        rig *r = forced_down(seed, held);
        clumsy_pilot flailing = {0};
        while (r->game->fuel < LANDER_FULL_TANK - 32) {
            assert_true(assist_is_refuelling(&r->memory, rig_status(r)));
            rig_tick(r, seed % 2 ? held : clumsy_wish(&flailing, r));
            assert_true(rig_status(r)->is_parked);
        }
        assert_int_equal(r->events[LANDER_EVENT_SHOT], 0);
        rig_tick(r, held);
        assert_false(rig_status(r)->is_parked);
        assert_false(r->memory.forced || r->memory.homing);
    }
}

static void it_dodges_a_rock_while_it_is_made_to_wait(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        rig *r = forced_down(seed, NO_WISH);
        rig_hold(r, NO_WISH, 2 * SECOND);
        rig_drop_rock(r, 0);
        rig_hold(r, NO_WISH, 40 * SECOND);
        assert_false(rig_crashed(r));
        assert_in_range(r->game->fuel, LANDER_FULL_TANK - 32, LANDER_FULL_TANK);
    }
}

// Prints a row of a table in docs/assists.md.
static void measure_handling(int gravity, float share, float speed) {
    enum { FLIGHTS = 100, CRUISE = 100 };
    float fuel = 0, tiles = 0;
    double starting = 0, stopping = 0;
    for (int seed = 0; seed < FLIGHTS; seed++) {
        rig *r = rig_aloft(seed, gravity);
        intent wish = intent_towards(random_bearing(r), share);
        for (int tick = 0; flat_length(r->ship.velocity) < 0.9F * speed; tick++) {
            rig_tick(r, wish);
            starting++;
            assert_true(tick < 10 * SECOND);
        }
        fuel += (float)r->game->fuel;
        rig_hold(r, wish, CRUISE);
        fuel -= (float)r->game->fuel;
        vec3 let_go = r->game->ship.position;
        while (flat_length(r->ship.velocity) > 0.02F) {
            rig_tick(r, NO_WISH);
            stopping++;
        }
        tiles += flat_length(flat_between(let_go, r->game->ship.position));
    }
    print_message("gravity %d, %.1f tiles a second: %.2f fuel a tick, %.0f ticks to start, %.0f "
                  "ticks and %.1f "
                  "tiles to stop\n",
                  gravity, speed * SECOND, fuel / FLIGHTS / CRUISE, starting / FLIGHTS,
                  stopping / FLIGHTS, tiles / FLIGHTS);
    assert_between(tiles / FLIGHTS / speed, 9, 22);
}

static void it_handles_alike_in_every_gravity(void **state) {
    (void)state;
    for (int gravity = 0; gravity < GRAVITIES; gravity++) {
        measure_handling(gravity, 0.88F, 0.88F * TOP_SPEED);
        measure_handling(gravity, 1, SPRINT_SPEED);
    }
}

static void aiming_dips_the_nose_without_running_away(void **state) {
    (void)state;
    for (int gravity = 0; gravity < GRAVITIES; gravity++) {
        rig *r = rig_aloft(gravity, gravity);
        rig_clear_scenery(r);
        rig_hold(r, (intent){.buttons = INTENT_AIM}, SECOND / 2);
        assert_between(r->ship.tilt / DEGREE, 33, 39);
        rig_hold(r, (intent){.buttons = INTENT_AIM}, 20 * SECOND);
        assert_between(flat_length(r->ship.velocity), 0, 0.55);
        assert_false(rig_crashed(r));
    }
}

static void firing_never_swings_the_nose_round(void **state) {
    (void)state;
    rig *r = rig_aloft(0, 0);
    rig_clear_scenery(r);
    rig_hold(r, keys_towards(90 * DEGREE), 3 * SECOND);
    for (int tick = 0; tick < 3 * SECOND; tick++) {
        rig_tick(r, (intent){.buttons = tick % 5 == 0 ? INTENT_FIRE : 0});
        assert_between(r->ship.bearing / DEGREE, 85, 95);
    }
    rig_hold(r, (intent){-FULL_STICK, 0, INTENT_FIRE}, SECOND / 2);
    assert_between(degrees_between(r->ship.bearing, HALF_TURN), 0, 3);
}

static void a_tap_always_shoots_and_held_fire_only_at_a_lock(void **state) {
    (void)state;
    const intent fire = {.buttons = INTENT_FIRE};
    vec3 target;
    rig *r = rig_aloft(0, 0);
    rig_clear_scenery(r);
    rig_move(r, 50, 30, 2.8F);
    for (int tick = 0; tick < 10; tick++)
        rig_tick(r, tick % 2 ? NO_WISH : fire);
    rig_hold(r, fire, 5 * SECOND);
    assert_int_equal(r->events[LANDER_EVENT_SHOT], 6);
    assert_false(assist_lock(r->level, &r->memory, rig_status(r), &target));

    r->game->map[scenery_cell(54 * TILE, 30 * TILE)] = 1;
    assert_true(assist_lock(r->level, &r->memory, rig_status(r), &target));
    assert_int_equal(scenery_cell(target.x, target.z), scenery_cell(54 * TILE, 30 * TILE));
    assert_false(assist_lock(LANDER_ASSIST_STEADY, &r->memory, rig_status(r), &target));
    rig_hold(r, fire, 5 * SECOND);
    assert_int_equal(r->events[LANDER_EVENT_DESTROYED], 1);
    assert_in_range(r->events[LANDER_EVENT_SHOT], 7, 11);
}

static void holding_fire_for_minutes_makes_a_profit(void **state) {
    (void)state;
    for (int seed = 0; seed < 8; seed++) {
        rig *r = rig_start(LANDER_ASSIST_FULL, seed);
        intent wish = keys_towards((float)seed * 45 * DEGREE);
        wish.buttons = INTENT_FIRE;
        rig_hold(r, wish, 180 * SECOND);
        assert_between(r->game->score, LANDER_START_SCORE + 1, 5000);
    }
}

// Whether a second of fire, from rest and facing right, destroys a lone tree.
static bool hits_tree(rig *r, float distance, float bearing) {
    flat offset = flat_scale(flat_towards(bearing), distance);
    rig_clear_scenery(r);
    rig_move(r, 4.5F - offset.x, 4.5F - offset.z, 2.8F);
    r->game->map[scenery_cell(4 * TILE, 4 * TILE)] = 1;
    rig_hold(r, (intent){.buttons = INTENT_FIRE}, SECOND);
    rig_hold(r, NO_WISH, 20);
    return r->events[LANDER_EVENT_DESTROYED] > 0;
}

static void the_gun_locks_only_onto_what_is_nearly_ahead(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        rig *r = rig_aloft(seed, seed % GRAVITIES);
        float distance = (float)rig_roll(r, 2, 7 - seed % GRAVITIES);
        assert_true(hits_tree(r, distance, (float)rig_roll(r, -22, 22) * DEGREE));
    }
    assert_false(hits_tree(rig_aloft(0, 0), 6, 35 * DEGREE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stays_parked_until_asked),
        cmocka_unit_test(the_stick_is_the_velocity),
        cmocka_unit_test(holding_the_stick_right_over_doubles_the_speed),
        cmocka_unit_test(it_skims_a_forest_thriftily),
        cmocka_unit_test(it_brakes_and_then_sits_still),
        cmocka_unit_test(it_climbs_and_descends_within_bounds),
        cmocka_unit_test(descending_anywhere_over_the_pad_lands),
        cmocka_unit_test(it_lands_from_anywhere_by_the_short_way),
        cmocka_unit_test(only_a_fresh_command_cancels_homing),
        cmocka_unit_test(it_warns_and_then_goes_home_before_the_tank_is_dry),
        cmocka_unit_test(a_forced_landing_fills_the_tank_whatever_is_held),
        cmocka_unit_test(it_dodges_a_rock_while_it_is_made_to_wait),
        cmocka_unit_test(it_handles_alike_in_every_gravity),
        cmocka_unit_test(aiming_dips_the_nose_without_running_away),
        cmocka_unit_test(firing_never_swings_the_nose_round),
        cmocka_unit_test(a_tap_always_shoots_and_held_fire_only_at_a_lock),
        cmocka_unit_test(holding_fire_for_minutes_makes_a_profit),
        cmocka_unit_test(the_gun_locks_only_onto_what_is_nearly_ahead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
