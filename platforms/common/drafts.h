// A draft is a file written under a hidden name, which takes the place of the real one only when
// it is whole. The real one keeps its permissions, and a symbolic link to it stays a link. A device
// or a pipe, such as /dev/stdout, is written directly.
//
// A function that returns `int` gives 0 or an `errno` value.
#ifndef LANDER_COMMON_DRAFTS_H
#define LANDER_COMMON_DRAFTS_H

#include "common/files.h"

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

#endif
