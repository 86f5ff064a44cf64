// Particles, glows and soft shadows, each of which is drawn as an ellipse.
#ifndef LANDER_RENDER_HORIZON_BLOBS_H
#define LANDER_RENDER_HORIZON_BLOBS_H

#include "render/horizon/frame.h"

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

#endif
