#include "modes/setup.h"

const char *const DIFFICULTY_NAMES[DIFFICULTIES] = {"easy", "normal", "hard"};
static const char *const ASSIST_NAMES[] = {"off", "steady", "full"};

const char *lander_assist_name(lander_assist assist) {
    return ASSIST_NAMES[(unsigned)assist < ASSIST_LEVELS ? assist : ASSIST_LEVELS - 1];
}

bool difficulty_named(slice name, difficulty_level *difficulty) {
    int found = slice_find(name, DIFFICULTY_NAMES, DIFFICULTIES);
    if (found >= 0)
        *difficulty = (difficulty_level)found;
    return found >= 0;
}

bool assist_named(slice name, lander_assist *assist) {
    int found = slice_find(name, ASSIST_NAMES, sizeof ASSIST_NAMES / sizeof *ASSIST_NAMES);
    if (found >= 0)
        *assist = (lander_assist)found;
    return found >= 0;
}
