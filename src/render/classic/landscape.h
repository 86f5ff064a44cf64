// The window's tiles, a row at a time.
#ifndef LANDER_RENDER_CLASSIC_LANDSCAPE_H
#define LANDER_RENDER_CLASSIC_LANDSCAPE_H

#include "modes/original/view.h"
#include "render/classic/triangle.h"

typedef struct {
    fixed altitude[WINDOW_COLUMNS];
    screen_point point[WINDOW_COLUMNS];
} corner_row;

void landscape_project_row(corner_row *corners, vec3 camera, int row);

// Paints the tiles between two rows of corners. `row` is the number of the nearer.
void landscape_draw_row(play_row *play, const corner_row *far, const corner_row *near, int row);

// `left` and `here` are the altitudes of the tile's two near corners.
uint8_t landscape_tile_colour(fixed left, fixed here, int row);

#endif
