// What the chase camera remembers from tick to tick. No rule reads it, and no checksum covers it.
// render/camera.c makes an eye and a lens of it, and docs/camera.md gives the reasons.
#ifndef LANDER_MODES_CHASE_H
#define LANDER_MODES_CHASE_H

#include "base/transfer.h"
#include "maths/angle.h"

typedef struct {
    angle yaw;       // clockwise from above: 0 looks along z, and a quarter turn along x
    int32_t turn;    // what the last tick added to the yaw
    int32_t backing; // ticks for which the ship has been coming towards the eye
    vec3 velocity;   // the ship's, smoothed
    vec3 slack;      // from the ship to the point that the camera follows
    fixed speed;     // over the ground, smoothed more slowly
    fixed height;    // of the ship over the ground, smoothed and a little ahead of a climb
    fixed boom_length, boom_rise; // behind the modern ship: see modern/boom.h
} chase_camera;

// Settled behind a ship that is at rest.
static inline chase_camera chase_start(angle yaw, fixed height) {
    return (chase_camera){.yaw = yaw, .height = height};
}

// The heading of a ship that points the way that the camera looks.
static inline angle chase_heading(const chase_camera *camera) {
    return camera->yaw - QUARTER_TURN;
}

// `height` is the ship's, over the ground. `focus` is the way from it to something that is to be
// watched instead of the way ahead, or zero.
void chase_follow(chase_camera *camera, vec3 velocity, fixed height, vec3 focus);

void chase_transfer(transfer *stream, chase_camera *camera);

#endif
