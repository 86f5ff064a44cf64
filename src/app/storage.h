// Named bytes that outlive the program, which each platform keeps in its own way.
//
// The names are STORAGE_SETTINGS, STORAGE_SCORES, either with a suffix once set aside as damaged,
// and STORAGE_REPLAYS followed by a plain ASCII file name.
#ifndef LANDER_APP_STORAGE_H
#define LANDER_APP_STORAGE_H

#include "base/buffer.h"

#define STORAGE_SETTINGS "settings.conf"
#define STORAGE_SCORES "scores.tsv"
#define STORAGE_REPLAYS "replays/"

typedef enum { STORAGE_OK, STORAGE_MISSING, STORAGE_TOO_LARGE, STORAGE_FAILED } storage_status;

typedef struct {
    void *self;
    // Adds the bytes to `out`, unless there are more than `limit`.
    storage_status (*read)(void *self, const char *name, size_t limit, buffer *out);
    // All or nothing: on failure the earlier bytes remain.
    bool (*replace)(void *self, const char *name, const char *bytes, size_t size);
    // Fails if there is nothing of that name.
    bool (*append)(void *self, const char *name, const char *bytes, size_t size);
    // Fails if the new name is taken.
    bool (*rename)(void *self, const char *name, const char *new_name);
    void (*remove)(void *self, const char *name);
    // Calls `visit` with the full name of each replay, in any order.
    void (*list_replays)(void *self, void (*visit)(void *user, const char *name), void *user);
    // Reserves a name against other running copies, until `release` or the end of this one.
    // False only when another copy holds it, which with `wait` means for over two seconds.
    bool (*claim)(void *self, const char *name, bool wait);
    void (*release)(void *self, const char *name);
} storage;

#endif
