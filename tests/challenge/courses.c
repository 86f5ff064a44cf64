// The built-in challenges and lessons, as flown by good, poor and no pilots.
#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "formats/builtin_challenges.h"
#include "pilot/assist.h"
#include "pilot/flight.h"
#include "pilot/racer.h"

enum { SECOND = LANDER_TICKS_PER_SECOND };
static const play_terms FAIR = {.speed = SECOND};

static challenge course;
static simulation sim;
static ghost_run run;

static medal award(void) {
    return challenge_award(&sim.course, &sim.progress, FAIR);
}

static void the_list_is_in_order(void **state) {
    (void)state;
    uint32_t lesson_bits = 0;
    for (int i = 0; i < BUILTIN_COUNT; i++) {
        const builtin_challenge *entry = &BUILTINS[i];
        bool is_lesson = i < BUILTIN_LESSONS;
        builtin_load(entry, &course);
        assert_ptr_equal(builtin_named(slice_of(entry->key)), entry);
        assert_ptr_equal(builtin_of(&course), entry);
        assert_true(course.name[0] && course.about[0]);
        assert_true(i == 0 || entry->group >= entry[-1].group);
        assert_int_equal(entry->group == GROUP_SCHOOL, is_lesson);
        assert_int_equal(entry->lesson_bit != 0 && course.asks_assist, is_lesson);
        assert_int_equal(course.has_medals && course.limit <= 180 * HUNDREDTHS, !is_lesson);
        assert_false(lesson_bits & entry->lesson_bit);
        lesson_bits |= entry->lesson_bit;
    }
}

static void the_lessons_of_release_1_0_keep_their_bits(void **state) {
    (void)state;
    static const char *const NAMES[] = {"Lift off",        "Hover",     "Travel", "Shoot",
                                        "Land and refuel", "Less help", "No help"};
    for (int bit = 0; bit < 7; bit++)
        assert_int_equal(builtin_named(slice_of(NAMES[bit]))->lesson_bit, 1 << bit);
}

// Its inputs alone must do it, with no pilot.
static void assert_ghost_wins(const char *key, medal prize) {
    if (!ghost_find(&run, &course, prize, &sim))
        fail_msg("%s has no ghost for medal %d", key, prize);
    simulation_start(&sim, setup_challenge(&course));
    for (uint32_t tick = 0; tick < run.ticks; tick++)
        simulation_tick(&sim, run.inputs[tick]);
    assert_int_equal(sim.progress.outcome, OUTCOME_WON);
    assert_int_equal(sim.progress.ticks, run.ticks);
    // On a short course of the modern ship, even a stroll may earn more than bronze.
    if (award() != prize && !(course.ship == SHIP_MODERN && award() > prize))
        fail_msg("%s: the ghost for medal %d wins %d", key, prize, award());
    if (course.ship == SHIP_MODERN && prize != MEDAL_NONE &&
        challenge_threshold(&course, prize) - sim.progress.time > 5 * HUNDREDTHS / 4)
        fail_msg("%s: the ghost for medal %d is far too quick", key, prize);
}

static void each_lesson_has_an_instructor_and_each_medal_a_ghost(void **state) {
    (void)state;
    for (int i = 0; i < BUILTIN_COUNT; i++) {
        builtin_load(&BUILTINS[i], &course);
        if (!course.has_medals)
            assert_ghost_wins(BUILTINS[i].key, MEDAL_NONE);
        for (medal prize = MEDAL_BRONZE; course.has_medals && prize <= MEDAL_ACE; prize++)
            assert_ghost_wins(BUILTINS[i].key, prize);
    }
}

static void the_full_assist_reaches_gold_and_no_further(void **state) {
    (void)state;
    for (int i = BUILTIN_1987; i < BUILTIN_COUNT; i++) {
        medal best = MEDAL_NONE;
        builtin_load(&BUILTINS[i], &course);
        for (int fifths = 1; fifths <= 5; fifths++) {
            ghost_fly(&run, &course, race_assisted, assisted_pace((float)fifths / 5), &sim);
            best = award() > best ? award() : best;
        }
        if (best != MEDAL_GOLD)
            fail_msg("%s gave medal %d", BUILTINS[i].key, best);
    }
}

// Each wish is held for up to a second. The first opens the throttle, so that the clock runs.
static void flail(lander_assist level, uint32_t seed, bool is_idle) {
    assist_memory memory = {0};
    intent wish = {.buttons = INTENT_THRUST};
    simulation_start(&sim, setup_challenge(&course));
    for (int ticks_left = 1; sim.progress.outcome == OUTCOME_UNFINISHED; ticks_left--) {
        if (ticks_left == 0) {
            ticks_left = 1 + (int)(next_random(&seed) % SECOND);
            wish.x = (int16_t)(is_idle ? 0 : (int)(next_random(&seed) >> 14) - 512);
            wish.y = (int16_t)(is_idle ? 0 : (int)(next_random(&seed) >> 14) - 512);
            wish.buttons = (uint8_t)(is_idle ? 0 : next_random(&seed) >> 16);
        }
        simulation_status status = simulation_status_of(&sim);
        simulation_tick(&sim, assist_choose(level, &memory, &status, wish));
    }
}

