// Errors, progress and interruptions.
#ifndef LANDER_DESKTOP_CONSOLE_H
#define LANDER_DESKTOP_CONSOLE_H

#include <lander/base.h>

#include "app/app.h"

// Each prints one line on standard error, and returns false.
bool report(const char *message);
bool report_error(const char *path, const lander_error *error);
bool report_failure(const char *path, int errno_value);

// Shows a bar, if standard error is a terminal. It goes when `done` reaches `total`, or at a
// report.
void show_progress(uint64_t done, uint64_t total);

// From now on, a signal to end only sets a flag, so that files can be left in good order.
void catch_interruptions(void);
bool was_interrupted(void);

// A problem met while the game runs, told in the window and on standard error. Each returns false.

// `lander` is NULL while there is no app to show the message.
bool complain(app *lander, const char *message);
bool complain_of_file(app *lander, const char *path, const lander_error *error);
bool complain_of_failure(app *lander, const char *path, int errno_value);

#endif
