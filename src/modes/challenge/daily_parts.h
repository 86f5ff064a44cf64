// What the daily courses of the two ships share. It is as frozen as they are.
#ifndef LANDER_MODES_CHALLENGE_DAILY_PARTS_H
#define LANDER_MODES_CHALLENGE_DAILY_PARTS_H

#include "base/date.h"
#include "modes/challenge/challenge.h"

// A Weyl sequence through MurmurHash3's finaliser, so that neighbouring days have nothing alike.
static inline uint32_t draw(uint32_t *state) {
    uint32_t bits = *state += 0x9E3779B9;
    bits = (bits ^ bits >> 16) * 0x85EBCA6B;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35;
    return bits ^ bits >> 16;
}

static inline int32_t draw_between(uint32_t *state, int32_t low, int32_t high) {
    return low + (int32_t)(draw(state) % (uint32_t)(high - low + 1));
}

// Each is a share of `time`, in whole tenths of a second.
static inline void set_medals(challenge *course, int32_t time, const int32_t per_cents[MEDALS]) {
    course->has_medals = true;
    for (int i = 0; i < MEDALS; i++)
        course->medals[i] = time * per_cents[i] / 1000 * 10;
}

// Gives a course that has only its name all the rest. `weekday` counts from Thursday.
void lay_modern_daily(challenge *course, uint32_t weekday, uint32_t *state);

#endif
