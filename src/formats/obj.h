// Wavefront OBJ and MTL files, as modelling programs save them. Statements that mean nothing here
// are skipped.
#ifndef LANDER_FORMATS_OBJ_H
#define LANDER_FORMATS_OBJ_H

#include <lander/shapes.h>

#include "base/error.h"
#include "maths/fixed.h"

// The lines and numbers of OBJ and MTL files.

typedef struct {
    slice file; // what is left of it
    slice keyword, rest;
    uint32_t line;
} statement;

// Refuses what is too large or is not text.
bool statement_begin(statement *source, slice text, lander_error *error);

// Moves to the next line that says anything. False at the end.
bool statement_next(statement *source);

// Moves to the next line with this keyword. False at the end.
bool statement_find(statement *source, const char *keyword);

// An OBJ file and its materials on their way into a pack. The readers fill in memory that the
// caller lends: that of the pack itself, since liblander never allocates, or larger arrays (see
// import.h).

enum { MAX_NOTES = 12, NO_TEXTURE = UINT16_MAX };

// A place in a texture, from its bottom left corner at (0, 0) to its top right at (1, 1).
typedef struct {
    float u, v;
} uv;

// A material's `map_Kd`.
typedef struct {
    slice file; // in the MTL file's text; empty if there is none
    uv scale, offset;
} texture_map;

// Where a face's colour is to be found.
typedef struct {
    uv middle;
    uint16_t material; // or NO_TEXTURE
} swatch;

typedef struct {
    uint8_t levels[3]; // red, green and blue, from 0 to 15
    uint8_t is_coloured, is_placed;
} vertex_traits;

typedef struct {
    uint32_t vertices, normals, uvs, faces, materials;
} obj_counts;

typedef struct {
    obj_counts count, limit;
    vec3 *vertices, *normals;
    vertex_traits *traits;
    lander_face *faces;
    uint8_t *owners; // the shape of each face
    struct lander_material *materials;

    // These three are NULL where textures are not read.
    uv *uvs;
    texture_map *maps; // for each material
    swatch *swatches;  // for each face

    slice file_name;    // without its folder
    bool lacks_library; // which has been told, so that its materials need not be
    double unit;        // what one of the file's units is in `vertices`, until they are placed
    bool is_lone;       // no object is named for a shape, so the whole file is one
    bool is_foreign;    // it was not made to the game's rules: it is lone, or far too large

    lander_error notes[MAX_NOTES]; // for the player, on what was changed or left out
    int note_count;
} obj_model;

// For error_at to fill in. When there is no more room, the newest takes the last place.
static inline lander_error *next_note(obj_model *model) {
    model->note_count = min32(model->note_count + 1, MAX_NOTES);
    return &model->notes[model->note_count - 1];
}

// The classic view adds light by a face's normal. A colour from a picture or a scan is bright
// enough as it is, so its face gets a short one.
static inline void paint_face(lander_face *face, uint8_t red, uint8_t green, uint8_t blue) {
    face->normal = (vec3){face->normal.x / 3, face->normal.y / 3, face->normal.z / 3};
    face->red = red;
    face->green = green;
    face->blue = blue;
}

// MTL files. Of a material, only its name, its diffuse colour and its diffuse texture count.

// For faces with no material: a grey dark enough to show the light that falls on it.
static const struct lander_material PLAIN_MATERIAL = {"", 4, 4, 4};

// Adds to the model's materials. Its texture maps point into `text`.
bool mtl_read(obj_model *model, slice text, lander_error *error);

// Reads the faces, once the model has its materials, and places the vertices for the game.
bool obj_read(obj_model *model, slice text, lander_error *error);

#endif
