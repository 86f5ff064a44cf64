#define _POSIX_C_SOURCE 200809L
#include "console.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "common/files.h"

enum { BAR_WIDTH = 40, NO_BAR = -1 };

static _Thread_local int percent_shown = NO_BAR;
static _Thread_local char last_line[PROBLEM_SIZE];
static volatile sig_atomic_t interrupted;

static void clear_bar(void) {
    if (percent_shown != NO_BAR)
        fprintf(stderr, "\r%*s\r", BAR_WIDTH + 8, "");
    percent_shown = NO_BAR;
}

bool report(app *lander, const char *message) {
    if (lander)
        app_notify(lander, message);
    clear_bar();
    fprintf(stderr, "lander: %s\n", message);
    snprintf(last_line, sizeof last_line, "%s", message);
    return false;
}

const char *last_complaint(void) {
    return last_line;
}

bool report_error(app *lander, const char *path, const lander_error *error) {
    char message[PROBLEM_SIZE];
    error_describe(message, sizeof message, path, error);
    return report(lander, message);
}

bool report_failure(app *lander, const char *path, int errno_value) {
    lander_error error;
    problem_from_errno(&error, errno_value, 0);
    return report_error(lander, path, &error);
}

void report_flaws(app *lander, const char *path, flaw_list flaws) {
    for (int i = 0; i < flaws.count; i++)
        report_error(lander, path, &flaws.found[i]);
}

void report_for_app(void *unused, const char *message) {
    (void)unused;
    report(NULL, message);
}

void show_progress(uint64_t done, uint64_t total) {
    if (done >= total) {
        clear_bar();
        return;
    }
    int percent = (int)(done * 100 / total);
    if (percent == percent_shown || !isatty(STDERR_FILENO))
        return;
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i * 100 < percent * BAR_WIDTH ? '#' : '.';
    fprintf(stderr, "\r[%s] %3d%%", bar, percent);
    percent_shown = percent;
}

static void on_signal(int number) {
    signal(number, on_signal); // standard C may forget the handler each time
    interrupted = true;
}

void catch_interruptions(void) {
    signal(SIGINT, on_signal);
    signal(SIGTERM, on_signal);
#ifdef SIGHUP
    signal(SIGHUP, on_signal);
    signal(SIGQUIT, on_signal);
    signal(SIGPIPE, SIG_IGN); // these two then show as a failed write
    signal(SIGXFSZ, SIG_IGN);
#endif
}

bool was_interrupted(void) {
    return interrupted;
}
