// Making a figure: from corners on the canvas to the triangles that a kernel draws.
#ifndef LANDER_RENDER_HORIZON_FIGURES_H
#define LANDER_RENDER_HORIZON_FIGURES_H

#include "render/horizon/frame.h"

typedef struct {
    frame_plan *frame;
    figure made;
    box area;
    float blur; // the width of an edge, in pixels
} figure_builder;

figure_builder figure_begin(frame_plan *frame);

// Each corner is a place on the canvas, with a z that is its nearness, from 0 to 65535. That counts
// only if the figure tests depth.
void figure_add(figure_builder *builder, const point corners[3], ink colour);

// The corners go round it, and are in the view's axes.
void figure_add_quad(figure_builder *builder, const point corners[4], ink colour);

// Puts a rim of this many pixels round all that has been added.
void figure_outline(figure_builder *builder, float width, ink colour);

void figure_end(figure_builder *builder, const placing *where);

#endif
