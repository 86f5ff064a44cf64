// The core options that a front end shows in its menu.
#ifndef LANDER_LIBRETRO_OPTIONS_H
#define LANDER_LIBRETRO_OPTIONS_H

#include <libretro.h>

#include "app/app.h"

enum { OPTIONS_MAX_WIDTH = 1920, OPTIONS_MAX_HEIGHT = 1080 };

typedef enum {
    OPTION_VIEW,
    OPTION_RESOLUTION,
    OPTION_ASSIST,
    OPTION_SPEED,
    OPTION_COUNT
} option_id;

// Zero it to begin.
typedef struct {
    const char *values[OPTION_COUNT];
    int width, height;
} options;

void options_declare(retro_environment_t environment);

// Passes on only those that have changed, so as not to undo what was chosen in the game's menus.
void options_apply(options *chosen, retro_environment_t environment, app *lander);

#endif
