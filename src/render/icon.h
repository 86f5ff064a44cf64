// Small line drawings, for the world and the screens alike.
//
// An icon is text. Each pair of digits is a point, across and then down a grid from 0 to 8, and the
// pen goes from one to the next. A space lifts it, and an "o" with a digit is a circle of that
// radius round the last point. So "0484 4048" is a plus, and "44o4" a ring.
#ifndef LANDER_RENDER_ICON_H
#define LANDER_RENDER_ICON_H

#include "maths/real.h"

enum { MOST_ICON_STROKES = 40 };

// From -1 to 1, with z down the page.
typedef struct {
    flat start, end;
} icon_stroke;

// Returns how many there are.
int icon_strokes(const char *icon, icon_stroke strokes[MOST_ICON_STROKES]);

#endif
