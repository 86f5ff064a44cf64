// Hashes of pictures and sounds, kept in a file so that none of them changes by accident.
//
// After a change that is meant, look at the result, and run the test with LANDER_REPIN=1.
#ifndef LANDER_TESTS_PINS_PINS_H
#define LANDER_TESTS_PINS_PINS_H

#include <stdbool.h>

#include "testing.h"

// Compares a hash of some bytes with the file's line of that name, and says if they agree.
bool pin(const char *name, const void *bytes, size_t size);

// A picture that has changed is also written to the build's tests/pins, as NAME.ppm.
void pin_picture(const char *name, const uint32_t *pixels, int width, int height);

// Calls `make_all`, which calls `pin`, and gives the exit status. Floats round differently on
// other processors, so there the test is skipped.
int pins_run(const char *path, void (*make_all)(void));

#endif
