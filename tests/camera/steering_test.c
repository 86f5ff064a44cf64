// Flying by the chase camera, through the real assists.
#include "app/input/controls.h"
#include "pilot/rig.h"
#include "render/camera.h"

enum { SEEDS = 12, RAW_KEY = 112 };

static const lander_assist LEVELS[] = {LANDER_ASSIST_FULL, LANDER_ASSIST_STEADY, LANDER_ASSIST_OFF};
static const flat AHEAD = {0, 1}, BACK = {0, -1}, LEFT = {-1, 0}, CENTRED = {0, 0};

static stick_latch latch;

static float yaw_of(const rig *r) {
    return chase_yaw(&r->sim.visuals.camera);
}

// From the way that the camera looks to the way that the ship goes, in degrees.
static float travel_off_centre(const rig *r) {
    return turn_between(yaw_of(r), atan2f(r->ship.velocity.x, r->ship.velocity.z)) / DEGREE;
}

// `stick` is in the world's axes. Below the full assist, the player thrusts so as not to sink.
// Gives the camera's turn in degrees.
static float fly(rig *r, flat stick, uint8_t buttons) {
    float before = yaw_of(r);
    if (r->level != LANDER_ASSIST_FULL && r->ship.climb < 0)
        buttons |= INTENT_THRUST;
    stick = flat_scale(stick, r->level == LANDER_ASSIST_OFF ? RAW_KEY : FULL_STICK);
    r->game->fuel = LANDER_FULL_TANK;
    rig_tick(r, (intent){(int16_t)lrintf(stick.x), (int16_t)lrintf(stick.z), buttons});
    assert_false(rig_crashed(r));
    return turn_between(before, yaw_of(r)) / DEGREE;
}

static float hold(rig *r, flat keys, int ticks) {
    float turned = 0;
    while (ticks-- > 0)
        turned += fly(r, latch_steer(&latch, keys, yaw_of(r), r->memory.homing), 0);
    return turned;
}

// At speed, in a direction that depends on the seed.
static rig *cruising(lander_assist level, int seed) {
    rig *r = rig_aloft(seed, level == LANDER_ASSIST_FULL ? seed % GRAVITIES : 0);
    r->level = level;
    if (level != LANDER_ASSIST_FULL)
        r->game->ship.position.y = -12 * TILE;
    r->sim.visuals.camera.yaw = (angle)seed * 0x9E3779B9U;
    latch = (stick_latch){0};
    hold(r, AHEAD, 6 * SECOND);
    return r;
}

#define EACH_FLIGHT(r)                                                                             \
    for (int flown = 0; flown < 3 * SEEDS && ((r) = cruising(LEVELS[flown % 3], flown / 3));       \
         flown++)

static void holding_ahead_flies_straight(void **state) {
    (void)state;
    rig *r;
    EACH_FLIGHT(r) {
        assert_between(hold(r, AHEAD, 10 * SECOND), -8, 8);
        assert_between(travel_off_centre(r), -3, 3);
    }
}

// The full assist pushes only as it pulses the engine, so its curve opens out on the way downhill.
static void holding_left_is_a_steady_curve(void **state) {
    (void)state;
    rig *r;
    EACH_FLIGHT(r) {
        hold(r, LEFT, 5 * SECOND);
        float usual = hold(r, LEFT, 3 * SECOND) / 3;
        assert_between(usual, -75, -18);
        for (int second = 0; second < 8; second++) {
            assert_between(hold(r, LEFT, SECOND) / usual, 0.4, 1.7);
            assert_between(travel_off_centre(r), -80, 0);
        }
        hold(r, AHEAD, 2 * SECOND);
        assert_between(hold(r, AHEAD, 2 * SECOND), -5, 5);
    }
}

