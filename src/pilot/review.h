// What is wrong with a course or a replay that can be flown all the same: why it cannot be won, and
// which of its lines do nothing. docs/challenges.md lists what is looked for.
#ifndef LANDER_PILOT_REVIEW_H
#define LANDER_PILOT_REVIEW_H

#include "replay/replay.h"

enum { MOST_FLAWS = 4 };

// The first few. Those that keep a course from being won come before the rest.
typedef struct {
    int count;
    lander_error found[MOST_FLAWS];
} flaw_list;

// As challenge_read, which it follows with a review.
bool review_challenge(challenge *course, slice text, flaw_list *flaws, lander_error *error);

// Nobody edits a replay's course, so lines that do nothing are passed over.
flaw_list review_replay(const game_replay *replay);

#endif
