// The commands. Each returns the exit status.
#ifndef LANDER_DESKTOP_COMMANDS_H
#define LANDER_DESKTOP_COMMANDS_H

#include "modes/challenge/challenge.h"
#include "options.h"
#include "pilot/review.h"

int command_play(const options *given); // or watch, in a window
int command_trace(const options *given);
int command_verify(const options *given);
int command_render(const options *given);
int command_explain(const options *given);
int command_backup(const options *given);
int command_restore(const options *given);
int command_challenge(const options *given); // lists them, or prints one

// `which` is a built-in name, "daily", a date or a file. Says what is wrong if it fails.
bool challenge_choose(challenge *course, flaw_list *flaws, const char *which);

#endif
