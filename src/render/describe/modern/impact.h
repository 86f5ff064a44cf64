// From behind, it is hard to tell whether the ship will clear a wall or fit under a roof. So a
// cross lies where a fast ship would strike a solid within a second and a half, if it kept its
// course and its height.
#ifndef LANDER_RENDER_DESCRIBE_MODERN_IMPACT_H
#define LANDER_RENDER_DESCRIBE_MODERN_IMPACT_H

#include "modes/simulation.h"
#include "render/scene.h"

enum { IMPACT_COLOUR = 0xFF321E };

// `ship` is as it is drawn.
void describe_impact(render_scene *scene, const simulation_status *status, const lander_ship *ship);

#endif
