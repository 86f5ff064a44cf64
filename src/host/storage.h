// Named bytes that outlive the program, which each platform keeps in its own way.
//
// A name is that of a small file, such as STORAGE_SETTINGS, or STORAGE_REPLAYS or STORAGE_JOURNALS
// followed by a file name.
#ifndef LANDER_HOST_STORAGE_H
#define LANDER_HOST_STORAGE_H

#include <stdint.h>

#include "base/buffer.h"

#define STORAGE_SETTINGS "settings.conf"
#define STORAGE_SCORES "scores.tsv"
#define STORAGE_RECORDS "challenges.tsv"
#define STORAGE_GAME_COUNT "game-count.txt"
#define STORAGE_OWN_GAMES "own-games.tsv"
#define STORAGE_TURNS "turns.tsv"
#define STORAGE_COURSE_LIST "courses.tsv"
#define STORAGE_COURSES "courses/" // these are small files too
#define STORAGE_REPLAYS "replays/"
#define STORAGE_JOURNALS "journals/" // only on a platform with snapshots

typedef enum {
    STORAGE_OK,
    STORAGE_MISSING,
    STORAGE_TOO_LARGE,
    STORAGE_FAILED,
    STORAGE_PENDING // only for a replay: it is being fetched, so ask again on a later frame
} storage_status;

enum { GLIMPSE_SIZE = 256 };

// The two ends of a replay, which overlap in a short one.
typedef struct {
    int64_t modified; // milliseconds since 1970
    size_t size;      // of each end: GLIMPSE_SIZE, or less if that is all there is
    char head[GLIMPSE_SIZE], tail[GLIMPSE_SIZE];
} storage_glimpse;

typedef struct {
    void *self;
    // Adds the bytes to `out`, unless there are more than `limit`.
    storage_status (*read)(void *self, const char *name, size_t limit, buffer *out);
    // Takes no longer for a long replay than for a short one.
    storage_status (*glimpse)(void *self, const char *name, storage_glimpse *out);
    // All or nothing: on failure the earlier bytes remain.
    bool (*replace)(void *self, const char *name, const char *bytes, size_t size);
    // Likewise. Fails if there is nothing of that name.
    bool (*append)(void *self, const char *name, const char *bytes, size_t size);
    // Fails if the new name is taken. Never used on a replay.
    bool (*rename)(void *self, const char *name, const char *new_name);
    // True if there is now nothing of that name.
    bool (*remove)(void *self, const char *name);
    // Calls `visit` with the full name of each replay, in any order. False if there may be others,
    // which cannot be reached yet.
    bool (*list_replays)(void *self, void (*visit)(void *user, const char *name), void *user);
    // Sets the time at which a replay was last changed, in milliseconds since 1970.
    void (*backdate)(void *self, const char *name, int64_t modified);
    // Reserves a name against other running copies, until `release` or the end of this one.
    // False only when another copy holds it, which with `wait` means for over two seconds. Both
    // are NULL where only one copy runs at a time.
    bool (*claim)(void *self, const char *name, bool wait);
    void (*release)(void *self, const char *name);
    // Optional, for storage that writes in the background. NULL while all that it took is safe, and
    // otherwise what to tell the player. It holds on to the rest, gives it to `read`, and retries.
    const char *(*trouble)(void *self);
} storage;

#endif
