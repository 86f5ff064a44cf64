#include "courses.h"

#include <stdio.h>
#include <string.h>

#include "aims.h"
#include "beeline.h"
#include "formats/builtin_challenges.h"
#include "formats/challenge_text.h"
#include "pilot/flight.h"
#include "pilot/racer.h"
#include "safe_ways.h"

static simulation sim;

// Handling, over open sea.

enum { CENTRE = LANDER_STICK_CENTRE, OVER = LANDER_STICK_MAX, PATIENCE = 150 };

static const lander_input IDLE = {CENTRE, CENTRE, 0}, AHEAD = {CENTRE, OVER, 0};

static flat velocity(void) {
    vec3 v = sim.modern.own.ship.body.velocity;
    return flat_scale((flat){in_tiles(v.x), in_tiles(v.z)}, LANDER_TICKS_PER_SECOND);
}

static float nose(void) {
    return bearing_of_heading(sim.modern.own.ship.body.heading);
}

static void hold(lander_input input, int ticks) {
    while (ticks-- > 0)
        simulation_tick(&sim, input);
}

static void start_at_sea(lander_input then) {
    static const char TEXT[] = "lander-challenge 2\nship modern\nworld sea\nsurvive 600\n";
    static challenge sea;
    challenge_read(&sea, TEXT, strlen(TEXT), &(lander_error){0});
    simulation_start(&sim, setup_challenge(&sea));
    hold(AHEAD, 30);
    hold(then, 90);
}

static double in_seconds(int ticks) {
    return (double)ticks / LANDER_TICKS_PER_SECOND;
}

typedef struct {
    double top, boosted, to_speed, to_turn, speed_left, widest, tap, to_stop, stopping, to_climb;
} handling;

static void measure_speed(handling *found) {
    start_at_sea(AHEAD);
    found->top = flat_length(velocity());
    hold((lander_input){CENTRE, OVER, LANDER_HOVER}, 60);
    hold((lander_input){CENTRE, OVER, LANDER_HOVER | LANDER_BOOST}, 60);
    found->boosted = flat_length(velocity()) / found->top;
    start_at_sea(IDLE);
    int ticks = 0;
    for (; ticks < PATIENCE && flat_length(velocity()) < 0.9 * found->top; ticks++)
        hold(AHEAD, 1);
    found->to_speed = in_seconds(ticks);
}

static void measure_turn(handling *found) {
    start_at_sea(AHEAD);
    float course = flat_bearing(velocity());
    for (int tick = 1; tick < 60; tick++) {
        hold((lander_input){OVER, OVER, 0}, 1);
        found->widest =
            fmax(found->widest, fabsf(turn_between(nose(), flat_bearing(velocity()))) / DEGREE);
        if (found->to_turn == 0 &&
            fabsf(turn_between(course, flat_bearing(velocity()))) >= HALF_TURN / 2) {
            found->to_turn = in_seconds(tick);
            found->speed_left = 100 * flat_length(velocity()) / found->top;
        }
    }
    start_at_sea(AHEAD);
    course = nose();
    hold((lander_input){OVER, OVER, 0}, 1);
    hold(AHEAD, 30);
    found->tap = fabsf(turn_between(course, nose())) / DEGREE;
}

static void measure_stop_and_climb(handling *found) {
    start_at_sea(AHEAD);
    vec3 from = sim.modern.own.ship.body.position;
    int ticks = 0;
    for (; ticks < PATIENCE && velocity().z > 0; ticks++)
        hold((lander_input){CENTRE, 0, 0}, 1);
    found->to_stop = in_seconds(ticks);
    found->stopping = flat_length(flat_between(from, sim.modern.own.ship.body.position));
    start_at_sea(IDLE);
    from = sim.modern.own.ship.body.position;
    for (ticks = 0; ticks < PATIENCE && from.y - sim.modern.own.ship.body.position.y < 10 * TILE;
         ticks++)
        hold((lander_input){CENTRE, CENTRE, LANDER_THRUST}, 1);
    found->to_climb = in_seconds(ticks);
}

