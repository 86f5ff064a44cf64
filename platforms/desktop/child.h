// Another program, started without a shell and fed through a pipe.
#ifndef LANDER_DESKTOP_CHILD_H
#define LANDER_DESKTOP_CHILD_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *input;
    intptr_t id;
} child;

// `arguments` ends with NULL, and its first is looked for on the PATH. Returns 0, or an errno
// value.
int child_start(child *started, const char *const *arguments);

// Closes its input, or with `at_once` kills it, and waits. Returns whether it succeeded.
bool child_end(child *started, bool at_once);

#endif
