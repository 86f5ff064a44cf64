// Files by UTF-8 path, alike on POSIX and Windows.
//
// A function that returns `int` gives 0, or the cause of its failure as an `errno` value.
#ifndef LANDER_COMMON_FILES_H
#define LANDER_COMMON_FILES_H

#include <stdint.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/error.h"

// Adds the path up to its last name, with the separator: "./" if it has no other.
void path_add_folder(const char *path, buffer *out);

// From the last dot of the last name, or else the empty end of the path.
const char *path_extension(const char *path);

typedef struct {
    uint64_t size;
    int64_t modified; // milliseconds since 1970
} file_facts;

// EINVAL for anything but a plain file.
int file_inspect(const char *path, file_facts *facts);

// Sets the time of the last change, in milliseconds since 1970.
int file_backdate(const char *path, int64_t modified);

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

// Fills an open file, and returns 0 or an errno value.
typedef int (*file_writer)(void *user, FILE *file);

// What a file_writer usually does.
int file_put(FILE *file, const void *bytes, size_t size);

// Writes a file in place.
int file_write(const char *path, file_writer write, void *user);

// Writes a file that replaces nothing: under `path` if that is free, and otherwise under the first
// free name of such as "run-2.replay", "run-3.replay". An empty file counts as free, and two
// programs never get the same name. Sets `name` to the one used, or last tried.
int file_write_new(const char *path, const void *bytes, size_t size, buffer *name);

// A draft is a file written under a hidden name, which takes the place of the real one only when
// it is whole. The real one keeps its permissions, and a symbolic link to it stays a link. A device
// or a pipe, such as /dev/stdout, is written directly.

typedef struct {
    buffer path;   // `path.bytes` is the name to write to
    buffer target; // empty for a device
    intptr_t hold; // tells other programs that the draft is in use
} file_draft;

bool path_is_device(const char *path);

// Leaves an empty file at `draft->path.bytes`. After a failure there is nothing to abandon.
int draft_begin(file_draft *draft, const char *path);

// The same for a scratch file in the folder of `path`, which is only ever to be abandoned.
int draft_begin_scratch(file_draft *draft, const char *path);

// Commits the draft if `failure` is 0, and otherwise abandons it. Gives the first failure. Close
// the file first.
int draft_end(file_draft *draft, int failure);
void draft_abandon(file_draft *draft);

// These two write a whole file by way of a draft.
int file_replace_by(const char *path, file_writer write, void *user);
int file_replace(const char *path, const void *bytes, size_t size);

// Removes the drafts that killed programs have left in a folder, but none that is in use.
void drafts_clear(const char *folder);

// The same wherever a draft for `path` may have been made.
void drafts_clear_beside(const char *path);

enum { PROBLEM_SIZE = 4608 }; // for error_describe, with the longest path

// Fills in `error` from an errno value. `limit` is the size that EFBIG refers to. Returns false.
bool problem_from_errno(lander_error *error, int failure, size_t limit);

#endif
