// From the world to the canvas. The eye is the classic one, so the two views play the same.
#ifndef LANDER_RENDER_HORIZON_LENS_H
#define LANDER_RENDER_HORIZON_LENS_H

#include <lander/horizon.h>

#include "render/scene.h"

typedef struct {
    int width, height;
    float focal;             // in pixels
    float centre_x, horizon; // the vanishing point
    vec3 eye;
    float sea_level; // in the world
} lens;

// The eye's height above y = 0, which is as high as any hill.
static inline float lens_altitude(const lens *through) {
    return -in_tiles(through->eye.y);
}

// `view` must be in front of the eye.
static inline lander_spot project(const lens *through, point view) {
    float scale = through->focal / view.z;
    return (lander_spot){through->centre_x + view.x * scale, through->horizon + view.y * scale,
                         scale};
}

#endif
