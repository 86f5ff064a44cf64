// What the parts of Invasion's picture work from.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_BATTLE_H
#define LANDER_RENDER_DESCRIBE_INVASION_BATTLE_H

#include "modes/invasion/tuning.h"
#include "render/describe/fire.h"
#include "render/describe/invasion/assembly.h"
#include "render/describe/invasion/legend.h"
#include "render/describe/subject.h"

typedef struct {
    render_scene *scene;
    const subject *shown;
    const invasion *game;
    const turned_model *models; // by model_id
    const mesh *pack;           // by enemy_kind; one with no faces leaves ours in its place
    assembly_line *line;
    point ship;
} battle;

// Where a thing has got to since the tick.
static inline point battle_place(const battle *view, vec3 position, vec3 velocity) {
    return point_along(scene_place(view->scene, position), point_from(velocity),
                       view->shown->fraction);
}

// A count of ticks that rises, or one that falls, as it stands between two ticks.
static inline float ticks_since(const battle *view, int32_t count) {
    return (float)count + view->shown->fraction;
}

static inline float ticks_left(const battle *view, int32_t count) {
    return greater((float)count - view->shown->fraction, 0);
}

#endif
