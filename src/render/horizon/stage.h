// All that is worked out once for a picture, before its bands are drawn.
#ifndef LANDER_RENDER_HORIZON_STAGE_H
#define LANDER_RENDER_HORIZON_STAGE_H

#include "render/horizon/sprites.h"

typedef struct {
    point middle, reach; // a box round the shape
} extent;

typedef struct {
    const render_scene *scene;
    extent extents[LANDER_SHAPE_COUNT];
    lens through;
    air dusk;
    box ship_area; // empty when there is no ship
    ground land;
    sprite_list sprites;
    pixel backdrop[LANDER_HORIZON_MAX_LONG];
} stage;

void stage_set(stage *set, const world_tables *tables, lander_canvas canvas,
               const render_scene *scene, int distance);

void stage_add_shape(stage *set, const scene_mesh *what, bool is_scenery);
void stage_add_puff(stage *set, const scene_particle *what);
void stage_add_scenery(stage *set, int distance);

#endif
