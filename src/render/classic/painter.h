// The painter's algorithm: the play area is painted from far to near, so that what is nearer
// covers what is further.
#ifndef LANDER_RENDER_CLASSIC_PAINTER_H
#define LANDER_RENDER_CLASSIC_PAINTER_H

#include "modes/original/view.h"
#include "render/classic/triangle.h"

// A layer waits for two more rows of tiles, so that the ground does not cut the feet off its items.
enum { LAYER_DELAY = 2, PAINTING_STEPS = WINDOW_ROWS + LAYER_DELAY };

// The number by which an observer knows a corner of the window's tiles.
#define CORNER(row, column) ((row)*WINDOW_COLUMNS + (column))

void classic_paint(play_row *play, const lander_game *game, const lander_scene *scene,
                   const lander_shapes *shapes);

// `left` and `here` are the altitudes of the tile's two near corners, and `row` is their row.
uint8_t landscape_tile_colour(fixed left, fixed here, int row);

#endif
