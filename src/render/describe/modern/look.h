// The parts of the modern ship's picture that a course and a battle share.
#ifndef LANDER_RENDER_DESCRIBE_MODERN_LOOK_H
#define LANDER_RENDER_DESCRIBE_MODERN_LOOK_H

#include "render/describe/describe.h"
#include "render/describe/modern/models.h"

typedef struct {
    render_scene *scene;
    const scene_source *source;
    modern_models *models;
    world_kind world; // whose colours it has
} modern_view;

// Gives the scene its colours and its ship.
void modern_prepare(const modern_view *view);

void describe_blocks(const modern_view *view);

// One who waits waves both arms, and one on a line holds it.
void describe_person(render_scene *scene, point middle, bool waves);

// `holder` is the ship from which it hangs, or NULL.
void describe_load(const modern_view *view, load_kind kind, vec3 place, const lander_ship *holder);

// Its shadow on a solid, its wake and its boost. `ship` is as it is drawn.
void describe_craft(const modern_view *view, const modern_ship *craft, const lander_ship *ship);

#endif
