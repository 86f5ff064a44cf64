// How fire, smoke and the other particles look. Nothing here is remembered between pictures.
#ifndef LANDER_RENDER_DESCRIBE_EFFECTS_H
#define LANDER_RENDER_DESCRIBE_EFFECTS_H

#include "render/scene.h"

void describe_particles(render_scene *scene, const lander_moment *moment);

// `burn` is the buttons that took effect.
void describe_flame(render_scene *scene, const pose *ship, uint8_t burn);

// The flash and fireball of a crash, and their light on the ground.
void describe_blast(render_scene *scene, const lander_moment *moment);

#endif
