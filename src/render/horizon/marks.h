// Sprites that are not meshes: particles, lines in the air and paint on the ground.
#ifndef LANDER_RENDER_HORIZON_MARKS_H
#define LANDER_RENDER_HORIZON_MARKS_H

#include "render/horizon/frame.h"

// Particles, glows and soft shadows, each of which is drawn as an ellipse.

// An ellipse on the canvas. Any two conjugate radii will do, such as those of a circle seen aslant.
typedef struct {
    lander_spot middle;
    flat radii[2]; // z is down
} ellipse;

// Takes from `look` only its body and glow.
void add_ellipse(frame_plan *frame, const ellipse *shape, const scene_particle *look,
                 placing where);

void add_particle(frame_plan *frame, const scene_particle *particle);

// A patch is drawn out along the ground by its stretch.
void add_patch(frame_plan *frame, const scene_particle *patch);

// Lines in the air, and rings, paint and lamps on the ground.

void add_line(frame_plan *frame, const scene_line *line);

// `layer` is ON_THE_GROUND or PAINTED_ON.
void add_ring(frame_plan *frame, const scene_ring *ring, float layer);

void add_painted_ring(frame_plan *frame, scene_ring ring);
void add_painted_bar(frame_plan *frame, const scene_bar *bar);
void add_lamp(frame_plan *frame, scene_particle lamp);

#endif
