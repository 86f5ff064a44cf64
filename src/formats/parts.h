// A glTF or STL model, as a platform's library hands it over: in parts, each of which is one mesh
// with one material, in one place. All that turns them into a shape is here.
#ifndef LANDER_FORMATS_PARTS_H
#define LANDER_FORMATS_PARTS_H

#include "formats/file_set.h"
#include "formats/model.h"

// glTF's own numbers. A texture with any other repeats.
enum { WRAP_CLAMP = 33071, WRAP_MIRROR = 33648 };

typedef enum { ALPHA_OPAQUE, ALPHA_MASK, ALPHA_BLEND } alpha_mode;

// It has only floats, so that the page can give it as one array.
typedef struct {
    float placing[16]; // from the mesh to the scene, column by column
    float colour[4];   // in linear light, with alpha
    float alpha_cutoff;
    float uv_offset[2], uv_scale[2], uv_rotation;
} part_numbers;

// It means what it does in glTF. Of an STL file, only the triangles and the placing count.
typedef struct {
    uint32_t vertex_count, triangle_count;
    const float *positions;  // three for each vertex
    const float *colours;    // likewise, in linear light; or NULL
    const float *uvs;        // two for each vertex; or NULL
    const uint32_t *indices; // three for each triangle
    part_numbers numbers;
    alpha_mode alpha;
    const char *texture; // a URI, or any name of its own if it lies within the model; or NULL
    slice picture;       // its bytes, if it does
    int wrap[2];
} model_part;

// These two are for a host's read_model, which must give up after false. They fill in the error
// that it was given.
bool parts_add(part_reader *reader, const model_part *part);

// Replaces `bytes` with a file that the model names, such as its ".bin".
bool parts_fetch(part_reader *reader, const char *uri, buffer *bytes);

// Whether the name stands anywhere in the file between quotes, for what a library does not tell.
bool gltf_has_extension(slice file, const char *name);

// Adds the faces of a glTF or STL file to a model with none. `kept` gets what the model's texture
// maps point into, for parts_free.
bool parts_read(shape_model *model, const file_set *files, const char *name, slice file,
                buffer *kept, lander_error *error);
void parts_free(buffer *kept);

#endif
