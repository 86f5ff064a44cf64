// The commands that need no window. Each returns the exit status.
#ifndef LANDER_DESKTOP_COMMANDS_H
#define LANDER_DESKTOP_COMMANDS_H

#include "options.h"

int command_trace(const options *given);
int command_verify(const options *given);
int command_render(const options *given);
int command_backup(const options *given);
int command_restore(const options *given);
int command_challenge(const options *given); // lists them, or prints one

#endif
