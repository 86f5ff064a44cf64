#include "render/describe/invasion/art.h"

#include "render/describe/invasion/ceremonies.h"
#include "render/describe/invasion/invaders.h"
#include "render/describe/invasion/kills.h"
#include "render/describe/invasion/lights.h"
#include "render/describe/invasion/shots.h"
#include "render/describe/invasion/supplies.h"

enum { PORTRAIT_PODS = 3, PORTRAIT_TURN_TICKS = 128 };

_Static_assert((int)ENEMY_KINDS <= (int)LANDER_SHAPE_COUNT, "a mesh_set has room for each kind");

static battle battle_of(render_scene *scene, invasion_art *art, const subject *shown,
                        const lander_shapes *enemies) {
    if (art->own.face_count == 0) {
        lathe_turn_all(&art->own);
        mesh_set_init(&art->pack);
    }
    if (enemies)
        mesh_set_update(&art->pack, enemies);
    art->line.mesh_count = art->line.vertex_count = art->line.face_count = 0;
    return (battle){scene,
                    shown,
                    shown->status.invasion,
                    art->own.models,
                    enemies ? art->pack.meshes : NULL,
                    &art->line,
                    scene_place(scene, shown->status.ship.position)};
}

// What can hurt comes first, since a full scene leaves out the rest.
void describe_invasion(render_scene *scene, invasion_art *art, const subject *shown,
                       const lander_shapes *enemies) {
    battle view = battle_of(scene, art, shown, enemies);
    describe_invaders(&view);
    describe_shots(&view);
    describe_shield(&view);
    describe_supplies(&view);
    describe_villages(&view);
    describe_ceremonies(&view);
    describe_kills(&view);
    describe_soil(&view, &art->maps);
    if (shown->is_calm)
        scene->flash = (rgb){0};
}

void describe_portrait(render_scene *scene, invasion_art *art, enemy_kind kind,
                       const lander_shapes *enemies, float ticks) {
    const float distance = 8;
    const float slope = 0.26F; // down to the middle of the picture
    scene->camera = (scene_camera){.eye = {0, -24 * TILE, 60 * TILE}, .pitch = 0.01F};
    scene->time = fmodf(ticks, TIME_LOOP);
    scene->item_count = 0;
    scene->scenery_map = NULL;
    scene->flash = (rgb){0};
    battle view = battle_of(scene, art, &(subject){.is_calm = true}, enemies);
    view.ship = (point){0};
    float size = kind == ENEMY_SPIRE || kind == ENEMY_CARRIER ? 1.6F : 2.3F;
    point middle = {0, slope * distance + (kind == ENEMY_SPIRE ? 0.5F * size : 0), distance};
    pose stance = pose_spun(pose_upright(middle, size), cycle(scene, PORTRAIT_TURN_TICKS) - 0.15F);
    describe_invader_shape(&view, &(enemy){.kind = kind}, stance, MESH_OUTLINED);
    for (int index = 0; kind == ENEMY_CARRIER && index < PORTRAIT_PODS; index++) {
        pose arm = pose_spun(stance, (float)index / PORTRAIT_PODS);
        arm.origin = point_along(arm.origin, arm.x, 1.35F);
        describe_invader_shape(&view, &(enemy){.kind = ENEMY_POD}, pose_scaled(arm, 0.36F),
                               MESH_OUTLINED);
    }
}
