// A backup: one file that holds the whole of a store.
#ifndef LANDER_STORE_BACKUP_H
#define LANDER_STORE_BACKUP_H

#include "store/store.h"

// The text of a backup: any number of named files, and a checksum of them all. docs/stored-data.md
// gives the format.

typedef struct {
    buffer text;
    uint32_t checksum;
} backup_writer;

// `writer` must be zeroed at first. `modified` is in milliseconds since 1970, or 0.
void backup_write_file(backup_writer *writer, const char *name, int64_t modified, slice bytes);
void backup_write_end(backup_writer *writer);

typedef struct {
    size_t name, start, size; // among the backup's bytes
    int64_t modified;
} backup_file;

// Zero it first, and free it whether or not it is read.
typedef struct {
    buffer bytes, files;
} backup_contents;

// Making a backup of a whole store, and restoring one. Each is done a few games at a time, since
// there may be thousands, and a browser fetches them in its own time.

typedef enum { BACKUP_IDLE, BACKUP_MAKING, BACKUP_RESTORING } backup_stage;

// Zeroed, it is idle.
typedef struct {
    backup_stage stage;
    size_t done, total; // games
    size_t changed;     // of those, the ones that went into the backup, or were new to the store
    bool has_failed;
    char outcome[NOTICE_SIZE]; // for the player, once it is idle again

    buffer names, games;      // the store's own, as they were at the start
    backup_writer made;       // its text is whole if there is any when the job is idle
    backup_contents restored; // and where each of its games has gone:
    buffer placements;
} backup_job;

// Each takes the place of any job before it.
void backup_begin_making(backup_job *job, player_store *store);

// A backup that cannot be read fills in `error`, and changes nothing.
bool backup_begin_restoring(backup_job *job, player_store *store, slice text, lander_error *error);

// Does a frame's share of the work. Returns true if that has ended it.
bool backup_advance(backup_job *job, player_store *store);

void backup_free(backup_job *job);

#endif
