// From the world to the canvas. The eye is the classic one, so the two views play the same.
#ifndef LANDER_RENDER_HORIZON_LENS_H
#define LANDER_RENDER_HORIZON_LENS_H

#include <lander/horizon.h>

#include "maths/real.h"

typedef struct {
    int width, height;
    float focal;             // in pixels
    float centre_x, horizon; // the vanishing point
    vec3 eye;
} lens;

lens lens_for(int width, int height, const lander_moment *moment);

// A place in the world as seen from the eye, the short way round. Height alone does not wrap.
static inline point lens_view(const lens *through, vec3 world) {
    point view = point_from(vec_sub(world, through->eye));
    view.y = in_tiles(world.y) - in_tiles(through->eye.y);
    return view;
}

// The eye's height above y = 0, which is as high as any hill.
static inline float lens_altitude(const lens *through) {
    return -in_tiles(through->eye.y);
}

// `view` must be in front of the eye.
static inline lander_spot lens_project(const lens *through, point view) {
    float scale = through->focal / view.z;
    return (lander_spot){through->centre_x + view.x * scale, through->horizon + view.y * scale,
                         scale};
}

#endif
