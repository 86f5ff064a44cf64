// A course as its maker sees it: every step at once, and the line that joins them.
#ifndef LANDER_RENDER_DESCRIBE_PLAN_H
#define LANDER_RENDER_DESCRIBE_PLAN_H

#include "render/describe/describe.h"

// `chosen` is the index of a step to light up, or any other number.
void describe_plan(render_scene *scene, const challenge *course, int32_t chosen);

void describe_cursor(render_scene *scene, vec3 place, float radius);

#endif
