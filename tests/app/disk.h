// Storage in memory, which several apps may share, and which can be made to misbehave.
#ifndef LANDER_TESTS_APP_DISK_H
#define LANDER_TESTS_APP_DISK_H

#include "app/inspect.h"

static const int64_t RIG_EPOCH = 1000000000;

typedef struct {
    char name[sizeof(stored_path)];
    buffer bytes;
    int64_t modified;
} stored_file;

// A zeroed one is empty.
typedef struct {
    stored_file *files;
    int file_count;
    struct {
        char name[sizeof(stored_path)];
        const void *holder;
    } claims[64];
    bool is_full, has_no_locks;
    const char *trouble;
    size_t largest_file; // unless it is 0, no larger one can be written
    int delay;           // how often a replay must be asked for before it comes
    int asked, reads, glimpses;
    size_t written; // bytes, in all
    int64_t writes;
    app_time later; // added to the clock, which stands at 2001-09-09 01:46:40
    int problems;   // logged by any app that uses it
    char last_problem[NOTICE_SIZE];
} disk;

// One app's hold on a disk. Once it is dead, nothing that the app does has any effect.
typedef struct {
    disk *on;
    bool is_dead;
} mount;

storage disk_storage(mount *through);
void disk_release_all(mount *through);

// NULL if there is none.
buffer *disk_file(disk *on, const char *name);
void disk_put(disk *on, const char *name, const char *text);
void disk_rename(disk *on, const char *name, const char *new_name);
void disk_remove(disk *on, const char *name);
int disk_count(disk *on, const char *prefix);
int disk_count_replays(disk *on);
void disk_free(disk *on);

#endif
