#include "render/horizon/view.h"

static const float HAZE_FROM = 24;
static const float HIGHEST_EYE = 128;

static float in_corners(fixed place) {
    return (float)((uint32_t)place >> 8) * 0x1p-16F;
}

// The higher the eye, the further it sees, so that there is always ground in sight.
viewpoint view_for(int width, int height, const render_scene *scene, const world_tables *world,
                   int distance) {
    vec3 eye = scene->camera.eye;
    float altitude = clamp(-in_tiles(eye.y), 0, HIGHEST_EYE);
    return (viewpoint){
        .lens = lens_for(width, height, &scene->camera),
        .world = world,
        .eye = {in_corners(wrap_sub(eye.x, TILE / 2)), in_corners(eye.z)},
        .sea_level = in_tiles(scene->land->sea_level) - in_tiles(eye.y),
        .altitude = altitude,
        .clearing = scene->camera.clearing,
        .clear_until = lesser(HAZE_FROM, (float)distance / 2) + 1.5F * altitude,
        .far = (float)distance + 3 * altitude,
    };
}

float view_clarity(const viewpoint *view, point seen) {
    float distance = lesser(flat_length((flat){seen.x, seen.z}), MOST_OBLIQUE * seen.z);
    float openness = saturate(view_openness(view, distance));
    return openness * openness;
}
