// The flame on a ship's engine.
#ifndef LANDER_RENDER_DESCRIBE_FLAME_H
#define LANDER_RENDER_DESCRIBE_FLAME_H

#include "render/scene.h"

// `power` runs from 0 to 1.
void describe_flame(render_scene *scene, const pose *ship, float power);

#endif
