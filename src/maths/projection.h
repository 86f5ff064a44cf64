// From a position as seen from the eye to a point of the classic play area. The rules need this
// too: the original finds a collision with the ground by looking at the screen.
#ifndef LANDER_MATHS_PROJECTION_H
#define LANDER_MATHS_PROJECTION_H

#include "maths/fixed.h"

enum {
    FOCAL_BITS = 8,
    FOCAL_LENGTH = 1 << FOCAL_BITS, // in pixels
    VANISHING_X = 160,
    VANISHING_Y = 64,
    PLAY_COLUMNS = 320,
    PLAY_HEIGHT = 240,
    PLAY_ROWS = PLAY_HEIGHT - 1, // the last row is never drawn on
};

typedef struct {
    int32_t x, y;
} screen_point;

// Whether a position is within 45 degrees of straight ahead.
static inline bool is_ahead(vec3 view) {
    return view.z >= 0 && magnitude(view.x) < (uint32_t)view.z &&
           magnitude(view.y) < (uint32_t)view.z;
}

// There the projection is a true division.
static inline screen_point project_ahead(vec3 view) {
    return (screen_point){VANISHING_X + (int32_t)((int64_t)view.x * FOCAL_LENGTH / view.z),
                          VANISHING_Y + (int32_t)((int64_t)view.y * FOCAL_LENGTH / view.z)};
}

// Anywhere else before the eye, it is rougher.
screen_point project_aside(vec3 view);

// False unless the point lands in the play area.
static inline bool project_dot(vec3 view, screen_point *spot) {
    if (!is_ahead(view))
        return false;
    *spot = project_ahead(view);
    return within(spot->x, PLAY_COLUMNS) && within(spot->y, PLAY_ROWS);
}

// The point may land anywhere. False only if it is behind the eye.
static inline bool project_vertex(vec3 view, screen_point *spot) {
    if (view.z < 0)
        return false;
    *spot = is_ahead(view) ? project_ahead(view) : project_aside(view);
    return true;
}

#endif
