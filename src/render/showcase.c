#include "render/showcase.h"

static const scene_camera CAMERA = {.eye = {0, -48 * TILE, 60 * TILE}, .pitch = 0.01F};

static const float RADIUS = 1.9F, DISTANCE = 8;
static const float SLOPE = 0.26F; // down to the middle of the picture
static const float SWING = 0.5F;  // radians by which the nose comes from the right towards the eye
static const float LEAN = 0.2F;   // and by which the top does, so that wings are not seen on edge

static pose stand(void) {
    point right = {1, 0, 0};
    point down = {0, cosf(LEAN), sinf(LEAN)};
    point away = {0, -sinf(LEAN), cosf(LEAN)};
    return (pose){{0, SLOPE * DISTANCE, DISTANCE},
                  point_along(point_times(right, cosf(SWING)), away, -sinf(SWING)),
                  down,
                  point_along(point_times(right, sinf(SWING)), away, cosf(SWING))};
}

void describe_showcase(render_scene *scene) {
    const mesh *model = &scene->meshes[LANDER_SHAPE_SHIP];
    point middle = point_times(point_along(model->box.low, model->box.high, 1), 0.5F);
    float size = RADIUS / greater(point_length(point_sub(model->box.high, middle)), 1e-3F);
    pose stance = stand();
    stance = (pose){point_along(stance.origin, pose_turn(&stance, middle), -size),
                    point_times(stance.x, size), point_times(stance.y, size),
                    point_times(stance.z, size)};
    scene->camera = CAMERA;
    scene->sky = SKY_DAY;
    scene->item_count = 0;
    scene->scenery_map = NULL;
    scene->flash = (rgb){0};
    scene_add_mesh(scene, &(scene_mesh){model, stance, 1, .flags = MESH_OUTLINED});
}

lander_spot showcase_locate(int width, int height, point place) {
    camera_lens lens = lens_for(width, height, &CAMERA);
    pose stance = stand();
    return lens_project(&lens, point_along(stance.origin, pose_turn(&stance, place), RADIUS));
}
