// The inputs of the stored games that were last read or written. After a snapshot is loaded, the
// game's files are compared with it in mid-flight, and reading a long one would take many frames.
#ifndef LANDER_STORE_KNOWN_FILES_H
#define LANDER_STORE_KNOWN_FILES_H

#include "store/stored_game.h"

enum { MOST_KNOWN_FILES = 4 };

typedef struct {
    char name[REPLAY_NAME_SIZE];
    game_replay replay; // of its checks, only the last is sure to be there
    bool is_torn;
} known_file;

// Zeroed, it is empty.
typedef struct {
    known_file files[MOST_KNOWN_FILES]; // the latest first
} known_files;

// Takes the replay over, as what the file holds, and forgets the oldest if it must.
void known_files_add(known_files *known, const char *name, game_replay *replay, bool is_torn);

// Reads it, unless it is known and still ends as it did. NULL if it cannot be read. Valid until the
// next is added.
const known_file *known_files_load(known_files *known, store_io *io, const char *name);

void known_files_free(known_files *known);

#endif
