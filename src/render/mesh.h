// Shapes as the horizon and chase views draw them: in floats, with true normals, and with simpler
// levels of detail for the distance. Lengths are in tiles, with y down, as in the game.
#ifndef LANDER_RENDER_MESH_H
#define LANDER_RENDER_MESH_H

#include <lander/shapes.h>

#include "maths/real.h"

// Simplifying a shape by vertex clustering: lay a grid over it, merge the vertices in each cell,
// and keep the faces that still have three corners. It takes any heap of triangles, in linear time.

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

// A face whose normal is no longer than this has its colour as it is meant to be seen.
static const float SHORT_NORMAL = 0.5F;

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

// Whether it is closed, and faces outwards. It may be made of several parts, which may overlap.
bool shape_is_solid(const lander_shape *shape);

// Whether it is like a stage flat: made for the classic view, which sees scenery from the front.
bool shape_is_one_sided(const lander_shape *shape);

enum {
    MESH_SET_SHAPES = 32, // enough for the public shapes, or for every kind of enemy
    MESH_MAX_LEVELS = 10,
    MESH_FEW_FACES = 48, // a shape with no more than these is always drawn whole
    MESH_FEW_SHIP_FACES = 112,
    // A full pack and the built-in shapes fit. Past that, a shape starts from a simpler level.
    MESH_FACE_BUDGET = LANDER_MAX_FACES + 2048,
    // Each level has at most half the faces of the last, so together they have under twice as many.
    MESH_SET_FACES = 2 * (MESH_FACE_BUDGET + LANDER_SHAPE_COUNT * SIMPLEST_MAX_FACES),
};

typedef struct {
    point normal;        // of length 1, towards the side from which the corners run anticlockwise
    uint16_t corners[3]; // into the level's vertices
    uint8_t red, green, blue; // 0 to 255, in full light: multiply them, and the hue is kept
} mesh_face;

// Faces keep the shape's order. Where two lie in one plane, as a door on a wall, the later shows.
typedef struct {
    const point *vertices;
    const mesh_face *faces;
    uint32_t vertex_count, face_count;
    float error; // about how far its surface may lie from the shape's
} mesh_level;

typedef struct {
    mesh_level levels[MESH_MAX_LEVELS]; // from the finest; there is at least one
    int level_count;
    bounds box;   // round every level
    float radius; // of a ball about the origin that holds every level
    // Closed and facing outwards, so faces that look away can be skipped. Any other mesh shows both
    // sides of each face, with the normal turned towards the eye.
    bool is_solid;
    // Scenery that was made to be seen from -z alone, and must be turned to face the camera.
    bool is_one_sided;
} mesh;

// About 3 MB, of which the built-in shapes touch a tenth. It points into itself, so do not move it.
typedef struct {
    mesh meshes[MESH_SET_SHAPES];
    uint64_t fingerprint; // of the shapes that they were made from
    uint32_t vertex_count, face_count;
    point vertices[3 * MESH_SET_FACES];
    mesh_face faces[MESH_SET_FACES];
    simplifier scratch;
} mesh_set;

// Readies any memory for mesh_set_update.
void mesh_set_init(mesh_set *set);

// Call this before each picture. Shapes are known by their content, since a caller may read another
// pack into the same memory. Returns true if they have changed, and the meshes were made again.
bool mesh_set_update_list(mesh_set *set, const lander_shape *shapes, int count);

static inline bool mesh_set_update(mesh_set *set, const lander_shapes *shapes) {
    return mesh_set_update_list(set, shapes->shape, LANDER_SHAPE_COUNT);
}

// A pack's enemies, by kind. Those that it leaves out have no faces.
typedef struct {
    lander_shape shape[MESH_SET_SHAPES];
} enemy_shape_set;

// How many pixels of the picture must pay for each face.
typedef enum {
    MESH_DETAIL_SINGLE = 1, // for the ship
    MESH_DETAIL_CROWD = 48, // for what is in sight by the hundred
} mesh_detail;

// The level to draw where a tile spans `scale` pixels: the simplest that looks the same, or a
// simpler one if the mesh is too small on screen to pay for so many faces.
const mesh_level *mesh_level_for(const mesh *model, float scale, mesh_detail detail);

#endif
