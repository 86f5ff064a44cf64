#ifndef LANDER_BASE_PATH_H
#define LANDER_BASE_PATH_H

#include <string.h>

// What follows the last slash, of either kind.
static inline const char *path_last_part(const char *path) {
    for (const char *slash; (slash = strpbrk(path, "/\\"));)
        path = slash + 1;
    return path;
}

#endif
