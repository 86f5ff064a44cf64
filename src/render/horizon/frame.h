// All that is worked out once for a picture, before its bands are drawn.
#ifndef LANDER_RENDER_HORIZON_FRAME_H
#define LANDER_RENDER_HORIZON_FRAME_H

#include "render/horizon/sprites.h"

// A face that comes nearer to the eye than this is left out.
#define NEAREST_VERTEX 0.2F

// A face of a mesh that shows.
typedef struct {
    const mesh_face *face;
    point normal; // of the side that shows
    float plane;  // how far its plane lies from the mesh's origin
    float depth;  // by which it is sorted
} shown_face;

// Triangles wait here, to be set up four at a time.
typedef struct {
    four_floats x[3], y[3], nearness[3];
    rgb16 colours[FOUR];
    int count;
} triangle_batch;

enum { MOST_SHOWN_FACES = LANDER_MAX_FACES, MOST_VERTICES = 1 << 15, MOST_OBJECTS = 4096 };

typedef struct {
    const render_scene *scene;
    landscape land;
    lighting light;
    rgb even_light; // for what has no faces
    struct {
        lander_spot spot;
        float radius, depth; // in pixels, and tiles; both are 0 if there is none
    } focus;                 // the mesh that is kept in sight
    float per_canvas;
    sprite_list sprites;
    sort_entry objects[2][MOST_OBJECTS]; // of scenery
    // For the figure in hand.
    triangle_batch waiting;
    shown_face faces[MOST_SHOWN_FACES];
    sort_entry face_order[2][MOST_SHOWN_FACES];
    point vertices[MOST_VERTICES];
} frame_plan;

// How much is left of a ball of this radius, in the view's axes, once it has faded so as not to
// hide the focus. One that is less than `margin` before the focus does not fade.
static inline float frame_fading(const frame_plan *frame, point seen, flat reach, float margin) {
    float before = frame->focus.depth - seen.z - margin;
    if (before <= 0)
        return 1;
    lander_spot spot = lens_project(&frame->land.view.lens, seen);
    float gap = greater(fabsf(spot.x - frame->focus.spot.x) - reach.x * spot.scale,
                        fabsf(spot.y - frame->focus.spot.y) - reach.z * spot.scale);
    float hiding = smoothstep(1.5F * frame->focus.radius, 0.7F * frame->focus.radius, gap);
    return 1 - 0.88F * hiding * smoothstep(0, 1, before);
}

// What all the triangles so far cost to draw, in canvases. A small canvas is allowed more.
static inline float frame_fill(const frame_plan *frame) {
    return (float)frame->sprites.fill * frame->per_canvas;
}

void frame_prepare(frame_plan *frame, const render_scene *scene, const viewpoint *view,
                   const cloud_panorama *clouds);

#endif
