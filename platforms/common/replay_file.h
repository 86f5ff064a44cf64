// A replay from a file, read in pieces so that only its inputs take memory.
#ifndef LANDER_COMMON_REPLAY_FILE_H
#define LANDER_COMMON_REPLAY_FILE_H

#include "replay/tape.h"

// Fills an empty tape, which stays empty on failure.
bool replay_file_load(const char *path, tape *replay, lander_error *error);

#endif