static bool print_handling(bool tsv) {
    handling found = {0};
    measure_speed(&found);
    measure_turn(&found);
    measure_stop_and_climb(&found);
    const aim aims[] = {
        {"top_speed", found.top, 13, 16},
        {"boost_vs_top_speed", found.boosted, 1.45, 1.65},
        {"seconds_to_90_per_cent", found.to_speed, 0, 2},
        {"seconds_to_turn_90_degrees", found.to_turn, 0.1, 1.3},
        {"per_cent_of_speed_left", found.speed_left, 80, 100},
        {"degrees_from_nose_to_course", found.widest, 0, 30},
        {"degrees_for_a_tap", found.tap, 2, 5},
        {"seconds_to_stop", found.to_stop, 0, 0.9},
        {"tiles_to_stop", found.stopping, 0, 6},
        {"seconds_to_climb_10_tiles", found.to_climb, 0, 1.7},
    };
    return print_aims(aims, sizeof aims / sizeof *aims, tsv);
}

// The courses.

enum { TRIES = 3, EASY_COURSES = 5, COURSES = BUILTIN_1987 - BUILTIN_LESSONS };
enum { THRIFTY_RACES = 3 };                 // in which a boost must be saved
enum { AIRY_RACES = 5, AIRY_SINKING = 75 }; // in which the expert sinks for at most this per cent

typedef enum {
    NOVICE,
    CAREFUL,
    POINTER,
    HOLDER,
    HIGH_FLIER,
    SPENDER,
    CAUTIOUS,
    EXPERT,
    PLAYERS
} player;

static const flying_style STYLES[PLAYERS] = {
    [NOVICE] = {0.8F, .reaction = 6, .wobble = 10 * DEGREE},
    [CAREFUL] = {.pace = 0.8F},
    [POINTER] = {1, .only_points = true},
    [HOLDER] = {1, .only_points = true, .held = LANDER_HOVER | LANDER_BOOST},
    [HIGH_FLIER] = {.pace = 1},
    [SPENDER] = {1, .boosting = 1, .held = LANDER_BOOST},
    [CAUTIOUS] = {1, .boosting = 1},
    [EXPERT] = {1, .boosting = 1},
};

static ghost_run run; // the last that was flown

// In hundredths of a second, and past any limit if it never wins.
static int32_t best_time(const challenge *course, player who, bool is_on_keys) {
    int32_t best = INT32_MAX;
    for (uint32_t try = 0; try < (who == NOVICE ? TRIES : 1); try++) {
        modern_pilot pilot = {STYLES[who], .seed = 1000 * try};
        pilot.style.is_on_keys = is_on_keys;
        ghost_fly_modern(&run, course, pilot, &sim);
        if (run.result.outcome == OUTCOME_WON)
            best = min32(best, run.result.time);
    }
    return best;
}

static bool was_airy(void) {
    uint32_t sinking = 0;
    for (uint32_t tick = 0; tick < run.ticks; tick++)
        sinking += (run.inputs[tick].buttons & LANDER_HOVER) != 0;
    return 100 * sinking <= AIRY_SINKING * run.ticks;
}

// A race is gates and nothing else.
static bool is_race(const challenge *course) {
    for (int32_t i = 0; i < course->step_count; i++)
        if (course->steps[i].kind != STEP_GATE)
            return false;
    return true;
}

// Each counts a course once for keys and once for a stick.
typedef struct {
    int first_flights, easy_bronzes, pointer_silvers, pointer_failures, high_silvers, expert_golds;
    int races_without_choice, cautious_golds, cautious_below_silver, spender_misses;
    int novice_finishes, careful_bronzes, airy_races, unboosted_ledges_golds;
    double least_lead;
    double loosest_bronze[2]; // by whether it is a race
} tally;

