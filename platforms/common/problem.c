#include "common/problem.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "formats/error.h"

bool problem_from_errno(lander_error *error, int failure, size_t limit) {
    if (failure == EFBIG && limit > 0)
        return error_at(error, 0, "larger than the limit of %u MB", (unsigned)(limit >> 20));
    return error_at(error, 0, "%s", strerror(failure));
}

bool problem_describe(char *message, size_t capacity, const char *path, const lander_error *error) {
    if (error->line > 0)
        snprintf(message, capacity, "%s:%u: %s", path, (unsigned)error->line, error->message);
    else
        snprintf(message, capacity, "%s: %s", path, error->message);
    return false;
}
