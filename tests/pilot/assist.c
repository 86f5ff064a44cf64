// What holds at more than one level, and the steady assist.
#include "pilot/rig.h"

#include "pilot/autopilot.h"
#include "world/ship.h"

static const lander_assist ASSISTED[] = {LANDER_ASSIST_STEADY, LANDER_ASSIST_FULL};

static void off_is_the_raw_stick(void **state) {
    (void)state;
    rig *r = rig_start(LANDER_ASSIST_OFF, 0);
    rig_tick(r, (intent){-512, 511, UINT8_MAX});
    assert_int_equal(r->input.x, 0);
    assert_int_equal(r->input.y, LANDER_STICK_MAX);
    assert_int_equal(r->input.buttons, LANDER_FIRE | LANDER_HOVER | LANDER_THRUST);
    rig_tick(r, (intent){INT16_MAX, INT16_MIN, 0});
    assert_int_equal(r->input.x, LANDER_STICK_MAX);
    assert_int_equal(r->input.y, 0);
}

// A jump is the one way in which a tick can leave the pitch further from its target.
static bool tick_jumps(rig *r, intent wish) {
    angle before = r->game->ship.pitch;
    bool flying = r->game->phase == LANDER_PHASE_FLY;
    rig_tick(r, wish);
    angle target = stick_pitch(stick_polar(r->input.x, r->input.y).radius);
    return flying && magnitude((int32_t)(r->game->ship.pitch - target)) >
                         magnitude((int32_t)(before - target));
}

// Flails, and now and then freezes for long enough to bring on a jump.
static int count_jumps(lander_assist level, int seed) {
    rig *r = rig_start(level, seed);
    clumsy_pilot pilot = {0};
    int jumps = 0;
    if (level == LANDER_ASSIST_OFF)
        rig_move(r, 0, 0, 100);
    for (int moment = 0; moment < 300; moment++) {
        intent wish = clumsy_wish(&pilot, r);
        wish.buttons &= ~INTENT_FIRE;
        for (int ticks = moment % 20 == 0 ? 50 : 1; ticks > 0; ticks--)
            jumps += tick_jumps(r, wish);
    }
    return jumps;
}

static void the_pitch_never_jumps(void **state) {
    (void)state;
    assert_true(count_jumps(LANDER_ASSIST_OFF, 0) > 0);
    for (int seed = 0; seed < 60; seed++)
        assert_int_equal(count_jumps(ASSISTED[seed % 2], seed), 0);
}

// An assist may be switched on in any attitude, even on the brink of a jump.
static void it_takes_over_from_any_pitch(void **state) {
    (void)state;
    for (int ring = 0; ring < 256; ring++) {
        rig *r = rig_start(ASSISTED[ring % 2], 0);
        rig_move(r, 50, 50, 14);
        r->game->ship.pitch = stick_pitch(ROOT_TABLE[ring / 2]);
        intent wish = intent_towards(0, (float)(ring % 23) / 22);
        for (int tick = 0; tick < 3 * SECOND; tick++)
            assert_false(tick_jumps(r, wish));
        assert_false(rig_crashed(r));
    }
}

static void a_change_of_stick_shows_in_the_next_tick(void **state) {
    (void)state;
    for (int seed = 0; seed < 64; seed++) {
        rig *r = rig_aloft(seed, seed % GRAVITIES);
        r->level = ASSISTED[seed % 2];
        float bearing = (float)rig_roll(r, 0, 7) * 45 * DEGREE;
        rig_hold(r, seed % 4 < 2 ? (intent){0} : keys_towards(bearing + 45 * DEGREE), 2 * SECOND);
        flight_state before = r->ship;
        rig_tick(r, keys_towards(bearing));
        float turn = fabsf(turn_between(before.bearing, r->ship.bearing));
        assert_between(turn + fabsf(r->ship.tilt - before.tilt), 5 * DEGREE, HALF_TURN);
    }
}

