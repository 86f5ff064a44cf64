// The command line.
#ifndef LANDER_DESKTOP_OPTIONS_H
#define LANDER_DESKTOP_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/printf_like.h"
#include "render/picture.h"

enum { EXIT_USAGE = 2, NOT_GIVEN = -1 };

typedef enum {
    COMMAND_PLAY,
    COMMAND_WATCH,
    COMMAND_TRACE,
    COMMAND_VERIFY,
    COMMAND_RENDER,
    COMMAND_CHALLENGE,
    COMMAND_INVASION,
    COMMAND_EXPLAIN,
    COMMAND_BACKUP,
    COMMAND_RESTORE,
    COMMAND_HELP,
    COMMAND_VERSION
} command;

// NULL or NOT_GIVEN for whatever is left out.
typedef struct {
    command command;
    char **files;
    int file_count;
    const char *view_name, *assist, *difficulty, *shapes, *record, *output;
    view_kind view; // the horizon, unless there is a `view_name`
    bool new_game, fullscreen, json, print, gauges;
    int64_t tick, start, end, fps, width, height, pixel_x, pixel_y;
} options;

extern const char USAGE[];

// Says what is wrong, and returns false, for wrong usage. Reorders `argv`.
bool options_read(options *given, int argc, char **argv);

// Prints "lander: " and a line, and points to --help. Returns false.
bool usage_error(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
