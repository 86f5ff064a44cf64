// Where the eye stands in each view, and which way it looks.
#ifndef LANDER_RENDER_CAMERA_H
#define LANDER_RENDER_CAMERA_H

#include "render/instant.h"
#include "render/scene.h"

// How the player has moved the camera round the ship. All zero leaves it where it was.
typedef struct {
    float yaw;      // radians, clockwise from above
    float pitch;    // how much more steeply it looks down at the ship, as a slope
    float distance; // 1 is twice as far away, and -1 half as far
} camera_orbit;

// Brings the yaw within a half turn, and the others to the ends of their travel.
camera_orbit orbit_limited(camera_orbit orbit);

// The eye and the lens of the classic view, which always faces north.
scene_camera camera_facing_north(vec3 ship);
scene_camera camera_orbiting(vec3 ship, camera_orbit orbit);

// For a canvas of this size.
scene_camera camera_chasing(const instant *shown, camera_orbit orbit, int width, int height);

// From -pi to pi.
static inline float chase_yaw(const chase_camera *camera) {
    return (float)(int32_t)camera->yaw * (HALF_TURN * 0x1p-31F);
}

#endif
