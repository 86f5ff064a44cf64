// A mesh that flies apart, as a function of its age in ticks.
#ifndef LANDER_RENDER_DESCRIBE_PIECES_H
#define LANDER_RENDER_DESCRIBE_PIECES_H

#include "render/scene.h"

enum { SPLINTER_TICKS = 45 };

typedef struct {
    const mesh *model;
    pose stance;    // as it was when it broke
    point velocity; // the same, in tiles a tick
    float age;
    uint32_t luck;
} breakage;

// Each face flies off by itself, and is gone after SPLINTER_TICKS.
void describe_splinters(render_scene *scene, const breakage *broken);

// It breaks into a few large parts, which scorch and stay where they fall, unless in the sea.
void describe_wreckage(render_scene *scene, const breakage *broken);

// Where the middle of the wreckage is.
point wreckage_middle(const render_scene *scene, const breakage *broken);

bool is_over_sea(const render_scene *scene, point place);

#endif
