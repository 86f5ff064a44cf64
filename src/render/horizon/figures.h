// Figures, which are sprites made of triangles: meshes, their shadows, and shards.
#ifndef LANDER_RENDER_HORIZON_FIGURES_H
#define LANDER_RENDER_HORIZON_FIGURES_H

#include "render/horizon/frame.h"

typedef struct {
    frame_plan *frame;
    figure made;
    pixel_area area;
    bool tests_depth;
    float blur; // the width of an edge, in pixels
} figure_builder;

// One figure is made at a time.
void figure_begin(figure_builder *builder, frame_plan *frame);

void figure_set_up_waiting(figure_builder *builder);

// Each corner is a place on the canvas, with a z that is its nearness, from 0 to 65535. That counts
// only if the figure tests depth.
static inline void figure_add(figure_builder *builder, const point *a, const point *b,
                              const point *c, rgb16 colour) {
    triangle_batch *batch = &builder->frame->waiting;
    int lane = batch->count++;
    const point *corners[3] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        FLOAT_LANE(batch->x[i], lane) = corners[i]->x;
        FLOAT_LANE(batch->y[i], lane) = corners[i]->y;
        FLOAT_LANE(batch->nearness[i], lane) = corners[i]->z;
    }
    batch->colours[lane] = colour;
    if (lane == FOUR - 1)
        figure_set_up_waiting(builder);
}

// The corners go round it, and are in the view's axes.
void figure_add_quad(figure_builder *builder, const point corners[4], rgb16 colour);

void figure_end(figure_builder *builder, const placing *where);

static inline float mesh_radius(const scene_mesh *placed) {
    return placed->model->radius * point_length(placed->stance.x);
}

// The mesh that is kept in sight has the finest detail, whatever is asked for.
void add_mesh(frame_plan *frame, const scene_mesh *placed, mesh_detail detail);

void add_shard(frame_plan *frame, const scene_shard *shard);

// These two are in blocks.c.
void add_block(frame_plan *frame, const scene_block *solid);
void add_block_shadow(frame_plan *frame, const scene_block_shadow *shadow);

#endif
