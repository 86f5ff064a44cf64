// How the rules' own particles look.
#ifndef LANDER_RENDER_DESCRIBE_PARTICLES_H
#define LANDER_RENDER_DESCRIBE_PARTICLES_H

#include "render/describe/subject.h"

void describe_particles(render_scene *scene, const subject *shown);

#endif
