// What the two halves of the inspector's module share. site/engine.js gives each export its type.
#ifndef LANDER_INSPECTOR_MODULE_H
#define LANDER_INSPECTOR_MODULE_H

#include "explain/draws.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

// The last text that an export gave, emptied for the next.
buffer *fresh_text(void);

// The last picture that an export gave, as 0xFFBBGGRR.
extern uint32_t picture[PLAY_HEIGHT][PLAY_COLUMNS];

// Fills that from a play area, and gives it.
const uint32_t *picture_of(play_row *play);

uint32_t page_colour(uint32_t red_green_blue);

static inline fixed fixed_from(double tiles) {
    return (fixed)(int64_t)(tiles * TILE);
}

static inline uint32_t angle_from(double degrees) {
    return (uint32_t)(int64_t)(degrees / 360 * 4294967296.0);
}

#endif
