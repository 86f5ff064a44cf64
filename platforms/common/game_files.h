// Replays and shapes, read from files.
#ifndef LANDER_COMMON_GAME_FILES_H
#define LANDER_COMMON_GAME_FILES_H

#include "base/buffer.h"
#include "replay/replay.h"

// Fills an empty replay, which stays empty on failure. The file is read in pieces, so that only its
// inputs take memory.
bool replay_file_load(const char *path, game_replay *replay, lander_error *error);

// A file_host's `read`. Models made on Windows or a Mac often name their files in another case, so
// that will do if there is no exact match.
bool read_from_disc(const char *path, size_t enough, buffer *bytes, lander_error *error);

#endif
