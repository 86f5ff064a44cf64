#include "render/lens.h"

#include "maths/projection.h"

static const float NEAREST_SPOT = 1.0F / 16;
static const float SHORTEST_FOCAL = 200; // pixels

bool lander_horizon_fits(int width, int height) {
    int longer = max32(width, height);
    int shorter = min32(width, height);
    return longer >= LANDER_HORIZON_MIN_LONG && longer <= LANDER_HORIZON_MAX_LONG &&
           shorter >= LANDER_HORIZON_MIN_SHORT && shorter <= LANDER_HORIZON_MAX_SHORT;
}

// The classic play area is made as large as fits. Spare width shows more to each side, and spare
// height goes one part to the sky and two to the foreground.
camera_lens lens_for(int width, int height, const scene_camera *camera) {
    float zoom = lesser((float)width / PLAY_COLUMNS, (float)height / PLAY_HEIGHT);
    float spare_height = (float)height - PLAY_HEIGHT * zoom;
    float focal = FOCAL_LENGTH * zoom;
    focal = greater(focal / (1 + camera->widen), lesser(focal, SHORTEST_FOCAL));
    flat forward = {sinf(camera->yaw), cosf(camera->yaw)};
    return (camera_lens){
        .width = width,
        .height = height,
        .focal = focal,
        .centre_x = (float)width / 2,
        .horizon = VANISHING_Y * zoom + spare_height / 3 - camera->pitch * focal,
        .right = {forward.z, -forward.x},
        .forward = forward,
    };
}

lander_spot camera_locate(int width, int height, const scene_camera *camera, vec3 place) {
    camera_lens lens = lens_for(width, height, camera);
    point view = lens_turn(&lens, camera_offset(camera, place));
    return view.z < NEAREST_SPOT ? (lander_spot){0} : lens_project(&lens, view);
}
