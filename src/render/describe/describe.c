#include "render/describe/describe.h"

#include "modes/original/view.h"
#include "render/describe/effects.h"
#include "world/scenery.h"

// The rules give a ruin smoke only inside the classic window.
static void describe_scenery(render_scene *scene, const lander_moment *moment) {
    scene->scenery_map = moment->game->map;
    for (int code = 0; code < SCENERY_EMPTY; code++) {
        lander_shape_id shape = scenery_shape((uint8_t)code);
        if (shape != LANDER_SHAPE_NONE)
            scene->scenery[code] = (scenery_kind){&scene->meshes[shape], shape_casts_shadow(shape),
                                                  .smoulders = scenery_is_ruin((uint8_t)code)};
    }
    point eye = scene_place(scene, camera_facing_north(moment->ship.position).eye);
    float half_width = in_tiles(VIEW_HALF_WIDTH);
    scene->smokeless = (bounds){{eye.x - half_width, 0, eye.z},
                                {eye.x + half_width, 0, eye.z + in_tiles(VIEW_FAR)}};
}

static void describe_ship(render_scene *scene, const lander_moment *moment) {
    const lander_ship *ship = &moment->ship;
    pose stance = pose_turned(scene_place(scene, ship->position), ship->pitch, ship->heading);
    scene_add_mesh(scene, &(scene_mesh){&scene->meshes[LANDER_SHAPE_SHIP], stance, .opacity = 1,
                                        .flags = MESH_OUTLINED | MESH_CASTS_SHADOW |
                                                 MESH_SHOWS_THROUGH | MESH_KEPT_IN_SIGHT});
    describe_flame(scene, &stance, moment->burn);
}

void describe_moment(render_scene *scene, const lander_moment *moment) {
    const lander_game *game = moment->game;
    lander_moment shown = *moment;
    // A finished game stands still, at the end of its last tick.
    shown.fraction = game->phase == LANDER_PHASE_OVER ? 1 : saturate(moment->fraction);
    scene->time = (float)(game->clock % TIME_LOOP) + shown.fraction;
    scene->land = &ORIGINAL_TERRAIN;
    describe_scenery(scene, &shown);
    if (game->phase == LANDER_PHASE_FLY)
        describe_ship(scene, &shown);
    else
        describe_blast(scene, &shown);
    describe_particles(scene, &shown);
}

void describe_instant(render_scene *scene, const instant *shown) {
    const simulation *now = shown->now;
    describe_moment(scene, &(lander_moment){&now->original.game, shown->ship,
                                            now->original.scene.burn, shown->fraction});
}
