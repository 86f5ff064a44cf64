// Filling part of one row of pixels.
#ifndef LANDER_RENDER_CLASSIC_SPAN_H
#define LANDER_RENDER_CLASSIC_SPAN_H

#include "render/classic/triangle.h"

enum { SHORT_SPAN = 32 }; // pixels, which is more than most tiles are wide

// A processor guesses where a loop will end, and loses time when it is wrong. So a short span is
// given the same work whatever its length: paint too much, and put back what lay beyond its end.
static inline void fill_short_span(play_row row, int32_t left, int32_t right, uint8_t colour) {
    uint8_t beyond[SHORT_SPAN];
    __builtin_memcpy(beyond, row + right, SHORT_SPAN);
    __builtin_memset(row + left, colour, SHORT_SPAN);
    __builtin_memcpy(row + right, beyond, SHORT_SPAN);
}

// From `left` up to, but not including, `right`. Either may be off the screen.
static inline void fill_span(play_row row, int32_t left, int32_t right, uint8_t colour) {
    if (left >= 0 && right <= PLAY_COLUMNS - SHORT_SPAN && within(right - left, SHORT_SPAN)) {
        fill_short_span(row, left, right, colour);
        return;
    }
    left = max32(left, 0);
    right = min32(right, PLAY_COLUMNS);
    if (left < right)
        __builtin_memset(row + left, colour, (size_t)(right - left));
}

#endif
