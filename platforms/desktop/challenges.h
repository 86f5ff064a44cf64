// The challenge that a command line names.
#ifndef LANDER_DESKTOP_CHALLENGES_H
#define LANDER_DESKTOP_CHALLENGES_H

#include "modes/challenge/challenge.h"

// `which` is a built-in name, "daily", a date or a file. Says what is wrong if it fails.
bool challenge_choose(challenge *course, const char *which);

#endif
