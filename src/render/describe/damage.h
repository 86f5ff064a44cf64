// Kills, near misses, splashes and the ship's wreck, and what they do to the camera.
#ifndef LANDER_RENDER_DESCRIBE_DAMAGE_H
#define LANDER_RENDER_DESCRIBE_DAMAGE_H

#include "render/describe/subject.h"

void describe_damage(render_scene *scene, const subject *shown);

// How hard the latest explosions strike the player: 1 as the ship blows up, and soon 0 again.
float damage_jolt(const subject *shown);

#endif
