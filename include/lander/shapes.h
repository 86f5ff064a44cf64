// The twelve shapes that the renderers draw. They change the picture, never the game.
#ifndef LANDER_SHAPES_H
#define LANDER_SHAPES_H

#include "game.h"

enum {
    LANDER_MAX_VERTICES = 16384,     // in one file, and likewise for its normals
    LANDER_MAX_FACES = 16384,        // in one file, after polygons are cut into triangles
    LANDER_MAX_MATERIALS = 256,      // in one file
    LANDER_MAX_SHAPE_RADIUS = 16,    // tiles from the origin along any axis
    LANDER_MAX_SHAPE_FILE = 64 << 20 // bytes
};

typedef struct {
    lander_vec3 normal; // 1.0 is near 2^31; may be zero
    uint16_t corners[3];
    uint8_t red, green, blue; // 0 to 15
} lander_face;

// Faces are painted in order, each over the last.
typedef struct {
    const lander_vec3 *vertices;
    const lander_face *faces;
    uint32_t face_count;
} lander_shape;

typedef struct {
    lander_shape shape[LANDER_SHAPE_COUNT];
} lander_shapes;

// The project's own shapes.
LANDER_API const lander_shapes *lander_builtin_shapes(void);

// Room for shapes read from a file, about 1 MB. `shapes` points into it, so do not move it.
typedef struct {
    lander_shapes shapes; // built-in ones stand in for those that the file leaves out
    uint32_t vertex_count, face_count, normal_count, material_count;
    lander_vec3 vertices[LANDER_MAX_VERTICES], normals[LANDER_MAX_VERTICES];
    lander_face faces[LANDER_MAX_FACES], faces_as_read[LANDER_MAX_FACES];
    uint8_t owners[LANDER_MAX_FACES];
    struct lander_material {
        char name[128];
        uint8_t red, green, blue;
        bool is_as_seen; // and so not chosen to allow for the light that the views add
    } materials[LANDER_MAX_MATERIALS];
} lander_shape_pack;

// Empties a pack. Each of the readers below returns false and fills in `error` on bad input,
// after which the pack must be cleared again before use. No text need end in a zero byte.
LANDER_API void lander_pack_clear(lander_shape_pack *pack);

// Copies the rest of an OBJ file's first `mtllib` line into `name`, and returns that line's
// number. Returns 0 if there is none that fits.
LANDER_API uint32_t lander_obj_material_file(const char *text, size_t size, char *name,
                                             size_t capacity);

// Reads an MTL file's colours, ready for lander_pack_read_obj.
LANDER_API bool lander_pack_read_mtl(lander_shape_pack *pack, const char *text, size_t size,
                                     lander_error *error);

LANDER_API bool lander_pack_read_obj(lander_shape_pack *pack, const char *text, size_t size,
                                     lander_error *error);

// Whether a file is for lander_pack_read_obj, and not for the next.
LANDER_API bool lander_shapes_are_text(const char *bytes, size_t size);

// Finds the shape table anywhere in a file that holds the 1987 program unpacked.
LANDER_API bool lander_pack_read_program(lander_shape_pack *pack, const uint8_t *bytes, size_t size,
                                         lander_error *error);

#endif
