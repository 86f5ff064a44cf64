// A replay from a file, read in pieces so that only its inputs take memory.
#ifndef LANDER_COMMON_REPLAY_FILE_H
#define LANDER_COMMON_REPLAY_FILE_H

#include "replay/tape.h"

// Feeds a whole file to a reader that has been begun, and ends the reading.
bool replay_file_feed(const char *path, lander_replay_reader *reader, lander_error *error);

// Fills an empty tape, which stays empty on failure.
bool replay_file_load(const char *path, tape *to, lander_error *error);

#endif
