// The land as tables, which are made again only when its terrain, light or tints change.
//
// Corner (x, z) stands at x + 1/2 and z, as in the classic view, and tile (x, z) lies to the right
// of it and beyond. The tables are kept for each of the four ways of facing, so that rays always
// run up the rows and from left to right along them, and at coarser levels for the distance.
#ifndef LANDER_RENDER_HORIZON_WORLD_H
#define LANDER_RENDER_HORIZON_WORLD_H

#include "render/horizon/daylight.h"
#include "render/horizon/units.h"

enum {
    WORLD_TILES = LANDER_WORLD_TILES,
    WORLD_MASK = WORLD_TILES - 1,
    WORLD_PITCH = WORLD_TILES + MOST_LANES + 8, // a row starts over, for loads across the seam
    WORLD_LEVELS = 5,                           // each has tiles twice as wide as the last
    LEVEL_ROWS = 2 * WORLD_TILES,               // in all levels together
    FACINGS = 4,                                // along z, x, -z and -x
    DEPTH_UNITS = 2048,                         // to a tile
};

typedef struct {
    int16_t depth[WORLD_PITCH];   // of each corner below the sea; negative on land
    uint16_t colour[WORLD_PITCH]; // of each tile, in 5, 6 and 5 bits, before the exposure
} world_row;

typedef struct {
    terrain land;
    uint32_t relief_identity; // 0 for none
    const land_palette *palette;
    const daylight *day; // NULL until the first picture
    scene_tint tints[SCENE_TINTS];
    uint8_t tint_map[WORLD_TILES * WORLD_TILES];

    float peak;        // the greatest height above the sea
    uint16_t exposure; // a weight; dim light is put in here, so that the colours keep their bits
    fixed beds[WORLD_TILES][WORLD_TILES];
    uint8_t colours[LEVEL_ROWS][WORLD_TILES][CHANNELS];
    world_row rows[FACINGS][LEVEL_ROWS];
} world_tables;

void world_update(world_tables *world, const render_scene *scene);

// A direction or a place as it is seen when facing one of the four ways: x to the right, z ahead.
static inline flat facing_turn(int facing, flat v) {
    flat turned = facing & 1 ? (flat){-v.z, v.x} : v;
    return facing & 2 ? flat_scale(turned, -1) : turned;
}

// Level 0 has the first 256 rows, level 1 the next 128, and so on. `row` wraps.
static inline int level_row(int level, int row) {
    return LEVEL_ROWS - (LEVEL_ROWS >> level) + (row & (WORLD_MASK >> level));
}

// In tiles below the sea, at any place, counted in corners.
float world_depth(const world_tables *world, flat place);

// The haze goes by true distance, so that it stays put as the camera turns, but only out to this
// many times the depth. That bounds how far it can differ along one row of the sea.
#define MOST_OBLIQUE 1.3F

typedef struct {
    camera_lens lens;
    const world_tables *world;
    flat eye;        // in corners
    float sea_level; // below the eye
    float altitude;  // above the hills, or 0
    float clearing, sag;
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
    return view->sag * inside * inside;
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
