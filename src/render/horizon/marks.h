// Lines in the air, rings on the ground, and the paint and lights of the pad.
#ifndef LANDER_RENDER_HORIZON_MARKS_H
#define LANDER_RENDER_HORIZON_MARKS_H

#include "render/horizon/frame.h"

void add_line(frame_plan *frame, const scene_line *line);

// `layer` is ON_THE_GROUND or PAINTED_ON.
void add_ring(frame_plan *frame, const scene_ring *ring, float layer);

void add_pad(frame_plan *frame);

#endif
