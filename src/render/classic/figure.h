// Drawing a shape that stands or flies in the window, and its shadow.
#ifndef LANDER_RENDER_CLASSIC_FIGURE_H
#define LANDER_RENDER_CLASSIC_FIGURE_H

#include "render/classic/triangle.h"

typedef struct {
    play_row *play;
    vec3 camera;
    const lander_scene *scene;
    const lander_shapes *shapes; // NULL leaves shapes out
} classic_stage;

// A shadow usually lies one layer behind its body, so the two are asked for separately.
enum { FIGURE_SHADOW = 1, FIGURE_BODY = 2 };

void figure_draw(const classic_stage *stage, const lander_scene_item *item, int parts);

#endif
