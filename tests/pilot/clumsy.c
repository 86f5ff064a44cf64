// Two hundred pilots who flail at the controls. It prints the figures in docs/assists.md.
#include "pilot/rig.h"

enum { PILOTS = 200, MOST = PILOTS * 95 / 100, JOURNEY = 20 };

typedef struct {
    int alive_at_10, alive_at_60;
    int travelled; // alive at 60 s, with a path of JOURNEY tiles
    int strayed;   // the same, but JOURNEY tiles from the start as the crow flies
    int ticks, parked_ticks;
} tally;

static void fly_one(tally *sum, lander_assist level, int seed, uint8_t unused) {
    rig *r = rig_start(level, seed);
    vec3 start = r->game->ship.position;
    clumsy_pilot pilot = {0};
    float path = 0;
    float farthest = 0;
    for (int tick = 1; tick <= 60 * SECOND; tick++) {
        intent wish = clumsy_wish(&pilot, r);
        wish.buttons &= ~unused;
        rig_tick(r, wish);
        if (rig_crashed(r))
            return;
        path += flat_length(r->ship.velocity);
        farthest = greater(farthest, flat_length(flat_between(start, r->game->ship.position)));
        sum->alive_at_10 += tick == 10 * SECOND;
        sum->ticks++;
        sum->parked_ticks += rig_status(r)->is_parked;
    }
    sum->alive_at_60++;
    sum->travelled += path >= JOURNEY;
    sum->strayed += farthest >= JOURNEY;
}

static tally fly_all(lander_assist level, uint8_t unused) {
    tally sum = {0};
    for (int seed = 0; seed < PILOTS; seed++)
        fly_one(&sum, level, seed, unused);
    print_message("of %d: %d alive at 10 s, %d at 60 s, %d also flew %d tiles, %d got that far "
                  "from the start; parked for %.1f%% of the time\n",
                  PILOTS, sum.alive_at_10, sum.alive_at_60, sum.travelled, JOURNEY, sum.strayed,
                  100.0 * sum.parked_ticks / sum.ticks);
    return sum;
}

static void unassisted_they_die(void **state) {
    (void)state;
    assert_in_range(fly_all(LANDER_ASSIST_OFF, 0).alive_at_10, 0, PILOTS - MOST);
}

static void under_steady_they_last_ten_seconds(void **state) {
    (void)state;
    assert_in_range(fly_all(LANDER_ASSIST_STEADY, 0).alive_at_10, MOST, PILOTS);
}

static void under_full_they_travel_for_a_minute(void **state) {
    (void)state;
    tally sum = fly_all(LANDER_ASSIST_FULL, 0);
    assert_in_range(sum.travelled, MOST, PILOTS);
    assert_in_range(sum.parked_ticks, 0, sum.ticks / 10);
}

// Pressing "land" every few seconds keeps a pilot near the safety of the pad.
static void under_full_they_survive_far_from_home(void **state) {
    (void)state;
    assert_in_range(fly_all(LANDER_ASSIST_FULL, INTENT_LAND).strayed, MOST, PILOTS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unassisted_they_die),
        cmocka_unit_test(under_steady_they_last_ten_seconds),
        cmocka_unit_test(under_full_they_travel_for_a_minute),
        cmocka_unit_test(under_full_they_survive_far_from_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
