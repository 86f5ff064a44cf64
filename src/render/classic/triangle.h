// The original's triangle filler, with all its habits.
#ifndef LANDER_RENDER_CLASSIC_TRIANGLE_H
#define LANDER_RENDER_CLASSIC_TRIANGLE_H

#include <lander/classic.h>

#include "maths/projection.h"

_Static_assert((int)PLAY_HEIGHT == LANDER_PLAY_HEIGHT, "the projection must fit the frame");

// The play area is passed round as a pointer to its first row.
typedef uint8_t play_row[LANDER_CLASSIC_WIDTH];

void triangle_fill(play_row *play, screen_point a, screen_point b, screen_point c, uint8_t colour);

#endif
