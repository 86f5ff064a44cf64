// The text of a backup: any number of named files, and a checksum of them all. docs/stored-data.md
// gives the format.
#ifndef LANDER_APP_STORE_BACKUP_TEXT_H
#define LANDER_APP_STORE_BACKUP_TEXT_H

#include "app/store/io.h"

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

bool backup_read(backup_contents *contents, slice text, lander_error *error);
size_t backup_file_count(const backup_contents *contents);
const backup_file *backup_nth_file(const backup_contents *contents, size_t index);
const char *backup_file_name(const backup_contents *contents, const backup_file *file);
slice backup_file_bytes(const backup_contents *contents, const backup_file *file);
void backup_contents_free(backup_contents *contents);

#endif
