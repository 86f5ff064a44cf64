// Replays and shapes, read from files.
#ifndef LANDER_COMMON_GAME_FILES_H
#define LANDER_COMMON_GAME_FILES_H

#include <lander/shapes.h>

#include "base/buffer.h"
#include "replay/replay.h"

// A replay from a file, read in pieces so that only its inputs take memory.

// Fills an empty replay, which stays empty on failure.
bool replay_file_load(const char *path, game_replay *replay, lander_error *error);

// Shapes from files on a disc.

// A file_host's `read`. Models made on Windows or a Mac often name their files in another case, so
// that will do if there is no exact match.
bool read_from_disc(const char *path, size_t enough, buffer *bytes, lander_error *error);

// Without textures, for tools and tests. The caller frees the result. On failure gives NULL, and
// "FILE:LINE: cause" in `message`.
lander_shape_pack *shape_file_load(const char *path, char *message, size_t capacity);

#endif
