// Turns the table of spindles into meshes.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_LATHE_H
#define LANDER_RENDER_DESCRIBE_INVASION_LATHE_H

#include "render/describe/invasion/models.h"
#include "render/mesh.h"

enum { LATHE_VERTICES = 1280, LATHE_FACES = 2048, MODEL_PIECES = 10 };

typedef struct {
    point middle;
    uint32_t first_vertex, vertex_count, first_face, face_count;
} model_piece;

typedef struct {
    mesh whole; // of size 1, with a single level
    int piece_count;
    model_piece pieces[MODEL_PIECES];
} turned_model;

// It points into itself, so do not move it.
typedef struct {
    turned_model models[MODELS];
    uint32_t vertex_count, face_count;
    point vertices[LATHE_VERTICES];
    mesh_face faces[LATHE_FACES];
} model_set;

// The set must be all zero.
void lathe_turn_all(model_set *set);

// A solid with one level, whose vertices and faces will be put at these places.
mesh mesh_empty(const point *vertices, const mesh_face *faces);

// Counts the vertex that has been put after its last, and grows its bounds to hold it.
void mesh_take_vertex(mesh *model);

#endif
