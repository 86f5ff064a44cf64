// Shape packs that are as hard to draw as the limits allow.
#ifndef LANDER_BENCH_PACKS_H
#define LANDER_BENCH_PACKS_H

#include <lander/shapes.h>

typedef enum {
    PACK_BALLS,       // every shape is a finely cut ball, of the usual size
    PACK_HEAPS,       // every shape is a heap of large triangles that cut through each other
    PACK_GIANT_HEAPS, // and those as large as is allowed
    PACK_KINDS
} pack_kind;

// The result lasts until the next call.
const lander_shapes *hard_pack(pack_kind kind);

#endif
