// How a tower falls, and what surrounds a wreck.
#ifndef LANDER_RENDER_DESCRIBE_MODERN_RUINS_H
#define LANDER_RENDER_DESCRIBE_MODERN_RUINS_H

#include "render/scene.h"

// It falls along `push`, and `age` is in ticks. What is left at the end stays, and is too low to be
// in a ship's way.
void describe_collapse(render_scene *scene, const scene_block *tower, const mesh *brick, point push,
                       float age);

// The surf round a wreck's hull, and the smoke over it.
void describe_foundering(render_scene *scene, const scene_block *hull);

#endif
