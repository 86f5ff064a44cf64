// A falling rock, its trail, and the mark where it will land.
#ifndef LANDER_RENDER_DESCRIBE_ROCK_H
#define LANDER_RENDER_DESCRIBE_ROCK_H

#include "render/describe/subject.h"

// `life` is the ticks that it has left.
void describe_rock(render_scene *scene, const subject *shown, point place, point velocity,
                   float life);
void describe_rock_mark(render_scene *scene, const subject *shown, point place, point velocity,
                        float life);

#endif
