// A challenge's things in the world: its rings, spots, targets and ceiling.
#ifndef LANDER_RENDER_DESCRIBE_COURSE_H
#define LANDER_RENDER_DESCRIBE_COURSE_H

#include "render/describe/subject.h"

// 0xRRGGBB. The gauges point to a goal in the same colours.
enum { GOAL_COLOUR = 0xFFD83C, TARGET_COLOUR = 0xFF5040, DONE_COLOUR = 0x60F0A0 };

// The ticks since a challenge's clock showed `time`, in hundredths of a second.
float course_age(const subject *shown, int32_t time);

// The status must have a course.
void describe_course(render_scene *scene, const subject *shown);

#endif
