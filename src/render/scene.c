#include "render/scene.h"

#include <string.h>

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

// The scene and its items.

enum { SINE_STEP = 1 << 22 };

void scene_clear(render_scene *scene) {
    memset(scene, 0, offsetof(render_scene, items));
}

void scene_add(render_scene *scene, scene_item item) {
    if (scene->item_count < SCENE_MAX_ITEMS)
        scene->items[scene->item_count++] = item;
}

void scene_add_mesh(render_scene *scene, const scene_mesh *added) {
    scene_add(scene, (scene_item){ITEM_MESH, .mesh = *added});
}

void scene_add_shard(render_scene *scene, const scene_shard *added) {
    scene_add(scene, (scene_item){ITEM_SHARD, .shard = *added});
}

void scene_add_particle(render_scene *scene, const scene_particle *added) {
    scene_add(scene, (scene_item){ITEM_PARTICLE, .particle = *added});
}

void scene_add_patch(render_scene *scene, const scene_particle *added) {
    scene_add(scene, (scene_item){ITEM_PATCH, .particle = *added});
}

void scene_add_line(render_scene *scene, const scene_line *added) {
    scene_add(scene, (scene_item){ITEM_LINE, .line = *added});
}

void scene_add_ring(render_scene *scene, const scene_ring *added) {
    scene_add(scene, (scene_item){ITEM_RING, .ring = *added});
}

// Below the sea. Corner (x, z) stands at x + 1/2 and z, as in the classic view.
static float corner_depth(const terrain *land, int x, int z) {
    fixed bed =
        terrain_bed(land, wrap_shift_left(x, TILE_BITS) + TILE / 2, wrap_shift_left(z, TILE_BITS));
    return in_tiles(bed - land->sea_level);
}

static float in_corners(fixed eye, float offset) {
    return (float)tile_index(eye) + in_tiles(eye & (TILE - 1)) + offset;
}

float depth_of_ground(const terrain *land, vec3 origin, flat offset) {
    float x = in_corners(wrap_sub(origin.x, TILE / 2), offset.x);
    float z = in_corners(origin.z, offset.z);
    int column = round_down(x);
    int row = round_down(z);
    float across = x - (float)column;
    float near = mix(corner_depth(land, column, row), corner_depth(land, column + 1, row), across);
    float far =
        mix(corner_depth(land, column, row + 1), corner_depth(land, column + 1, row + 1), across);
    return in_tiles(land->sea_level) - in_tiles(origin.y) +
           lesser(mix(near, far, z - (float)row), 0);
}

static float smooth_sine(angle a) {
    float between = (float)(a % SINE_STEP) / SINE_STEP;
    return mix((float)sine(a), (float)sine(a + SINE_STEP), between) * 0x1p-31F;
}

pose pose_turned(point origin, angle pitch, angle heading) {
    float sin_pitch = smooth_sine(pitch);
    float cos_pitch = smooth_sine(pitch + QUARTER_TURN);
    float sin_heading = smooth_sine(heading);
    float cos_heading = smooth_sine(heading + QUARTER_TURN);
    return (pose){
        origin,
        {cos_pitch * cos_heading, sin_pitch, -cos_pitch * sin_heading},
        {-sin_pitch * cos_heading, cos_pitch, sin_pitch * sin_heading},
        {sin_heading, 0, cos_heading},
    };
}

pose ship_pose(const render_scene *scene, const lander_ship *ship) {
    pose stance = pose_turned(scene_place(scene, ship->position), ship->pitch, ship->heading);
    if (!scene->ship_banks)
        return stance;
    flat roll =
        flat_towards(clamp(3 * point_dot(point_from(ship->velocity), stance.z), -0.9F, 0.9F));
    return (pose){stance.origin, stance.x,
                  point_along(point_times(stance.y, roll.x), stance.z, roll.z),
                  point_along(point_times(stance.z, roll.x), stance.y, -roll.z)};
}
