// A challenge's things in the world: its rings, spots, targets and ceiling.
#ifndef LANDER_RENDER_DESCRIBE_COURSE_H
#define LANDER_RENDER_DESCRIBE_COURSE_H

#include "render/describe/subject.h"

// The status must have a course.
void describe_course(render_scene *scene, const subject *shown);

#endif
