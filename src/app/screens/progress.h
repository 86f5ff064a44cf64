// How far a player has come, as the lists of challenges show it.
#ifndef LANDER_APP_SCREENS_PROGRESS_H
#define LANDER_APP_SCREENS_PROGRESS_H

#include "app/screens/screen.h"

// The best fair run, or else the best of the rest, or NULL.
const challenge_record *builtin_record(const screen_context *context, int builtin);

medal builtin_medal(const screen_context *context, int builtin);
bool is_lesson_passed(const screen_context *context, int builtin);

// The first lesson not passed, or BUILTIN_LESSONS.
int next_lesson(const screen_context *context);

// Gives an item a record's result and medal. `record` may be NULL.
void show_record(menu_item *item, const challenge_record *record);

#endif
