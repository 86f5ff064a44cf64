// Simplifying a shape by vertex clustering: lay a grid over it, merge the vertices in each cell,
// and keep the faces that still have three corners. It takes any heap of triangles, in linear time.
#ifndef LANDER_RENDER_SIMPLIFY_H
#define LANDER_RENDER_SIMPLIFY_H

#include <lander/shapes.h>

#include "maths/real.h"

enum {
    SIMPLIFY_NO_GRID = 0,       // merge nothing
    SIMPLIFY_MAX_CELLS = 40,    // so that all the cells can be numbered in 16 bits
    SIMPLIFY_MAX_FACES = 20000, // and likewise their corners
    SIMPLIFY_MAX_CLUSTERS = 8192,
    SIMPLEST_MAX_FACES = 112, // two cells a side: any three of eight vertices, either way round
};

typedef struct {
    point low, high;
} bounds;

// The sum of the squared distances from a point p to some planes is p.Ap - 2 b.p + a constant.
typedef struct {
    point a[3], b;
    point sum; // of the vertices, by weight
    float weight;
} quadric;

typedef struct {
    uint32_t source; // the face of the shape that it came from
    uint16_t corners[3];
} simple_face;

typedef struct {
    uint32_t vertex_count, face_count;
    simple_face faces[SIMPLIFY_MAX_FACES];
    uint16_t vertex_of_cell[1 << 16], face_of_hash[1 << 16]; // each counted from 1
    quadric clusters[SIMPLIFY_MAX_CLUSTERS];
} simplifier;

typedef struct {
    bounds box;
    int cells; // along each side
    uint32_t max_faces;
} simplify_grid;

// Leaves the faces in `work`, and up to three times as many `vertices`, all within the grid's box.
// Returns false if there would be too many.
bool simplify(simplifier *work, const lander_shape *shape, simplify_grid grid, point *vertices);

bounds shape_bounds(const lander_shape *shape);

// Of a lander_face's normal.
static inline float normal_length(vec3 normal) {
    return point_length(point_from(normal)) * (TILE * 0x1p-31F);
}

static inline point shape_corner(const lander_shape *shape, uint32_t face, int corner) {
    return point_from(shape->vertices[shape->faces[face].corners[corner]]);
}

// At right angles to a triangle, and twice as long as its area.
static inline point triangle_area(point a, point b, point c) {
    return point_cross(point_sub(b, a), point_sub(c, a));
}

static inline point shape_face_area(const lander_shape *shape, uint32_t face) {
    return triangle_area(shape_corner(shape, face, 0), shape_corner(shape, face, 1),
                         shape_corner(shape, face, 2));
}

#endif
