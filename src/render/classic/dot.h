// A particle or its shadow, as a few pixels.
#ifndef LANDER_RENDER_CLASSIC_DOT_H
#define LANDER_RENDER_CLASSIC_DOT_H

#include "maths/colour.h"
#include "render/classic/triangle.h"

// Dots shrink with depth, in steps of two tiles. Shadows are always one row tall.
static inline void dot_draw(play_row *play, const lander_scene_item *item, bool is_shadow) {
    vec3 view = {item->view.x, is_shadow ? item->ground : item->view.y, item->view.z};
    screen_point middle;
    if (!project_dot(view, &middle))
        return;
    uint8_t colour = is_shadow ? COLOUR_BLACK : item->colour;
    int32_t left = max32(middle.x - (view.z < 12 * TILE), 0);
    int32_t right = min32(middle.x + (view.z < 16 * TILE), PLAY_COLUMNS - 1);
    int32_t bottom = middle.y + ((view.z < 14 * TILE) & !is_shadow);
    play[middle.y][left] = play[middle.y][middle.x] = play[middle.y][right] = colour;
    play[bottom][left] = play[bottom][middle.x] = play[bottom][right] = colour;
}

#endif
