// From a game to a render scene.
#ifndef LANDER_RENDER_DESCRIBE_DESCRIBE_H
#define LANDER_RENDER_DESCRIBE_DESCRIBE_H

#include "render/camera.h"
#include "render/scene.h"

// Each of these fills in a scene that has its meshes and its camera, and nothing else.
void describe_instant(render_scene *scene, const instant *shown);
void describe_moment(render_scene *scene, const lander_moment *moment);

#endif
