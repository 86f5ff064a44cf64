// Drawing a shape that stands or flies in the window, and its shadow.
#ifndef LANDER_RENDER_CLASSIC_SHAPE_H
#define LANDER_RENDER_CLASSIC_SHAPE_H

#include "render/classic/triangle.h"

typedef struct {
    play_row *play;
    vec3 camera;
    const lander_scene *scene;
    const lander_shapes *shapes; // NULL leaves shapes out
} draw_context;

// A shadow usually lies one layer behind its body, so the two are asked for separately.
enum { PART_SHADOW = 1, PART_BODY = 2 };

void shape_draw(const draw_context *context, const lander_scene_item *item, int parts);

#endif
