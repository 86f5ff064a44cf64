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
    FILE_GLTF, // as text, or as GLB
    FILE_STL,
    FILE_ZIP,
    FILE_MTL,
    FILE_PNG,
    FILE_JPEG,
    FILE_OTHER_PICTURE,
    FILE_OTHER_ARCHIVE,
    FILE_OTHER_MODEL,
    FILE_PACKED_PROGRAM,
    FILE_UNKNOWN, // which may hold the 1987 program
} file_kind;

static inline bool file_kind_is_model(file_kind kind) {
    return kind == FILE_OBJ || kind == FILE_GLTF || kind == FILE_STL || kind == FILE_ZIP;
}

static inline bool file_kind_is_picture(file_kind kind) {
    return kind == FILE_PNG || kind == FILE_JPEG || kind == FILE_OTHER_PICTURE;
}

// What the file is meant as, sound or not. The first FILE_HEAD_SIZE bytes are enough.
file_kind file_kind_of(const char *name, slice head);

// Says what such a file is and what to open instead, where it is of no use. Returns false.
bool file_kind_refuse(file_kind kind, lander_error *error);

#endif
