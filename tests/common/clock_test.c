#include "scratch.h"

#include <stdlib.h>

#include "common/clock.h"

// A zone in TZ is given by the hours that it is behind UTC.
static void the_offset_follows_the_time_zone_while_the_game_runs(void **state) {
    (void)state;
    setenv("TZ", "NZDT-13", 1);
    assert_int_equal(clock_now(NULL).offset, 13 * 3600);
    setenv("TZ", "NST3:30", 1);
    assert_int_equal(clock_now(NULL).offset, -(3 * 3600 + 1800));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_offset_follows_the_time_zone_while_the_game_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
