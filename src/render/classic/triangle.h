// The original's triangle filler, with all its habits.
#ifndef LANDER_RENDER_CLASSIC_TRIANGLE_H
#define LANDER_RENDER_CLASSIC_TRIANGLE_H

#include <lander/classic.h>

#include "render/classic/observer.h"

_Static_assert((int)PLAY_HEIGHT == LANDER_PLAY_HEIGHT, "the projection must fit the frame");

// The play area is passed round as a pointer to its first row.
typedef uint8_t play_row[LANDER_CLASSIC_WIDTH];

void triangle_fill(play_row *play, screen_point a, screen_point b, screen_point c, uint8_t colour);

// Filling part of one row of pixels.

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
        OBSERVE(SEEN_SPAN, .numbers = {left, right});
        fill_short_span(row, left, right, colour);
        return;
    }
    left = max32(left, 0);
    right = min32(right, PLAY_COLUMNS);
    OBSERVE(SEEN_SPAN, .numbers = {left, right});
    if (left < right)
        __builtin_memset(row + left, colour, (size_t)(right - left));
}

#endif
