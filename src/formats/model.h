// A model on its way from a file into a pack. The readers fill in memory that the caller lends:
// that of the pack itself, since liblander never allocates, or larger arrays (see packing.h).
#ifndef LANDER_FORMATS_MODEL_H
#define LANDER_FORMATS_MODEL_H

#include <lander/shapes.h>

#include "base/error.h"
#include "maths/fixed.h"

enum { MAX_NOTES = 12, NO_TEXTURE = UINT16_MAX };

static const double LARGEST_COORDINATE = 1e9;

// For faces with no material: a grey dark enough to show the light that falls on it.
static const struct lander_material PLAIN_MATERIAL = {"", 4, 4, 4, false};

// A place in a texture, from its bottom left corner at (0, 0) to its top right at (1, 1).
typedef struct {
    float u, v;
} uv;

// A material's texture. It points into what was read.
typedef struct {
    slice file;           // empty if there is none
    const char *referrer; // the file that names it
    slice picture;        // its bytes, if they lie within that file
    uv scale, offset;
} texture_map;

// Where a face's colour is to be found.
typedef struct {
    uv middle;
    float tint[3];     // in linear light, by which the texture is multiplied
    float least_alpha; // where the texture has less, the face is left out
    uint16_t material; // or NO_TEXTURE
} swatch;

typedef struct {
    uint8_t levels[3]; // red, green and blue, from 0 to 15
    uint8_t is_coloured, is_placed;
} vertex_traits;

typedef struct {
    uint32_t vertices, normals, uvs, faces, materials;
} model_counts;

typedef struct {
    model_counts count, limit;
    vec3 *vertices, *normals;
    vertex_traits *traits;
    lander_face *faces;
    uint8_t *owners; // the shape of each face
    struct lander_material *materials;

    // These four are NULL in a pack's memory.
    uint32_t (*corners)[3]; // of each face, whose own have too few bits until the model is welded
    uv *uvs;
    texture_map *maps; // for each material
    swatch *swatches;  // for each face

    slice file_name;    // without its folder
    bool lacks_library; // which has been told, so that its materials need not be
    double unit;        // what one of the file's units is in `vertices`, until they are placed
    bool is_z_up;       // in the file, and otherwise y is
    bool has_z_ahead;   // by the rules of its format, which most files keep
    bool is_lone;       // no object is named for a shape, so the whole file is one
    bool is_foreign;    // it was not made to the game's rules: it is lone, or far too large

    lander_error notes[MAX_NOTES]; // for the player, on what was changed or left out
    int note_count;
} shape_model;

// For error_at to fill in. When there is no more room, the newest takes the last place.
static inline lander_error *next_note(shape_model *model) {
    model->note_count = min32(model->note_count + 1, MAX_NOTES);
    return &model->notes[model->note_count - 1];
}

// Widens the box from `low` to `high` to hold a vertex.
static inline void box_take_in(vec3 *low, vec3 *high, vec3 v) {
    *low = (vec3){min32(low->x, v.x), min32(low->y, v.y), min32(low->z, v.z)};
    *high = (vec3){max32(high->x, v.x), max32(high->y, v.y), max32(high->z, v.z)};
}

// What a lone model is: the shape that its file is named for, or else the ship.
lander_shape_id model_lone_shape(const shape_model *model);

// From the file's axes to the game's.
vec3 model_vector(const shape_model *model, const double vector[3], double scale);

// The model must have room for each of these. The first gives false for a position that is past
// LARGEST_COORDINATE, or is no number.
bool model_add_vertex(shape_model *model, const double position[3]);
void model_add_face(shape_model *model, lander_face face, const uint32_t corners[3],
                    lander_shape_id owner, swatch source);

// Gives a face a colour that is meant to be seen as it is, as one from a picture is. Light is
// added by a face's normal, so it gets a short one.
void paint_face(lander_face *face, uint8_t red, uint8_t green, uint8_t blue);

// Between an amount of light from 0 to 1, and sRGB: a level from 0 to 15, or a picture's byte.
uint8_t level_of_light(float light);
float light_of_byte(uint8_t byte);

// Gives a model that was not made for the game the size and the place of the shape that it is.
// Leaves each vertex of a face in the game's units, and within LANDER_MAX_SHAPE_RADIUS. Shapes that
// are named and within that limit stay exactly as they are.
void model_fit(shape_model *model);

#endif
