// Meshes that are put together for one picture. The renderer hides faces by depth only within a
// mesh, so a body and its moving parts must be one.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_ASSEMBLY_H
#define LANDER_RENDER_DESCRIBE_INVASION_ASSEMBLY_H

#include "render/describe/invasion/lathe.h"

enum { ASSEMBLY_MESHES = MAX_ENEMIES + 2 * MAX_WRECKS * MODEL_PIECES, ASSEMBLY_FACES = 1 << 14 };

typedef struct {
    uint32_t mesh_count, vertex_count, face_count; // zero these for each picture
    mesh meshes[ASSEMBLY_MESHES];
    point vertices[ASSEMBLY_FACES];
    mesh_face faces[ASSEMBLY_FACES];
} assembly_line;

// Starts an empty mesh, to which the next two add. What there is no room for is left out.
const mesh *assembly_begin(assembly_line *line);

// `fitting` places the part in the mesh's own axes.
void assembly_add(assembly_line *line, const turned_model *part, pose fitting);

// With its middle at the origin.
void assembly_add_piece(assembly_line *line, const turned_model *model, int piece);

#endif
