// The daily course follows from the date alone. Players compare their times, so neither it nor its
// medals may change.
#ifndef LANDER_MODES_CHALLENGE_DAILY_H
#define LANDER_MODES_CHALLENGE_DAILY_H

#include "modes/challenge/challenge.h"

// `day` is as base/date.h counts them.
void challenge_daily(challenge *course, int32_t day);

// From this day, 2027-01-02, it is for the modern ship.
enum { FIRST_MODERN_DAY = 20820 };

// As it was before then, for any day.
void challenge_daily_1987(challenge *course, int32_t day);

// Whether a challenge is some day's course, unaltered, and if so whose.
bool challenge_is_daily(const challenge *course, int32_t *day);

#endif
