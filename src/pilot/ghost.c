#include "pilot/ghost.h"

enum { EFFORTS = 128, INSTRUCTOR_EFFORT = 26, MOST_FLIGHTS = 16 };

void ghost_fly(ghost_run *run, const challenge *course, racing_style *style, racing_pace pace,
               simulation *scratch) {
    racer pilot = {.pace = pace};
    simulation_start_challenge(scratch, course);
    for (run->ticks = 0;
         run->ticks < LONGEST_GHOST && scratch->progress.outcome == OUTCOME_UNFINISHED;
         run->ticks++) {
        simulation_status status = simulation_status_of(scratch);
        run->inputs[run->ticks] = style(&pilot, &status);
        simulation_tick(scratch, run->inputs[run->ticks]);
    }
    run->result = scratch->progress;
}

static bool earns(const challenge *course, const challenge_progress *result, medal prize) {
    return result->outcome == OUTCOME_WON &&
           challenge_medal(course, challenge_value(course, result)) >= prize;
}

// Of two runs that earn a medal, the worse is closer to its threshold.
static bool is_closer(const challenge *course, const challenge_progress *run,
                      const challenge_progress *other) {
    return challenge_is_as_good(course, challenge_value(course, other),
                                challenge_value(course, run));
}

// A search for the least effort that earns a medal.
typedef struct {
    int too_little, enough, effort;
} bisection;

// A crash says nothing of the pace, so it tries the next effort down. And luck counts too, so where
// the bisection runs out, the harder efforts are tried one by one.
static void narrow(bisection *search, challenge_outcome outcome, bool has_earned,
                   int flights_left) {
    bool is_mishap = outcome == OUTCOME_CRASHED || outcome == OUTCOME_TOO_HIGH;
    if (has_earned)
        search->enough = search->effort;
    else if (!is_mishap)
        search->too_little = search->effort;
    if (search->enough - search->too_little <= 1)
        search->effort = EFFORTS - 5 * flights_left;
    else
        search->effort = is_mishap ? search->effort - 1 : (search->too_little + search->enough) / 2;
}

bool ghost_find(ghost_run *run, const challenge *course, medal prize, simulation *scratch) {
    // An instructor need not hurry, and a ghost that goes for points holds its fire instead.
    bool is_for_points = prize != MEDAL_NONE && course->measure == MEASURE_SCORE;
    bool takes_first = prize == MEDAL_NONE || is_for_points;
    bisection search = {0, EFFORTS, prize == MEDAL_NONE ? INSTRUCTOR_EFFORT : EFFORTS / 2};
    bool is_found = false;
    for (int flights_left = MOST_FLIGHTS - 1; flights_left >= 0; flights_left--) {
        ghost_run trial;
        racing_pace pace = raw_pace((float)search.effort / EFFORTS);
        pace.ambition = is_for_points ? challenge_threshold(course, prize) : 0;
        ghost_fly(&trial, course, race_raw, pace, scratch);
        bool has_earned = earns(course, &trial.result, prize);
        if (has_earned && (!is_found || is_closer(course, &trial.result, &run->result)))
            *run = trial;
        is_found = is_found || has_earned;
        narrow(&search, trial.result.outcome, has_earned, flights_left);
        if (is_found && (takes_first || search.enough - search.too_little <= 1))
            break;
    }
    return is_found;
}
