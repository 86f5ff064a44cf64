// Pictures and sounds that must not change by accident. A suite keeps its hashes in SUITE.tsv and
// its pictures in SUITE/. docs/development.md tells how to see a change and accept it.
#ifndef LANDER_TESTS_PINS_PINS_H
#define LANDER_TESTS_PINS_PINS_H

#include <lander/horizon.h>

#include "testing.h"

// Menus and gauges are kept whole. The canvas has no gaps between its rows.
void pin_screen(const char *name, lander_canvas canvas);

// A picture of the world packs badly, so it is kept as a hash, with a thumbnail to show what has
// changed. LANDER_REPIN adds one, but never replaces one.
void pin_world(const char *name, lander_canvas canvas);

void pin_sound(const char *name, const void *samples, size_t size);

// Calls `make_all`, which calls those above, and gives the exit status. Floats round differently on
// other processors, so there the test is skipped.
int pins_run(const char *name, void (*make_all)(void));

#endif
