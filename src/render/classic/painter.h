// The painter's algorithm: the play area is painted from far to near, so that what is nearer
// covers what is further.
#ifndef LANDER_RENDER_CLASSIC_PAINTER_H
#define LANDER_RENDER_CLASSIC_PAINTER_H

#include "modes/original/view.h"
#include "render/classic/triangle.h"

// The window's tiles, a row at a time.

typedef struct {
    fixed altitude[WINDOW_COLUMNS];
    screen_point point[WINDOW_COLUMNS];
} corner_row;

void landscape_project_row(corner_row *corners, vec3 camera, int row);

// Paints the tiles between two rows of corners. `row` is the number of the nearer.
void landscape_draw_row(play_row *play, const corner_row *far, const corner_row *near, int row);

// `left` and `here` are the altitudes of the tile's two near corners.
uint8_t landscape_tile_colour(fixed left, fixed here, int row);

// A layer waits for two more rows of tiles, so that the ground does not cut the feet off its items.
enum { LAYER_DELAY = 2, PAINTING_STEPS = WINDOW_ROWS + LAYER_DELAY };

// Fewer steps than PAINTING_STEPS leave the picture part-way through.
void paint_far_to_near(play_row *play, const lander_game *game, const lander_scene *scene,
                       const lander_shapes *shapes, int steps);

#endif
