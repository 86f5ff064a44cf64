#include "render/showcase.h"

static const scene_camera CAMERA = {.eye = {64 * TILE, -110 * TILE, 60 * TILE}, .pitch = 0.01F};

static const float RADIUS = 2.1F, DISTANCE = 8;
static const float SLOPE = 0.26F; // down to the middle of the picture
static const float SWING = 0.3F;  // radians by which the nose goes from the right into the picture
static const float LEAN = 0.25F;  // and by which the top comes towards the eye, to show the wings

static pose stand(void) {
    point right = {1, 0, 0};
    point down = {0, cosf(LEAN), sinf(LEAN)};
    point away = {0, -sinf(LEAN), cosf(LEAN)};
    return (pose){{0, SLOPE * DISTANCE, DISTANCE},
                  point_along(point_times(right, cosf(SWING)), away, sinf(SWING)),
                  down,
                  point_along(point_times(right, -sinf(SWING)), away, cosf(SWING))};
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
    scene_add_mesh(scene,
                   &(scene_mesh){model, stance, 1, .flags = MESH_OUTLINED | MESH_KEPT_IN_SIGHT});
}

lander_spot showcase_locate(int width, int height, point place) {
    camera_lens lens = lens_for(width, height, &CAMERA);
    pose stance = stand();
    return lens_project(&lens, point_along(stance.origin, pose_turn(&stance, place), RADIUS));
}
