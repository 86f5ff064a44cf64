// Files by UTF-8 path, alike on POSIX and Windows.
//
// A function that returns `int` gives 0, or the cause of its failure as an `errno` value.
#ifndef LANDER_COMMON_FILES_H
#define LANDER_COMMON_FILES_H

#include <stdio.h>

#include "base/buffer.h"
#include "base/path.h"

// Like fopen, and sets `errno` likewise. A folder is refused with EISDIR.
FILE *file_open(const char *path, const char *mode);

// Adds the whole file to `out`, or nothing: EFBIG if it has more than `limit` bytes.
int file_read(const char *path, size_t limit, buffer *out);

// Reads the first and the last `*size` bytes, and lowers `*size` if the file has fewer.
int file_read_ends(const char *path, char *head, char *tail, size_t *size);

// Adds all of the bytes to a file that exists, or none of them.
int file_append(const char *path, const void *bytes, size_t size);

// EEXIST if the new name is taken.
int file_rename(const char *path, const char *new_path);

int file_remove(const char *path);

// Makes a folder and those above it. It is no failure if they are there already.
int folder_make(const char *path);

// Calls `visit` with the name of each entry but "." and "..", in any order.
int folder_list(const char *path, void (*visit)(void *user, const char *name), void *user);

// A file written under a temporary name, which takes the place of the real one only when whole.
// The real one keeps its permissions, and a symbolic link to it stays a link. A device or a pipe,
// such as /dev/stdout, is written directly.
typedef struct {
    buffer path;   // `path.bytes` is the name to write to, and ends as the real one does
    buffer target; // empty for a device
} file_draft;

// Leaves an empty file at `draft->path.bytes`. After a failure there is nothing to abandon.
int draft_begin(file_draft *draft, const char *path);

// Either of these ends the draft. Close the file first.
int draft_commit(file_draft *draft);
void draft_abandon(file_draft *draft);

// Commits if `failure` is 0, and otherwise abandons. Gives the first failure.
int draft_end(file_draft *draft, int failure);

// Fills an open file, and returns 0 or an errno value.
typedef int (*file_writer)(void *user, FILE *file);

// Writes a file in place.
int file_write(const char *path, file_writer write, void *user);

// These two write a whole file by way of a draft.
int file_replace_by(const char *path, file_writer write, void *user);
int file_replace(const char *path, const void *bytes, size_t size);

#endif
