// The game in a window.
#ifndef LANDER_DESKTOP_PLAY_H
#define LANDER_DESKTOP_PLAY_H

#include "options.h"

// Plays or watches. Returns the exit status.
int play(const options *given);

#endif
