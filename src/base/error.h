// Telling what is wrong with a file.
#ifndef LANDER_BASE_ERROR_H
#define LANDER_BASE_ERROR_H

#include <lander/base.h>

#include "base/printf_like.h"
#include "base/slice.h"

// Fills in `error`, and returns false for the caller to pass on. Characters that a terminal might
// obey, and bytes that are not UTF-8, are replaced, since a message may quote the file.
bool error_at(lander_error *error, uint32_t line, const char *format, ...) PRINTF_LIKE(3, 4);

#define NO_MEMORY_MESSAGE "there is not enough memory"

static inline bool error_no_memory(lander_error *error) {
    return error_at(error, 0, NO_MEMORY_MESSAGE);
}

// Writes "FILE:LINE: cause", without the line if it is 0. Returns false.
bool error_describe(char *message, size_t capacity, const char *path, const lander_error *error);

// The arguments for "%.*s" that quote the start of a slice.
#define QUOTED(text) quoted_size(text), (text).start
int quoted_size(slice text);

// An error with its cause as a code, for callers that act on it. Messages are only for people.
typedef enum {
    CAUSE_MALFORMED,
    CAUSE_NEWER, // sound, for all we know, but written by a later release
    CAUSE_MISSING,
    CAUSE_UNREADABLE,
    CAUSE_NO_MEMORY,
    CAUSE_PENDING, // not there yet, so try again
} fault_cause;

typedef struct {
    fault_cause cause;
    lander_error error;
} fault;

// Takes error_at's line and message, and likewise gives false.
#define FAULT(out, why, ...) ((out)->cause = (why), error_at(&(out)->error, __VA_ARGS__))

#endif
