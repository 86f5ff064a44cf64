// The colours of the land, before any light. Both renderers use them.
#ifndef LANDER_WORLD_PATCHWORK_H
#define LANDER_WORLD_PATCHWORK_H

#include "world/terrain.h"

typedef struct {
    int red, green, blue; // 0 to 15
} tile_tint;

// `here` is the altitude of the tile's near right corner. Two of its lowest bits, which are as
// good as random, choose among four greens and browns.
static inline tile_tint patchwork_tint(const terrain *land, fixed here) {
    if (here == land->pad_level)
        return (tile_tint){4, 4, 4};
    return (tile_tint){here & 4, 4 + ((here & 8) >> 1), 0};
}

#endif
