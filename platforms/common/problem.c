#include "common/problem.h"

#include <errno.h>
#include <string.h>

bool problem_from_errno(lander_error *error, int failure, size_t limit) {
    if (failure == EFBIG && limit > 0)
        return error_at(error, 0, "larger than the limit of %u MB", (unsigned)(limit >> 20));
    return error_at(error, 0, "%s", strerror(failure));
}
