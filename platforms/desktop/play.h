// The game in a window.
#ifndef LANDER_DESKTOP_PLAY_H
#define LANDER_DESKTOP_PLAY_H

#include <stdbool.h>

// NULL for whatever the command line leaves out.
typedef struct {
    const char *view, *assist; // already known to be valid
    const char *shapes, *record, *watch;
    bool new_game;
} play_options;

// Returns the exit status.
int play(const play_options *options);

#endif
