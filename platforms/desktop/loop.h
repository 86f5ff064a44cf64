// The main loop: events in, a picture and its sound out, until the player leaves.
#ifndef LANDER_DESKTOP_LOOP_H
#define LANDER_DESKTOP_LOOP_H

#include "opening.h"
#include "window.h"

// What the loop works with. It owns none of it.
typedef struct {
    app *lander;
    window *shown;
    SDL_AudioDeviceID speaker; // 0 if there is none
    opened_files *opened;
    const char *data_folder;
} loop_parts;

// False, after a report, if the window could no longer be drawn.
bool loop_run(loop_parts parts);

#endif
