#include "pilot/rig.h"

#include "pilot/hazards.h"

static void low_fuel_depends_on_the_way_home(void **state) {
    (void)state;
    rig *r = rig_start(LANDER_ASSIST_FULL, 0);
    r->game->fuel = 10;
    assert_false(warning_low_fuel(rig_status(r)));
    rig_move(r, 4, 4, 3);
    assert_true(warning_low_fuel(rig_status(r)));
    r->game->fuel = 900;
    assert_false(warning_low_fuel(rig_status(r)));
    rig_move(r, -10, -10, 3); // just across the world's seam
    assert_false(warning_low_fuel(rig_status(r)));
    rig_move(r, 120, 120, 3);
    assert_true(warning_low_fuel(rig_status(r)));
    r->game->phase = LANDER_PHASE_CRASH;
    assert_false(warning_low_fuel(rig_status(r)));
}

// Returns for how many ticks a falling rock was warned of.
static int ticks_of_warning(rig *r, int tiles_aside) {
    rig_drop_rock(r, tiles_aside);
    int ticks = 0;
    for (int tick = 0; tick < 170; tick++) {
        rig_tick(r, (intent){0});
        ticks += warning_rock(rig_status(r));
    }
    return ticks;
}

static void only_a_rock_that_comes_close_is_warned_of(void **state) {
    (void)state;
    for (int gravity = 0; gravity < GRAVITIES; gravity++) {
        assert_int_equal(ticks_of_warning(rig_aloft(gravity, gravity), 4), 0);
        rig *r = rig_aloft(gravity, gravity);
        assert_in_range(ticks_of_warning(r, 0), 2 * SECOND, 4 * SECOND);
        assert_true(rig_crashed(r));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(low_fuel_depends_on_the_way_home),
        cmocka_unit_test(only_a_rock_that_comes_close_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
