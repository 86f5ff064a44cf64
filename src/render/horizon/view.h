// Where the eye of one picture stands, and how far it sees.
#ifndef LANDER_RENDER_HORIZON_VIEW_H
#define LANDER_RENDER_HORIZON_VIEW_H

#include "render/horizon/world.h"

// The haze goes by true distance, so that it stays put as the camera turns, but only out to this
// many times the depth. That bounds how far it can differ along one row of the sea.
#define MOST_OBLIQUE 1.3F

// At the eye, the ground of a clearing has sunk by this times the square of the clearing's reach.
#define SAG 0.06F

typedef struct {
    camera_lens lens;
    const world_tables *world;
    flat eye;        // in corners
    float sea_level; // below the eye
    float altitude;  // above the hills, or 0
    float clearing;
    float clear_until, far; // the distances at which the haze begins, and hides everything
} viewpoint;

viewpoint view_for(int width, int height, const render_scene *scene, const world_tables *world,
                   int distance);

// The direction in the world of a place across the canvas, as far as a depth of 1.
static inline flat view_ray(const viewpoint *view, float x) {
    const camera_lens *lens = &view->lens;
    return flat_add(lens->forward, flat_scale(lens->right, (x - lens->centre_x) / lens->focal));
}

static inline float view_sag(const viewpoint *view, float depth) {
    float inside = greater(view->clearing - depth, 0);
    return SAG * inside * inside;
}

// From a point of the scene to the view's axes, sunk with the ground.
static inline point view_point(const viewpoint *view, point offset) {
    point turned = lens_turn(&view->lens, offset);
    turned.y += view_sag(view, turned.z);
    return turned;
}

// The point of the land or the sea that lies below another.
static inline point view_ground(const viewpoint *view, point over) {
    float depth = world_depth(view->world, flat_add(view->eye, (flat){over.x, over.z}));
    return (point){over.x, view->sea_level + lesser(depth, 0), over.z};
}

// Falls evenly from 1, where the haze begins, to 0. Its square is the clarity: how much of a
// thing's own colour gets through.
static inline float view_openness(const viewpoint *view, float distance) {
    return (view->far - distance) / (view->far - view->clear_until);
}

// `seen` is in the view's axes.
float view_clarity(const viewpoint *view, point seen);

#endif
