// What is said of a course that cannot be won, of a line that does nothing, and of a bad seed.
#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "formats/builtin_challenges.h"
#include "formats/challenge_text.h"
#include "modes/challenge/daily.h"
#include "pilot/assist.h"
#include "pilot/review.h"

#define OLD "lander-challenge 1\n"
#define MODERN "lander-challenge 2\nship modern\n"
#define LOST "the course cannot be won: "
#define IDLE "this line does nothing: "

static challenge course;
static simulation sim;

static flaw_list flaws_of(const char *text) {
    flaw_list flaws;
    lander_error error;
    if (!review_challenge(&course, slice_of(text), &flaws, &error))
        fail_msg("%s gave %u: %s", text, error.line, error.message);
    return flaws;
}

static void assert_sound(const char *text) {
    flaw_list flaws = flaws_of(text);
    if (flaws.count > 0)
        fail_msg("%s gave %u: %s", text, flaws.found[0].line, flaws.found[0].message);
}

// Each has one flaw, and is followed by the like of it that has none.
static const struct {
    const char *text;
    uint32_t line;
    const char *message, *mended;
} CASES[] = {
    {OLD "limit 10\nsurvive 20\n", 2,
     LOST "its steps take at least 20.00 s, and its limit is 10.00 s",
     OLD "limit 20\nsurvive 20\n"},
    {MODERN "survive 6\nhold 4 4 5 5\nlimit 10\n", 5, "at least 11.00 s",
     MODERN "survive 6\ngate 4 80 3\nlimit 6\n"},
    {OLD "survive 3600\nsurvive 1\n", 0, "at least 3601.00 s", OLD "survive 3599\nsurvive 1\n"},
    {OLD "limit 3\ngate 4 120 3\n", 2, LOST "its steps take", OLD "limit 3\ngate 4 250 3\n"},
    {MODERN "limit 6\ngate 4 90 3\nland\n", 3, LOST "its steps take",
     MODERN "limit 6\ngate 4 90 3\n"},
    {OLD "assist full\nlimit 40\ngate 4 4 30\n", 4,
     LOST "this ring is too high for the full assist",
     OLD "assist steady\nlimit 40\ngate 4 4 30\n"},
    {OLD "assist full\nhold 4 4 20 1\n", 3, "climbs to 16", OLD "assist full\nhold 4 4 20 1 5\n"},
    {OLD "assist full\nstop 30 30 0.5 0.5\n", 3,
     "too low for the full assist, which stays above 2.3", OLD "assist full\nstop 4 4 0.5 0.5\n"},
    {OLD "gate 6 6 0 0.2\n", 2, LOST "this step's place is inside the ground",
     OLD "gate 6 6 0 1\n"},
    {MODERN "gate 4 40 0 0.2\n", 3, "inside the ground", MODERN "gate 4 40 0.3 0.2\n"},
    {MODERN "tower 4 40 8 12\ngate 4 40 5\n", 4, "or a solid",
     MODERN "tower 4 40 8 12\ngate 4 40 11\n"},
    {MODERN "block 2 40 4 9 0 9\nblock 6.5 40 4 9 0 9\nstop 4 40 3\n", 5, "or a solid",
     MODERN "block 2 40 4 9 0 9\nblock 8 40 4 9 0 9\nstop 4 40 3\n"},
    {MODERN "load ball 1 1\ngate 4 40 4\nsmash 4 40 9 9\n", 4, "or a solid",
     MODERN "load ball 1 1\nsmash 4 40 9 9\ngate 4 40 4\n"},
    {MODERN "stack 4 40 9 20\nload boulder 1 1\nsling 4 40 3\n", 5, "or a solid",
     MODERN "arch 4 40 9 20\nload boulder 1 1\nsling 4 40 3\n"},
    {MODERN "load ball 0 0\nsmash 4 4 2 5\n", 4, LOST "this tower is where the ship starts",
     MODERN "load ball 0 0\nsmash 4 14 2 5\n"},
    {MODERN "world volcano\nvent 4 40 6 20 0 0\ngate 4 40 3 3\n", 5,
     "without wrecks: this step's place is inside a fire that never stops",
     MODERN "world volcano\nvent 4 40 6 20 4 0\ngate 4 40 3 3\n"},
    {MODERN "world volcano\nvent 4 40 6 20 0 0\nrescue 4 40\n", 5, "inside a fire",
     MODERN "world volcano\nvent 4 40 6 20 0 0\nrescue 4 44\n"},
    {MODERN "world volcano\nvent 4 40 6 20 0 0\nstop 4 40 9\n", 5, "inside a fire",
     MODERN "world volcano\nvent 4 40 6 9 0 0\nstop 4 40 9\n"},
    {MODERN "world volcano\nvent 4 40 6 20 0 0\nland 4 40 2\n", 5, "inside a fire",
     MODERN "world gorge\nvent 4 40 6 20 0 0\nland 4 40 2\n"},
    {MODERN "gate 4 40 70\n", 3, "which climbs to 60", OLD "gate 4 40 70\n"},
    {MODERN "block 4 40 9 9 0 90\nrescue 4 40\n", 4, "too high for the ship",
     MODERN "block 4 40 9 9 0 50\nrescue 4 40\n"},
    {OLD "ceiling 3\nhold 4 4 9 5\n", 3,
     LOST "this step needs more than 3 seconds above its ceiling", OLD "ceiling 3\nhold 4 4 9 2\n"},
    {MODERN "ceiling 3\ngate 4 40 50\n", 4, "above its ceiling",
     MODERN "ceiling 3\ngate 4 40 12\n"},
    {OLD "destroy 600\ndestroy 600\n", 3, LOST "the world has only", OLD "destroy 600\n"},
    {OLD "points 90000\n", 2, LOST "shooting every object", OLD "score 89000\npoints 90000\n"},

    {OLD "gate 4 4 5\nceiling 3\n", 3, IDLE "a ceiling", OLD "ceiling 3\ngate 4 4 5\n"},
    {MODERN "ceiling 3\nceiling 5\nland\n", 3, IDLE "a ceiling",
     MODERN "ceiling 3\nland\nceiling 5\nland\n"},
    {OLD "ceiling 3\nland\nceiling 3\nland\n", 4, IDLE "a ceiling",
     OLD "ceiling 3\nland\nceiling off\nland\n"},
    {OLD "ceiling off\nland\n", 2, IDLE "a ceiling", OLD "land\n"},
    {OLD "points 400\nland\n", 2, IDLE "the score starts at 500", OLD "destroy 1\npoints 400\n"},
    {OLD "gate 4 4 1\nland\n", 2, IDLE "the ship is inside", OLD "land\ngate 4 4 3\n"},
    {MODERN "gate 4 40 3\ngate 4 40 3\n", 4, IDLE "the ship is inside",
     MODERN "gate 4 40 3\ngate 4 40 3 1\n"},
    {MODERN "score 900\nland\n", 3, IDLE "the modern ship has no score", OLD "score 900\nland\n"},
    {MODERN "world gorge\nhill 60 60 9 4\nland\n", 4, IDLE "the land is the same",
     MODERN "hill 60 60 9 4\nland\n"},
    {MODERN "valley 9 5 40 40 40 60 60 80\nland\n", 3, IDLE "the land is the same",
     MODERN "ridge 9 5 40 40 40 60 40 50\nland\n"},
    {MODERN "hill 60 60 5 4\nmesa 60 60 20 9\nland\n", 3, IDLE "the land is the same",
     MODERN "mesa 60 60 20 9\nhill 60 60 5 12\nland\n"},
    {MODERN "world gorge\ntower 60 60 4 5\nland\n", 4, IDLE "this solid is under the ground",
     MODERN "world gorge\ntower 60 60 4 15\nland\n"},
    {MODERN "arch 4 40 9 9\narch 4 40 9 9\nland\n", 4, IDLE "it repeats line 3",
     MODERN "arch 4 40 9 9\narch 4 40 9 9 90\nland\n"},

    {OLD "land\nmedals 40 30 30 10\n", 3, "the silver medal cannot be earned: any win",
     OLD "land\nmedals 40 30 29.99 10\n"},
    {OLD "limit 30\nland\nmedals 60 30 20 10\n", 4, "the bronze medal cannot be earned: any win",
     OLD "limit 30\nland\nmedals 60 29 20 10\n"},
    {MODERN "survive 15\nmedals 40 30 20 10\n", 4, "the ace medal cannot be earned: no run",
     MODERN "survive 15\nmedals 40 30 20 15\n"},
    {OLD "land\nmeasure score\nmedals 1 2 90000 90001\n", 4,
     "the gold medal cannot be earned: no run", OLD "land\nmeasure fuel\nmedals 90 9 1 0\n"},

    {OLD "land\nseed 0 0\n", 3, "this seed gives no random numbers", OLD "land\nseed 0 1\n"},
    {MODERN "seed 0 80000000\nland\n", 3, "no random numbers", MODERN "seed 1 0\nland\n"},
};

