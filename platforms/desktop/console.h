// Errors, progress and interruptions.
#ifndef LANDER_DESKTOP_CONSOLE_H
#define LANDER_DESKTOP_CONSOLE_H

#include "app/app.h"
#include "pilot/review.h"

// Each prints one line on standard error, and returns false. Unless `lander` is NULL, its window
// shows the line too.
bool report(app *lander, const char *message);
bool report_error(app *lander, const char *path, const lander_error *error);
bool report_failure(app *lander, const char *path, int errno_value);

// The same with a line for each.
void report_flaws(app *lander, const char *path, flaw_list flaws);

// The line that was last reported, or "".
const char *last_complaint(void);

// For app_host's `log`.
void report_for_app(void *unused, const char *message);

// Shows a bar, if standard error is a terminal. It goes when `done` reaches `total`, or at a
// report.
void show_progress(uint64_t done, uint64_t total);

// From now on, a signal to end only sets a flag, so that files can be left in good order.
void catch_interruptions(void);
bool was_interrupted(void);

#endif
