// The meshes of the modern ship, a crate and a bell.
#ifndef LANDER_RENDER_DESCRIBE_MODERN_MODELS_H
#define LANDER_RENDER_DESCRIBE_MODERN_MODELS_H

#include "render/mesh.h"

enum { MODEL_FACES = 48 };

// A mesh, with room for what it points to.
typedef struct {
    mesh whole;
    point vertices[3 * MODEL_FACES];
    mesh_face faces[MODEL_FACES];
} built_model;

// Zero it to begin.
typedef struct {
    built_model ship, crate, bell;
} modern_models;

// It does nothing if they are there.
void modern_models_build(modern_models *models);

#endif
