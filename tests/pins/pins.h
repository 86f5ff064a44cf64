// Hashes of pictures and sounds, kept in a file so that none of them changes by accident.
//
// After a change that is meant, look at the result, and run the test with LANDER_REPIN=1.
#ifndef LANDER_TESTS_PINS_PINS_H
#define LANDER_TESTS_PINS_PINS_H

#include "testing.h"

// Compares a hash of some bytes with the file's line of that name.
void pin(const char *name, const void *bytes, size_t size);

// Calls `make_all`, which calls `pin`, and gives the exit status. Floats round differently on
// other processors, so there the test is skipped.
int pins_run(const char *path, void (*make_all)(void));

#endif
