// --record: a second copy of each game's replay, in a file that the player names.
#ifndef LANDER_DESKTOP_PLAY_RECORD_H
#define LANDER_DESKTOP_PLAY_RECORD_H

#include "base/buffer.h"

typedef struct {
    const char *path;
    int game, number; // the app's count of games, and the number in this one's file name
} record_file;

// These return 0, or an errno value.

// Finds out whether the file could be written, without touching it.
int record_file_check(const record_file *record);

// Takes what app_host's `recorded` is given. The first game goes to the path itself, and later
// ones beside it: for "run.replay", to "run-2.replay" and so on. Adds the name used to `name`.
int record_file_write(record_file *record, int game, const char *text, size_t size, bool is_whole,
                      buffer *name);

#endif
