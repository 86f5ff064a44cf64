// The ship's own fading, where it would hide an enemy that is close enough to be fought.
#ifndef LANDER_RENDER_DESCRIBE_VEIL_H
#define LANDER_RENDER_DESCRIBE_VEIL_H

#include "render/describe/subject.h"

// 1 in any other mode.
float ship_opacity(const render_scene *scene, const subject *shown);

#endif
