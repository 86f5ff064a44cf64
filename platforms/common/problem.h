// The one form in which a file's fault is told.
#ifndef LANDER_COMMON_PROBLEM_H
#define LANDER_COMMON_PROBLEM_H

#include <lander/base.h>

enum { PROBLEM_SIZE = 4608 };

// Fills in `error` from an errno value. `limit` is the size that EFBIG refers to. Returns false.
bool problem_from_errno(lander_error *error, int failure, size_t limit);

// Writes "FILE:LINE: cause", without the line if it is 0. Returns false.
bool problem_describe(char *message, size_t capacity, const char *path, const lander_error *error);

#endif