static void count_in(tally *sum, const challenge *course, int index, bool has_choice,
                     const int32_t times[PLAYERS]) {
    if (index == 0) {
        sum->first_flights += times[NOVICE] <= 90 * HUNDREDTHS;
        return;
    }
    sum->easy_bronzes +=
        index <= EASY_COURSES && challenge_medal(course, times[NOVICE]) >= MEDAL_BRONZE;
    sum->novice_finishes += times[NOVICE] != INT32_MAX;
    sum->careful_bronzes += challenge_medal(course, times[CAREFUL]) >= MEDAL_BRONZE;
    double *loosest = &sum->loosest_bronze[is_race(course)];
    *loosest = fmax(*loosest, (double)challenge_threshold(course, MEDAL_BRONZE) / times[CAREFUL]);
    sum->pointer_silvers +=
        challenge_medal(course, min32(times[POINTER], times[HOLDER])) >= MEDAL_SILVER;
    sum->pointer_failures += times[POINTER] == INT32_MAX;
    sum->expert_golds += challenge_medal(course, times[EXPERT]) >= MEDAL_GOLD;
    sum->cautious_golds += has_choice && challenge_medal(course, times[CAUTIOUS]) >= MEDAL_GOLD;
    sum->cautious_below_silver += challenge_medal(course, times[CAUTIOUS]) < MEDAL_SILVER;
    if (is_race(course)) {
        sum->races_without_choice += !has_choice;
        sum->spender_misses += challenge_medal(course, times[SPENDER]) < MEDAL_GOLD;
        sum->high_silvers +=
            challenge_medal(course, min32(times[HIGH_FLIER], times[CAREFUL])) >= MEDAL_SILVER;
        sum->least_lead = fmin(sum->least_lead, 100.0 * times[HIGH_FLIER] / times[EXPERT] - 100);
    }
}

static void print_times(const char *name, bool is_on_keys, const int32_t times[PLAYERS]) {
    printf("%-16s %-6s", name, is_on_keys ? "keys" : "stick");
    for (player who = 0; who < PLAYERS; who++) {
        if (times[who] == INT32_MAX)
            printf(" %11s", "-");
        else
            printf(" %11.2f", (double)times[who] / HUNDREDTHS);
    }
    putchar('\n');
}

static bool print_courses(bool tsv) {
    static challenge course;
    static challenge safe_way;
    tally sum = {.least_lead = INFINITY};
    if (!tsv)
        puts(
            "\nseconds                      novice     careful only points  holds keys never skims "
            "holds boost    safe way      expert");
    for (int i = 0; i < 2 * COURSES; i++) {
        const builtin_challenge *entry = &BUILTINS[BUILTIN_LESSONS + i / 2];
        int32_t times[PLAYERS];
        builtin_load(entry, &course);
        bool has_choice = load_safe_way(entry, &safe_way);
        for (player who = 0; who < PLAYERS; who++)
            times[who] =
                best_time(who <= CAREFUL || who == CAUTIOUS ? &safe_way : &course, who, i % 2);
        count_in(&sum, &course, i / 2, has_choice, times);
        sum.airy_races += i / 2 > 0 && is_race(&course) && was_airy(); // the expert flew last
        sum.unboosted_ledges_golds += strcmp(entry->key, "ledges") == 0 &&
                                      challenge_medal(&course, times[HIGH_FLIER]) >= MEDAL_GOLD;
        if (!tsv)
            print_times(entry->key, i % 2, times);
    }
    const double all = 2 * (COURSES - 1);
    const aim aims[] = {
        {"novice_first_flights", sum.first_flights, 2, 2},
        {"novice_early_bronzes", sum.easy_bronzes, 2 * EASY_COURSES, 2 * EASY_COURSES},
        {"novice_finishes", sum.novice_finishes, all, all},
        {"careful_bronzes", sum.careful_bronzes, all, all},
        {"race_bronze_vs_careful", sum.loosest_bronze[true], 1, 1.3},
        {"other_bronze_vs_careful", sum.loosest_bronze[false], 1, 1.6},
        {"pointer_silvers", sum.pointer_silvers, 0, 0},
        {"pointer_failures", sum.pointer_failures, all / 2, all},
        {"race_silvers_without_skimming", sum.high_silvers, 0, 0},
        {"least_per_cent_slower_without", sum.least_lead, 15, 100},
        {"races_without_a_choice", sum.races_without_choice, 0, 0},
        {"golds_by_the_safe_way", sum.cautious_golds, 0, 0},
        {"safe_ways_below_silver", sum.cautious_below_silver, 0, 0},
        {"race_golds_lost_by_holding_boost", sum.spender_misses, 2 * THRIFTY_RACES, all},
        {"races_with_a_high_stretch", sum.airy_races, 2 * AIRY_RACES, all},
        {"ledges_golds_without_boost", sum.unboosted_ledges_golds, 0, 0},
        {"expert_golds", sum.expert_golds, all, all},
    };
    return print_aims(aims, sizeof aims / sizeof *aims, tsv);
}