static void each_flaw_is_told_with_its_line_and_a_near_miss_is_not(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        flaw_list flaws = flaws_of(CASES[i].text);
        if (flaws.count != 1 || flaws.found[0].line != CASES[i].line ||
            !strstr(flaws.found[0].message, CASES[i].message))
            fail_msg("%s has %d flaws: %u: %s", CASES[i].text, flaws.count, flaws.found[0].line,
                     flaws.count > 0 ? flaws.found[0].message : "");
        assert_sound(CASES[i].mended);
    }
}

static void what_bars_a_win_comes_first_and_the_list_has_an_end(void **state) {
    (void)state;
    flaw_list flaws = flaws_of(OLD "ceiling off\ngate 4 4 1\ngate 4 4 1\ngate 4 4 1\ngate 4 4 1\n"
                                   "limit 1\nsurvive 2\n");
    assert_int_equal(flaws.count, MOST_FLAWS);
    assert_int_equal(flaws.found[0].line, 7);
}

static void the_games_own_courses_have_none(void **state) {
    (void)state;
    for (int i = 0; i < BUILTIN_COUNT; i++)
        assert_sound(BUILTINS[i].text);
    for (int32_t day = 20810; day < 20850; day++) {
        buffer text = {0};
        challenge_daily(&course, day);
        challenge_write(&text, &course);
        assert_sound(text.bytes);
        buffer_free(&text);
    }
}

