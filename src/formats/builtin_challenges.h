// The built-in challenges and lessons, whose text is in assets/challenges.
#ifndef LANDER_FORMATS_BUILTIN_CHALLENGES_H
#define LANDER_FORMATS_BUILTIN_CHALLENGES_H

#include "base/slice.h"
#include "modes/challenge/challenge.h"

typedef enum {
    GROUP_SCHOOL,
    GROUP_FIRST_FLIGHT,
    GROUP_GORGE,
    GROUP_COAST,
    GROUP_HARBOUR,
    GROUP_VOLCANO,
    GROUP_PASS,
    GROUP_NEAR_HOME,
    GROUP_FURTHER_AFIELD,
    GROUP_SHARP_END,
    GROUP_HEAVY_WEATHER,
    GROUP_COUNT
} builtin_group;

typedef struct {
    const char *key; // its name on the command line, and its file's
    const char *text;
    builtin_group group;
    uint32_t lesson_bit; // in the stored setting `lessons_passed`, or 0 if it is no lesson
} builtin_challenge;

// In the order to fly them, a group at a time.
enum {
    BUILTIN_LESSONS = 12,
    BUILTIN_1987 = BUILTIN_LESSONS + 21, // the first that is no lesson, and not for the modern ship
    BUILTIN_COUNT = BUILTIN_1987 + 26
};
extern const builtin_challenge BUILTINS[BUILTIN_COUNT];

const char *builtin_group_name(builtin_group group);

void builtin_load(const builtin_challenge *entry, challenge *course);

// These two give NULL if there is none. The second goes by challenge_identity.
const builtin_challenge *builtin_named(slice key);
const builtin_challenge *builtin_of(const challenge *course);

#endif