static bool print_beelines(bool tsv) {
    static challenge course;
    int golds = 0;
    for (int i = 1; i < COURSES; i++) {
        const builtin_challenge *entry = &BUILTINS[BUILTIN_LESSONS + i];
        builtin_load(entry, &course);
        int32_t time = is_race(&course) ? beeline_time(&course, &sim) : INT32_MAX;
        golds += challenge_medal(&course, time) >= MEDAL_GOLD;
        if (!tsv && time != INT32_MAX)
            printf("%-16s by a beeline %10.2f\n", entry->key, (double)time / HUNDREDTHS);
    }
    return print_aims(&(aim){"race_golds_by_a_beeline", golds, 0, 0}, 1, tsv);
}

// Wrecks. The expert meets each step, blunders straight on, and then either recovers or is wrecked.

enum { LONGEST_BLUNDER = 15, BLUNDER_STRIDE = 5, LONGEST_RECOVERY = 30 * LANDER_TICKS_PER_SECOND };

// Flies until so many steps are met. Returns whether it got there without a mishap.
static bool fly_to_step(const challenge *course, int32_t step) {
    modern_pilot pilot = {.style = STYLES[EXPERT]};
    bool is_clean = true;
    while (sim.progress.step < step && sim.progress.outcome == OUTCOME_UNFINISHED &&
           pilot.ticks < LONGEST_RECOVERY) {
        simulation_status status = simulation_status_of(&sim);
        lander_input input = modern_pilot_fly(&pilot, &status);
        modern_tick(&sim.modern, course, &sim.progress, &input);
        is_clean &= sim.modern.own.phase == LANDER_PHASE_FLY &&
                    !(sim.modern.own.news & (HAD_BLOW | HAD_LOST_LOAD));
    }
    return is_clean && sim.progress.step >= step;
}

// The hundredths of a second that a wreck now would save on the way to the next step, against a
// clean recovery.
static int32_t saved_by_wreck(const challenge *course) {
    static simulation before;
    before = sim;
    int32_t step = sim.progress.step + 1;
    bool recovers = fly_to_step(course, step);
    int32_t recovered = sim.progress.time;
    sim = before;
    modern_wreck(&sim.modern, &sim.modern.own, course, &sim.progress);
    fly_to_step(course, step);
    int32_t saved = recovers ? recovered - sim.progress.time : INT32_MIN;
    sim = before;
    return saved;
}

static bool print_wrecks(bool tsv) {
    static challenge course;
    static simulation at_step;
    int32_t most_saved = INT32_MIN;
    for (int i = 0; i < COURSES; i++) {
        builtin_load(&BUILTINS[BUILTIN_LESSONS + i], &course);
        simulation_start(&sim, setup_challenge(&course));
        for (int32_t step = 1; step < course.step_count; step++) {
            fly_to_step(&course, step);
            at_step = sim;
            for (int ticks = 0; ticks <= LONGEST_BLUNDER && sim.progress.step == step &&
                                sim.modern.own.phase == LANDER_PHASE_FLY;
                 ticks += BLUNDER_STRIDE) {
                most_saved = max32(most_saved, saved_by_wreck(&course));
                hold(AHEAD, BLUNDER_STRIDE);
            }
            sim = at_step;
        }
    }
    return print_aims(
        &(aim){"most_seconds_saved_by_a_wreck", (double)most_saved / HUNDREDTHS, -2, 0}, 1, tsv);
}

bool balance_modern(bool tsv) {
    bool handles = print_handling(tsv);
    bool wrecks_cost = print_wrecks(tsv);
    bool golds_need_skill = print_beelines(tsv);
    return print_courses(tsv) && handles && wrecks_cost && golds_need_skill;
}
