// The judge of a challenge. It watches a 1987 game, and changes nothing in it.
//
// Stored runs rest on every line of it, so none of its behaviour may change.
#ifndef LANDER_MODES_CHALLENGE_JUDGE_H
#define LANDER_MODES_CHALLENGE_JUDGE_H

#include "modes/challenge/challenge.h"

enum { CEILING_GRACE = 3 * LANDER_TICKS_PER_SECOND }; // the ticks that a run may spend too high

typedef enum {
    OUTCOME_UNFINISHED,
    OUTCOME_WON,
    OUTCOME_CRASHED,
    OUTCOME_OUT_OF_TIME,
    OUTCOME_TOO_HIGH,
} challenge_outcome;

// Zeroed, it is at the start. Once there is an outcome, only `is_news` changes.
typedef struct {
    challenge_outcome outcome;
    int32_t ticks; // on the clock: 0 until the first thrust or hover
    int32_t time;  // the same in hundredths, and read within the tick for a win
    int32_t fuel;  // burnt since the clock started, in the game's units
    int32_t score;
    int32_t step;              // how many are met, which makes it the index of the next
    int32_t tally;             // towards that step's `amount`: ticks, or objects
    int32_t too_high;          // ticks spent above a ceiling
    int32_t has_flown;         // since the start, or the last landing that met a step
    int32_t is_news;           // the last tick met a step or brought the outcome
    int32_t splits[MAX_STEPS]; // the time at which each step was met
} challenge_progress;

// Runs one tick of the game, just as lander_game_tick does, and judges it.
void challenge_tick(const challenge *course, challenge_progress *progress, lander_game *game,
                    lander_scene *scene, lander_input input);

// The step to meet next, or NULL once there is an outcome.
const challenge_step *challenge_next_step(const challenge *course,
                                          const challenge_progress *progress);

// Whether a step is a target to mark: it stands, and is next or in an unbroken row of targets from
// the next. A row may be shot in any order, since one that is already down is met at once.
bool challenge_marks(const challenge *course, const challenge_progress *progress,
                     const uint8_t *map, int32_t step);

// How much of the next step's `amount` is done, in the same unit.
int32_t challenge_amount_done(const challenge *course, const challenge_progress *progress);

// The run's measure so far, in the unit of the medals.
int32_t challenge_value(const challenge *course, const challenge_progress *progress);

// Whether a run may earn a medal: it was not rewound, slowed, or taken over from another.
bool run_is_fair(lander_replay_info info);

// None unless the run is won and fair.
medal challenge_award(const challenge *course, const challenge_progress *progress,
                      lander_replay_info info);

#endif
