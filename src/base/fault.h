// An error with its cause as a code, for callers that act on it. Messages are only for people.
#ifndef LANDER_BASE_FAULT_H
#define LANDER_BASE_FAULT_H

#include "base/error.h"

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
