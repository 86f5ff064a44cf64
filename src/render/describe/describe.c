#include "render/describe/describe.h"

#include "modes/original/view.h"
#include "render/describe/course.h"
#include "render/describe/damage.h"
#include "render/describe/flame.h"
#include "render/describe/particles.h"
#include "render/describe/veil.h"
#include "world/scenery.h"

enum { BEACON_PARTS = 6, BEACON_TICKS = 32 };

static const rgb BEACON_GREEN = {60, 235, 160}; // as the pad's lamps
static const float BEACON_HEIGHT = 18;

// A finished game stands still, at the end of its last tick.
subject subject_of(const instant *shown, bool is_calm) {
    simulation_status status = simulation_status_of(shown->now);
    status.ship = shown->ship;
    const aftermath *damage = &shown->now->show.damage;
    float fraction = status.phase == LANDER_PHASE_OVER ? 1 : saturate(shown->fraction);
    return (subject){status,
                     fraction,
                     shown->flame,
                     &damage->last_wreck,
                     damage->blasts,
                     is_calm,
                     &shown->now->show.recent};
}

static float loop_time(const subject *shown) {
    return (float)(shown->status.clock % TIME_LOOP) + shown->fraction;
}

// The two rates share no beat, and are slow enough to be seen at one picture a tick.
scene_camera camera_shaken(scene_camera camera, const subject *shown) {
    float jolt = shown->is_calm ? 0 : damage_jolt(shown);
    float aside = 0.22F * TILE * jolt * sinf(1.7F * loop_time(shown));
    camera.eye.x = wrap_add(camera.eye.x, (fixed)(aside * cosf(camera.yaw)));
    camera.eye.z = wrap_sub(camera.eye.z, (fixed)(aside * sinf(camera.yaw)));
    camera.pitch += 0.022F * jolt * sinf(2.3F * loop_time(shown));
    return camera;
}

// The rules give a ruin smoke only inside the classic window.
static void describe_scenery(render_scene *scene, const simulation_status *status) {
    scene->scenery_map = status->map;
    for (int code = 0; code < SCENERY_EMPTY; code++) {
        lander_shape_id shape = scenery_shape((uint8_t)code);
        if (shape != LANDER_SHAPE_NONE)
            scene->scenery[code] = (scenery_kind){&scene->meshes[shape], shape_casts_shadow(shape),
                                                  .smoulders = scenery_is_ruin((uint8_t)code)};
    }
    point ship = scene_place(scene, status->ship.position);
    float half_width = in_tiles(VIEW_HALF_WIDTH);
    scene->smokeless = (bounds){{ship.x - half_width, 0, ship.z + in_tiles(VIEW_NEAR - VIEW_SHIP)},
                                {ship.x + half_width, 0, ship.z + in_tiles(VIEW_FAR - VIEW_SHIP)}};
}

static void describe_ship(render_scene *scene, const subject *shown) {
    const lander_ship *ship = &shown->status.ship;
    pose stance = pose_turned(scene_place(scene, ship->position), ship->pitch, ship->heading);
    scene_add_mesh(scene, &(scene_mesh){&scene->meshes[LANDER_SHAPE_SHIP], stance,
                                        ship_opacity(scene, shown),
                                        .flags = MESH_OUTLINED | MESH_CASTS_SHADOW |
                                                 MESH_SHOWS_THROUGH | MESH_KEPT_IN_SIGHT});
    describe_flame(scene, &stance, shown->flame);
}

// A shaft of light over the nearest copy of the pad, up which a pulse runs. It grows with distance,
// and goes out as the ship comes in to land, and where another copy of the pad becomes the nearest.
static void describe_beacon(render_scene *scene, const subject *shown) {
    const terrain *land = scene->land;
    vec3 pad = {land->pad_size / 2, land->pad_level, land->pad_size / 2};
    point foot = scene_place(scene, pad);
    float distance = flat_length((flat){foot.x, foot.z});
    float opacity =
        smoothstep(6, 18,
                   lesser(distance, flat_length(flat_between(shown->status.ship.position, pad)))) *
        smoothstep(LANDER_WORLD_TILES / 2.0F, LANDER_WORLD_TILES / 2.0F - 3,
                   greater(fabsf(foot.x), fabsf(foot.z)));
    point part = {0, -(BEACON_HEIGHT + distance / 8) / BEACON_PARTS, 0};
    for (int i = 0; i < BEACON_PARTS && opacity > 0 && land->pad_size > 0; i++) {
        float up = (float)i / BEACON_PARTS;
        float pulse = shown->is_calm
                          ? 1
                          : 0.85F + 0.15F * sinf(2 * HALF_TURN * (up - scene->time / BEACON_TICKS));
        scene_add_line(scene, &(scene_line){foot, point_along(foot, part, (float)(i + 1)),
                                            0.3F + distance / 110, BEACON_GREEN,
                                            opacity * pulse * 1.2F / BEACON_PARTS, .glows = true});
    }
}

void describe_subject(render_scene *scene, const subject *shown) {
    scene->time = loop_time(shown);
    scene->land = shown->status.terrain;
    describe_scenery(scene, &shown->status);
    if (shown->status.phase == LANDER_PHASE_FLY)
        describe_ship(scene, shown);
    describe_beacon(scene, shown);
    if (shown->status.course)
        describe_course(scene, shown);
    describe_particles(scene, shown);
    describe_damage(scene, shown);
}