static void idle_and_random_input_win_no_medal(void **state) {
    (void)state;
    for (int i = BUILTIN_LESSONS; i < BUILTIN_COUNT; i++) {
        builtin_load(&BUILTINS[i], &course);
        for (uint32_t attempt = 0; attempt < 8; attempt++) {
            flail((lander_assist)(LANDER_ASSIST_FULL - attempt % 3), attempt + 8 * (uint32_t)i,
                  attempt < 2);
            if (award() != MEDAL_NONE)
                fail_msg("%s gave a medal to attempt %u", BUILTINS[i].key, attempt);
        }
    }
}

// A novice points at the goal, up to 20 degrees amiss, with no thought of drift or of what follows.
static intent novice_wish(const simulation_status *status, bool uses_keys, uint32_t *seed) {
    const challenge_step *step = challenge_next_step(status->course, status->progress);
    flight_state ship = flight_state_of(status);
    flat way = flat_between(status->ship.position, step_position(step));
    float bearing = flat_bearing(way) + (float)((int)(next_random(seed) % 41) - 20) * DEGREE;
    bool is_near = flat_length(way) < 10;
    intent wish = uses_keys ? intent_towards(roundf(bearing / (45 * DEGREE)) * 45 * DEGREE, 1)
                            : intent_towards(bearing, (is_near ? 0.4F : 0.7F) +
                                                          (float)(next_random(seed) % 30) / 100);
    if (step->kind == STEP_LAND && is_near && !status->is_parked)
        return (intent){.buttons = INTENT_LAND};
    if (step->kind == STEP_TARGET && is_near)
        wish.buttons = INTENT_FIRE;
    float rise = in_tiles(step->height) - ship.height;
    if (step->kind == STEP_GATE && fabsf(rise) > 2)
        wish.buttons = rise > 0 ? INTENT_THRUST : INTENT_HOVER;
    return wish;
}

// The novice looks three times a second, and acts on each look 400 ms later.
static medal novice_tries(bool uses_keys, uint32_t *seed) {
    enum { LOOK_TICKS = 5, REACTION_TICKS = 6 };
    intent delayed[REACTION_TICKS] = {0};
    intent latest = {0};
    assist_memory memory = {0};
    simulation_start(&sim, setup_challenge(&course));
    for (int tick = 0; sim.progress.outcome == OUTCOME_UNFINISHED; tick++) {
        simulation_status status = simulation_status_of(&sim);
        intent wish = delayed[tick % REACTION_TICKS];
        latest = tick % LOOK_TICKS == 0 ? novice_wish(&status, uses_keys, seed) : latest;
        delayed[tick % REACTION_TICKS] = latest;
        simulation_tick(&sim, assist_choose(LANDER_ASSIST_FULL, &memory, &status, wish));
    }
    return award();
}

static void a_novice_gets_bronze_on_the_first_six_within_three_tries(void **state) {
    (void)state;
    enum { NOVICES = 20, TRIES = 3 };
    for (int i = BUILTIN_1987; i < BUILTIN_1987 + 6; i++) {
        int first_medals[MEDAL_ACE + 1] = {0};
        builtin_load(&BUILTINS[i], &course);
        for (uint32_t novice = 0; novice < NOVICES; novice++) {
            uint32_t seed = novice;
            medal prize = novice_tries(novice % 2, &seed);
            first_medals[prize]++;
            for (int tries = 1; prize == MEDAL_NONE && tries < TRIES; tries++)
                prize = novice_tries(novice % 2, &seed);
            if (prize == MEDAL_NONE)
                fail_msg("novice %u failed %s: outcome %d at %d", novice, BUILTINS[i].key,
                         sim.progress.outcome, sim.progress.time);
        }
        print_message("%s, first tries: %d none, %d bronze, %d silver, %d gold\n", BUILTINS[i].key,
                      first_medals[MEDAL_NONE], first_medals[MEDAL_BRONZE],
                      first_medals[MEDAL_SILVER], first_medals[MEDAL_GOLD]);
    }
}

static void a_ghost_that_eases_off_does_not_lose_all_its_time_in_the_last_leg(void **state) {
    (void)state;
    static ghost_run silver, ace;
    builtin_load(builtin_named(slice_of("fissure")), &course);
    assert_true(ghost_find(&silver, &course, MEDAL_SILVER, &sim));
    assert_true(ghost_find(&ace, &course, MEDAL_ACE, &sim));
    int32_t last = course.step_count - 1;
    assert_int_equal(silver.result.splits[last], silver.result.time);
    assert_in_range(silver.result.time - silver.result.splits[last - 1], 0,
                    3 * (ace.result.time - ace.result.splits[last - 1]) / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_list_is_in_order),
        cmocka_unit_test(a_ghost_that_eases_off_does_not_lose_all_its_time_in_the_last_leg),
        cmocka_unit_test(the_lessons_of_release_1_0_keep_their_bits),
        cmocka_unit_test(each_lesson_has_an_instructor_and_each_medal_a_ghost),
        cmocka_unit_test(the_full_assist_reaches_gold_and_no_further),
        cmocka_unit_test(idle_and_random_input_win_no_medal),
        cmocka_unit_test(a_novice_gets_bronze_on_the_first_six_within_three_tries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
