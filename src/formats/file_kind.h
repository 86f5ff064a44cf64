// Telling what a file is, when a player hands it over.
#ifndef LANDER_FORMATS_FILE_KIND_H
#define LANDER_FORMATS_FILE_KIND_H

#include "base/error.h"

enum { FILE_HEAD_SIZE = 4096, MAX_BACKUP_FILE = 1 << 30 };

typedef enum {
    FILE_REPLAY,
    FILE_CHALLENGE,
    FILE_BACKUP,
    FILE_OBJ,
    FILE_MTL,
    FILE_PICTURE,
    FILE_ARCHIVE,
    FILE_OTHER_MODEL,
    FILE_PACKED_PROGRAM,
    FILE_UNKNOWN, // which may hold the 1987 program
} file_kind;

// What the file is meant as, sound or not. The first FILE_HEAD_SIZE bytes are enough.
file_kind file_kind_of(const char *name, slice head);

// Says what such a file is and what to open instead, where it is of no use. Returns false.
bool file_kind_refuse(file_kind kind, lander_error *error);

#endif
