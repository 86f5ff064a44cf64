// Invasion's own shapes, and the meshes that are made of them.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_MODELS_H
#define LANDER_RENDER_DESCRIBE_INVASION_MODELS_H

#include "modes/invasion/game.h"
#include "render/mesh.h"

// Invasion's own shapes. Each is a few spindles, turned as on a lathe, so each is closed, and
// breaks into pieces that are closed too.

// An enemy's body has the number of its kind.
typedef enum {
    MODEL_LIMBS = ENEMY_KINDS,              // plus a kind: the part of it that moves, if any does
    MODEL_DROP = MODEL_LIMBS + ENEMY_KINDS, // plus a drop_kind
    MODEL_MISSILE = MODEL_DROP + DROP_MISSILE,
    MODEL_ARM = MODEL_DROP + DROP_KINDS, // from a carrier to a pod
    MODEL_LEG,                           // half of one, along x
    MODEL_PLUME,                         // of a wing, likewise
    MODEL_GATE,
    MODEL_GUN,
    MODEL_TORCH,
    MODEL_SIGHT,
    MODEL_TWISTED_TREE,
    MODEL_THORNS,
    MODEL_FLOWERS,
    MODELS
} model_id;

enum { SPINDLE_RINGS = 4, MIRRORED = -2 };

// Lengths are in hundredths of the model's size, with x towards the nose and y UP. Colours are
// 0xRGB.
typedef struct {
    int16_t model;
    int16_t copies; // spaced evenly round the upright; or MIRRORED, for a left and a right
    int16_t start[3], end[3];
    int16_t sides;
    int16_t depth; // as a percentage of its width, which is level: a wing has little, a fin much
    int16_t tip;   // the colour from the last ring to the end
    struct {
        int16_t along;  // the percentage of the way from the start to the end
        int16_t radius; // 0 after the last ring
        int16_t colour; // from the ring before, or from the start
    } rings[SPINDLE_RINGS];
} spindle;

// Those of one model are together.
extern const spindle SPINDLES[];
extern const int SPINDLE_COUNT;

enum { LATHE_VERTICES = 2048, LATHE_FACES = 3328, MODEL_PIECES = 10 };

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

// Meshes that are put together for one picture. The renderer hides faces by depth only within a
// mesh, so a body and its moving parts must be one.

enum { ASSEMBLY_MESHES = MAX_ENEMIES + 2 * MAX_WRECKS * MODEL_PIECES, ASSEMBLY_FACES = 1 << 14 };

typedef struct {
    uint32_t mesh_count, vertex_count, face_count; // zero these for each picture
    mesh meshes[ASSEMBLY_MESHES];
    point vertices[ASSEMBLY_FACES];
    mesh_face faces[ASSEMBLY_FACES];
} mesh_assembly;

// Starts an empty mesh, to which the next two add. What there is no room for is left out.
const mesh *assembly_begin(mesh_assembly *assembly);

// `fitting` places the part in the mesh's own axes.
void assembly_add(mesh_assembly *assembly, const turned_model *part, pose fitting);

// With its middle at the origin.
void assembly_add_piece(mesh_assembly *assembly, const turned_model *model, int piece);

#endif