static void a_new_life_starts_level_and_at_rest(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        rig *r = rig_aloft(i, 0);
        r->level = ASSISTED[i];
        rig_tick(r, (intent){-FULL_STICK, 0, INTENT_THRUST | INTENT_LAND});
        rig_move(r, 50, 50, -1);
        while (r->events[LANDER_EVENT_NEW_LIFE] == 0)
            rig_tick(r, (intent){-FULL_STICK, 0, INTENT_THRUST});
        assert_memory_equal(&r->memory, &(assist_memory){0}, sizeof r->memory);
        rig_hold(r, (intent){0}, 4 * SECOND);
        assert_true(rig_status(r)->is_parked);
        assert_int_equal(r->game->ship.heading, 0);
        assert_int_equal(r->game->lives, 2);
    }
}

static void any_memory_is_safe(void **state) {
    (void)state;
    rig *r = rig_aloft(1, 0);
    for (int i = 0; i < 3000; i++) {
        autopilot pilot;
        rig_scramble(r, &pilot, sizeof pilot);
        rig_scramble(r, &r->memory, sizeof r->memory);
        r->level = ASSISTED[i % 2];
        rig_tick(r, autopilot_fly(&pilot, rig_status(r)));
        assert_in_range(r->input.x, 1, LANDER_STICK_MAX);
        assert_in_range(r->input.y, 1, LANDER_STICK_MAX);
        assert_false(r->input.buttons & LANDER_START);
    }
}

static void steady_stays_level_on_the_pad(void **state) {
    (void)state;
    rig *r = rig_start(LANDER_ASSIST_STEADY, 0);
    rig_hold(r, (intent){FULL_STICK, FULL_STICK, 0}, 5 * SECOND);
    assert_true(rig_status(r)->is_parked);
    assert_between(r->ship.tilt, 0, 0.01F * DEGREE);
    assert_between(r->ship.bearing, 43 * DEGREE, 47 * DEGREE);
}

static void steady_scales_the_tilt_to_a_limit(void **state) {
    (void)state;
    static const struct {
        intent wish;
        float degrees;
    } CASES[] = {
        {{0, 10, 0}, 0}, {{0, 256, 0}, 17}, {{0, -512, 0}, 36}, {{-FULL_STICK, FULL_STICK, 0}, 36}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        rig *r = rig_start(LANDER_ASSIST_STEADY, 0);
        rig_move(r, 50, 50, 30);
        rig_hold(r, CASES[i].wish, 3 * SECOND);
        assert_between(r->ship.tilt / DEGREE, CASES[i].degrees - 2, CASES[i].degrees + 2);
    }
}

static void steady_cushions_a_fall_and_lands_only_on_the_pad(void **state) {
    (void)state;
    for (int seed = 0; seed < 30; seed++) {
        rig *r = rig_aloft(seed, seed % GRAVITIES);
        r->level = LANDER_ASSIST_STEADY;
        rig_move(r, 20 + (float)seed * 3, -30, 50);
        rig_hold(r, (intent){0}, SECOND);
        assert_int_equal(r->input.buttons, 0);
        rig_hold(r, (intent){0}, 15 * SECOND);
        assert_between(r->ship.height, 2.1, 2.6);
        rig_move(r, 4, 4, 3 + (float)seed);
        rig_land(r, (intent){0});
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(off_is_the_raw_stick),
        cmocka_unit_test(the_pitch_never_jumps),
        cmocka_unit_test(it_takes_over_from_any_pitch),
        cmocka_unit_test(a_change_of_stick_shows_in_the_next_tick),
        cmocka_unit_test(a_new_life_starts_level_and_at_rest),
        cmocka_unit_test(any_memory_is_safe),
        cmocka_unit_test(steady_stays_level_on_the_pad),
        cmocka_unit_test(steady_scales_the_tilt_to_a_limit),
        cmocka_unit_test(steady_cushions_a_fall_and_lands_only_on_the_pad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
