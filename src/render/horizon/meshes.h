// Meshes and their shadows: lit, hazed, and sorted face by face.
#ifndef LANDER_RENDER_HORIZON_MESHES_H
#define LANDER_RENDER_HORIZON_MESHES_H

#include "render/horizon/frame.h"

static inline float mesh_radius(const scene_mesh *placed) {
    return placed->model->radius * point_length(placed->stance.x);
}

// The mesh that is kept in sight has the finest detail, whatever is asked for.
void add_mesh(frame_plan *frame, const scene_mesh *placed, mesh_detail detail);

void add_shard(frame_plan *frame, const scene_shard *shard);

#endif
