// The system's failures, as faults of a file.
#ifndef LANDER_COMMON_PROBLEM_H
#define LANDER_COMMON_PROBLEM_H

#include "base/error.h"

enum { PROBLEM_SIZE = 4608 }; // for error_describe, with the longest path

// Fills in `error` from an errno value. `limit` is the size that EFBIG refers to. Returns false.
bool problem_from_errno(lander_error *error, int failure, size_t limit);

#endif
