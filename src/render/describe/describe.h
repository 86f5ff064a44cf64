// From a game to a render scene.
#ifndef LANDER_RENDER_DESCRIBE_DESCRIBE_H
#define LANDER_RENDER_DESCRIBE_DESCRIBE_H

#include "render/camera.h"
#include "render/describe/subject.h"

subject subject_of(const instant *shown, bool is_calm);

// The camera, as the latest explosions shake it.
scene_camera camera_shaken(scene_camera camera, const subject *shown);

// Each of these fills in a scene that has its meshes and its camera, and nothing else.
void describe_subject(render_scene *scene, const subject *shown);
void describe_moment(render_scene *scene, const lander_moment *moment);

#endif
