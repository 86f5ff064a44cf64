// From a position as seen from the eye to a point of the classic play area. The rules need this
// too: the original finds a collision with the ground by looking at the screen.
#ifndef LANDER_MATHS_PROJECTION_H
#define LANDER_MATHS_PROJECTION_H

#include "maths/fixed.h"

enum {
    FOCAL_BITS = 8, // the focal length is 256 pixels
    VANISHING_X = 160,
    VANISHING_Y = 64,
    PLAY_COLUMNS = 320,
    PLAY_ROWS = 239, // the play area's 240th row is never drawn on
};

typedef struct {
    int32_t x, y;
} screen_point;

// False unless the point lands in the play area.
bool project_dot(vec3 view, screen_point *point);

// The point may land anywhere. False only if it is behind the eye.
bool project_vertex(vec3 view, screen_point *point);

#endif
