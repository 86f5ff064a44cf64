// What the fuzz targets share.
#ifndef LANDER_TESTS_FUZZ_H
#define LANDER_TESTS_FUZZ_H

#include <lander/lander.h>
#include <stdlib.h>

#include "base/buffer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool truth) {
    if (!truth)
        abort();
}

// One of tests/data/released.
buffer released_file(const char *name);

// Draws the shapes in both views, with rocks and ruins about.
void draw_with(const lander_shapes *shapes);

#endif
