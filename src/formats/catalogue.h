// The built-in challenges and lessons, whose text is in assets/challenges.
#ifndef LANDER_FORMATS_CATALOGUE_H
#define LANDER_FORMATS_CATALOGUE_H

#include "base/slice.h"
#include "modes/challenge/challenge.h"

typedef enum {
    GROUP_SCHOOL,
    GROUP_FIRST_FLIGHTS,
    GROUP_FURTHER_AFIELD,
    GROUP_SHARP_END,
    GROUP_HEAVY_WEATHER,
    GROUP_COUNT
} catalogue_group;

typedef struct {
    const char *key; // its name on the command line, and its file's
    const char *text;
    catalogue_group group;
    uint32_t lesson_bit; // in the stored setting `lessons_passed`, or 0 if it is no lesson
} catalogue_entry;

// In the order to fly them, a group at a time.
enum { LESSON_ENTRIES = 12, CATALOGUE_SIZE = LESSON_ENTRIES + 26 };
extern const catalogue_entry CATALOGUE[CATALOGUE_SIZE];

const char *catalogue_group_name(catalogue_group group);

void catalogue_load(const catalogue_entry *entry, challenge *course);

// These two give NULL if there is none. The second goes by challenge_identity.
const catalogue_entry *catalogue_named(slice key);
const catalogue_entry *catalogue_entry_of(const challenge *course);

#endif
