// Making a figure: from corners on the canvas to the triangles that a kernel draws.
#ifndef LANDER_RENDER_HORIZON_FIGURES_H
#define LANDER_RENDER_HORIZON_FIGURES_H

#include "render/horizon/fours.h"
#include "render/horizon/frame.h"

// Triangles wait here, to be set up four at a time.
typedef struct {
    four_floats x[3], y[3], nearness[3];
    ink colours[FOUR];
    int count;
} triangle_batch;

typedef struct {
    triangle_batch waiting;
    frame_plan *frame;
    figure made;
    box area;
    float blur; // the width of an edge, in pixels
} figure_builder;

void figure_begin(figure_builder *builder, frame_plan *frame);

void figure_set_up_waiting(figure_builder *builder);

// Each corner is a place on the canvas, with a z that is its nearness, from 0 to 65535. That counts
// only if the figure tests depth.
static inline void figure_add(figure_builder *builder, point a, point b, point c, ink colour) {
    triangle_batch *batch = &builder->waiting;
    const point corners[3] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        batch->x[i][batch->count] = corners[i].x;
        batch->y[i][batch->count] = corners[i].y;
        batch->nearness[i][batch->count] = corners[i].z;
    }
    batch->colours[batch->count] = colour;
    if (++batch->count == FOUR)
        figure_set_up_waiting(builder);
}

// The corners go round it, and are in the view's axes.
void figure_add_quad(figure_builder *builder, const point corners[4], ink colour);

// Puts a rim of this many pixels round all that has been added.
void figure_outline(figure_builder *builder, float width, ink colour);

void figure_end(figure_builder *builder, const placing *where);

#endif
