// Grades, causes and forecasts, against what the rules then do.
#include "pilot/rig.h"

#include "pilot/hazards.h"

static const intent NO_WISH = {0};

static rig *falling(float x, float z, float height, float share_of_safe_speed) {
    rig *r = rig_start(LANDER_ASSIST_OFF, 0);
    rig_clear_scenery(r);
    rig_move(r, x, z, height);
    r->game->ship.velocity.y = (fixed)(share_of_safe_speed * SHIP_LANDING_SPEED) - r->game->gravity;
    return r;
}

static void each_landing_is_graded_once(void **state) {
    (void)state;
    static const char *const WORDS[] = {"Perfect", "Smooth", "Firm", "Rough"};
    for (int i = 0; i < 4; i++) {
        float speed = 0.2F + 0.25F * (float)i;
        rig *r = falling(4, 4, 0.395F, speed);
        int grades = 0;
        for (int tick = 0; tick < SECOND; tick++) {
            rig_tick(r, NO_WISH);
            if (r->sim.visuals.recent.landed != r->game->clock)
                continue;
            landing_grade grade = landing_judge(r->sim.visuals.recent.landing_speed);
            grades++;
            assert_string_equal(grade.word, WORDS[i]);
            assert_int_equal(grade.stars, 3 - i);
            assert_between(grade.speed, speed - 0.02, speed);
        }
        assert_int_equal(grades, 1);
    }
}

static void assert_cause(rig *r, intent wish, const char *expected) {
    char cause[CRASH_CAUSE_SIZE];
    for (int tick = 0; !rig_crashed(r); tick++) {
        assert_false(crash_explain(&r->sim, cause));
        assert_true(tick < 20 * SECOND);
        rig_tick(r, wish);
    }
    assert_true(crash_explain(&r->sim, cause));
    assert_string_equal(cause, expected);
}

static void a_crash_says_why(void **state) {
    (void)state;
    assert_cause(falling(4, 4, 0.4F, 1.1F), NO_WISH,
                 "You hit the pad at just over the safe speed.");
    assert_cause(falling(4, 4, 0.4F, 1.5F), NO_WISH,
                 "You hit the pad at 1.5 times the safe speed.");
    assert_cause(falling(4, 4, 0.4F, 2), NO_WISH, "You hit the pad at twice the safe speed.");
    assert_cause(falling(4, 4, 0.4F, 4), NO_WISH, "You hit the pad at 4 times the safe speed.");
    assert_cause(rig_start(LANDER_ASSIST_OFF, 0), (intent){400, 0, 0},
                 "You touched the pad tilted by 34 degrees. Keep level near the ground.");
    assert_cause(falling(20, 20, 3, 1), NO_WISH,
                 "You hit the sea. Only the pad is safe to land on.");
    assert_cause(falling(26, -25, 3, 1), NO_WISH,
                 "You hit the ground. Only the pad is safe to land on.");
    assert_cause(falling(-0.5F, 1, 3, 1), NO_WISH, "You clipped the edge of the pad.");

    rig *r = falling(26.5F, -25.5F, 3, 1);
    r->game->map[scenery_cell(26 * TILE, -26 * TILE)] = 1;
    assert_cause(r, NO_WISH, "You flew into a tree.");
    r = falling(20, 20, 3, 1);
    r->game->fuel = 0;
    assert_cause(r, NO_WISH, "You ran out of fuel.");
    for (int seed = 0; seed < 30; seed++) {
        r = rig_aloft(seed, seed % GRAVITIES);
        rig_drop_rock(r, 0);
        assert_cause(r, NO_WISH, "A falling rock hit you.");
    }
}

static void a_falling_ship_comes_down_where_foreseen(void **state) {
    (void)state;
    touchdown expected;
    assert_false(touchdown_foresee(rig_status(rig_start(LANDER_ASSIST_OFF, 0)), &expected));
    for (int seed = 0; seed < 50; seed++) {
        rig *r = rig_aloft(seed, seed % GRAVITIES);
        rig_clear_scenery(r);
        rig_hold(r, (intent){(int16_t)(seed * 8), 200, INTENT_THRUST}, 2 * SECOND);
        r->level = LANDER_ASSIST_OFF;
        assert_true(touchdown_foresee(rig_status(r), &expected));
        rig_hold(r, NO_WISH, expected.ticks - 3);
        assert_false(rig_crashed(r));
        rig_hold(r, NO_WISH, 3);
        assert_true(rig_crashed(r));
        assert_between(flat_length(flat_between(expected.place, r->game->ship.position)), 0, 0.6);
    }
    assert_true(touchdown_foresee(rig_status(falling(4, 4, 0.5F, 0.3F)), &expected));
    assert_true(expected.is_on_pad && expected.speed < 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_landing_is_graded_once),
        cmocka_unit_test(a_crash_says_why),
        cmocka_unit_test(a_falling_ship_comes_down_where_foreseen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
