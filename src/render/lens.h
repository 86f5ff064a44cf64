// A camera, and the lens that takes what it sees to a canvas.
#ifndef LANDER_RENDER_LENS_H
#define LANDER_RENDER_LENS_H

#include <lander/horizon.h>

#include "maths/real.h"

// It turns but never rolls, and it looks down by sliding the picture up, as an architect's camera
// does. So what is upright in the world is upright on the canvas. All zero is the classic lens.
typedef struct {
    vec3 eye;
    float yaw;   // radians, clockwise from above: 0 looks along z, and a quarter turn along x
    float pitch; // how much further down it looks than the classic lens, as a slope
    float widen; // 0.25 takes in a quarter more, across and down
    // Nearer than this the ground sinks out of the way, with all that is on it. It is for a camera
    // that does not itself keep clear of the hills.
    float clearing;
} scene_camera;

typedef struct {
    int width, height;
    float focal;             // in pixels
    float centre_x, horizon; // the vanishing point
    flat right, forward;     // in the world
} camera_lens;

camera_lens lens_for(int width, int height, const scene_camera *camera);

// A place in the world, counted from the eye the short way round. Height alone does not wrap.
static inline point camera_offset(const scene_camera *camera, vec3 place) {
    point offset = point_from(vec_sub(place, camera->eye));
    offset.y = in_tiles(place.y) - in_tiles(camera->eye.y);
    return offset;
}

// From the world's axes to the view's, in which x is to the right and z is depth.
static inline point lens_turn(const camera_lens *lens, point offset) {
    flat over = {offset.x, offset.z};
    return (point){flat_dot(over, lens->right), offset.y, flat_dot(over, lens->forward)};
}

// `view` must be in front of the eye.
static inline lander_spot lens_project(const camera_lens *lens, point view) {
    float scale = lens->focal / view.z;
    return (lander_spot){lens->centre_x + view.x * scale, lens->horizon + view.y * scale, scale};
}

// Where a place in the world falls on a canvas. It is all zero for one behind the eye.
lander_spot camera_locate(int width, int height, const scene_camera *camera, vec3 place);

// From right and away in the picture of a camera with this yaw, to x and z in the world. With -yaw
// it goes back again.
static inline flat camera_to_world(flat seen, float yaw) {
    flat forward = {sinf(yaw), cosf(yaw)};
    return flat_add(flat_scale((flat){forward.z, -forward.x}, seen.x), flat_scale(forward, seen.z));
}

#endif