// The ship flies flat out, and each place that it reaches becomes a gate that it has just the time
// for.
static void a_limit_that_a_ship_can_keep_is_never_called_too_short(void **state) {
    (void)state;
    for (int trial = 0; trial < 12; trial++) {
        bool is_modern = trial == 0;
        flaws_of(is_modern ? MODERN "survive 99\n" : OLD "survive 99\n");
        simulation_start(&sim, setup_challenge(&course));
        sim.modern.own.ship.charge += is_modern ? FULL_CHARGE : 0;
        lander_input input = {512, (uint16_t)(is_modern ? 1023 : 600 + 12 * trial),
                              is_modern ? LANDER_BOOST : LANDER_THRUST | LANDER_HOVER};
        int tried = 0;
        for (int tick = 1; tick < 75 && simulation_status_of(&sim).phase == LANDER_PHASE_FLY;
             tick++) {
            simulation_tick(&sim, tick < 4 && !is_modern ? (lander_input){511, 511, input.buttons}
                                                         : input);
            vec3 place = simulation_status_of(&sim).ship.position;
            char text[200];
            snprintf(text, sizeof text, "%slimit %.2f\nstop %.3f %.3f 3 0.1\n",
                     is_modern ? MODERN : OLD, tick / 15.0 + 0.005, in_tiles(place.x),
                     in_tiles(place.z));
            assert_sound(text);
            tried++;
        }
        assert_true(tried > 20);
    }
}

static void the_full_assist_climbs_to_no_ring_that_is_called_too_high(void **state) {
    (void)state;
    assist_memory memory = {0};
    assert_int_equal(flaws_of(OLD "assist full\nlimit 30\ngate 4 4 19.1\n").count, 1);
    simulation_start(&sim, setup_challenge(&course));
    while (sim.progress.outcome == OUTCOME_UNFINISHED) {
        simulation_status status = simulation_status_of(&sim);
        simulation_tick(&sim, assist_choose(LANDER_ASSIST_FULL, &memory, &status,
                                            (intent){.buttons = INTENT_THRUST}));
    }
    assert_int_not_equal(sim.progress.outcome, OUTCOME_WON);
}

static flaw_list flaws_of_replay(const char *text) {
    game_replay replay = {0};
    fault why;
    if (!replay_read(&replay, text, strlen(text), &why))
        fail_msg("%u: %s", why.error.line, why.error.message);
    flaw_list flaws = review_replay(&replay);
    if (replay.setup.course)
        course = *replay.setup.course;
    replay_free(&replay);
    return flaws;
}

static void a_replay_opens_whatever_its_course_and_seed(void **state) {
    (void)state;
    flaw_list flaws = flaws_of_replay("lander-replay 1\nseed 0 0\n30 512 512 -\n");
    assert_int_equal(flaws.count, 1);
    assert_non_null(strstr(flaws.found[0].message, "this seed gives no random numbers"));
    assert_int_equal(flaws_of_replay("lander-replay 2\nmode invasion\nseed 0 0\n1 0 0 -\n").count,
                     0);
    flaws = flaws_of_replay("lander-replay 2\nmode challenge\nchallenge limit 10\n"
                            "challenge survive 20\nchallenge points 1.000\nchallenge ceiling 3\n"
                            "challenge measure score\nchallenge medals 1.000 1.2 1.5 2\n1 0 0 -\n");
    assert_int_equal(flaws.count, 1);
    assert_non_null(strstr(flaws.found[0].message, LOST "its steps take"));
    assert_int_equal(course.steps[1].amount, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_flaw_is_told_with_its_line_and_a_near_miss_is_not),
        cmocka_unit_test(what_bars_a_win_comes_first_and_the_list_has_an_end),
        cmocka_unit_test(the_games_own_courses_have_none),
        cmocka_unit_test(a_limit_that_a_ship_can_keep_is_never_called_too_short),
        cmocka_unit_test(the_full_assist_climbs_to_no_ring_that_is_called_too_high),
        cmocka_unit_test(a_replay_opens_whatever_its_course_and_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