static void holding_back_brakes_and_then_comes_round_once(void **state) {
    (void)state;
    rig *r;
    EACH_FLIGHT(r) {
        float turned = 0;
        while (fabsf(travel_off_centre(r)) < 90)
            turned += hold(r, BACK, 1);
        assert_between(turned, -12, 12);
        turned += hold(r, BACK, 5 * SECOND);
        assert_between(fabsf(turned), 165, 195);
        assert_between(hold(r, BACK, 10 * SECOND), -8, 8);
        assert_between(hold(r, AHEAD, 3 * SECOND), -8, 8);
        assert_between(travel_off_centre(r), -5, 5);
    }
}

static void braking_does_not_swing_it(void **state) {
    (void)state;
    for (int seed = 0; seed < 3 * SEEDS; seed++) {
        rig *r = cruising(LANDER_ASSIST_FULL, seed);
        float turned = 0;
        while (seed % 2 && fabsf(travel_off_centre(r)) < 90)
            turned += fabsf(hold(r, BACK, 1));
        for (int tick = 0; tick < 6 * SECOND; tick++)
            turned += fabsf(hold(r, CENTRED, 1));
        assert_between(flat_length(r->ship.velocity), 0, 0.03);
        assert_between(turned, 0, 8);
    }
}

static void a_mouse_left_aside_does_not_fly_in_circles(void **state) {
    (void)state;
    rig *r;
    EACH_FLIGHT(r) {
        flat mouse = camera_to_world(LEFT, yaw_of(r));
        float turned = 0;
        for (int tick = 0; tick < 30 * SECOND; tick++)
            turned += fly(r, mouse, 0);
        assert_between(turned, -100, -80);
        assert_between(camera_to_world(mouse, -yaw_of(r)).z, 0.98, 1.001);
    }
}

static void a_key_that_is_still_held_does_not_cancel_homing(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        rig *r = cruising(LANDER_ASSIST_FULL, seed);
        fly(r, latch_steer(&latch, AHEAD, yaw_of(r), false), INTENT_LAND);
        while (!r->status.is_parked) {
            assert_true(r->memory.homing);
            hold(r, AHEAD, 1);
        }
        hold(r, AHEAD, SECOND);
        assert_true(r->status.is_parked);
    }
}

static void after_coming_round_left_is_still_left(void **state) {
    (void)state;
    latch = (stick_latch){0};
    latch_steer(&latch, BACK, 0, false);
    flat eased = {-0.3F, -1};
    assert_between(latch_steer(&latch, eased, 0, false).x, -0.31, -0.29);
    flat drawn = camera_to_world(latch_steer(&latch, eased, HALF_TURN, false), -HALF_TURN);
    assert_between(drawn.x, -0.31, -0.29);
    assert_between(drawn.z, 0.99, 1.01);
}

static void facing_north_it_changes_nothing(void **state) {
    (void)state;
    rig *r = rig_start(LANDER_ASSIST_OFF, 0);
    latch = (stick_latch){0};
    for (int i = 0; i < 5000; i++) {
        flat stick = {(float)rig_roll(r, -512, 511), (float)rig_roll(r, -512, 511)};
        flat steered = latch_steer(&latch, stick, 0, i % 2);
        assert_true(steered.x == stick.x && steered.z == stick.z);
    }
}

static void a_damaged_latch_keeps_the_push(void **state) {
    (void)state;
    rig *r = rig_start(LANDER_ASSIST_OFF, 0);
    for (int i = 0; i < 1000; i++) {
        rig_scramble(r, &latch, sizeof latch);
        assert_between(flat_length(latch_steer(&latch, flat_towards((float)i), 1, false)), 0.999,
                       1.001);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holding_ahead_flies_straight),
        cmocka_unit_test(holding_left_is_a_steady_curve),
        cmocka_unit_test(holding_back_brakes_and_then_comes_round_once),
        cmocka_unit_test(braking_does_not_swing_it),
        cmocka_unit_test(a_mouse_left_aside_does_not_fly_in_circles),
        cmocka_unit_test(a_key_that_is_still_held_does_not_cancel_homing),
        cmocka_unit_test(after_coming_round_left_is_still_left),
        cmocka_unit_test(facing_north_it_changes_nothing),
        cmocka_unit_test(a_damaged_latch_keeps_the_push),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
