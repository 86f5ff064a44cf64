// Colouring each face of a model from its material's texture, at the face's middle.
#ifndef LANDER_FORMATS_TEXTURES_H
#define LANDER_FORMATS_TEXTURES_H

#include "formats/file_set.h"
#include "formats/model.h"

enum {
    MAX_TEXTURE_SIDE = 8192,
    MAX_TEXELS = 8 * MAX_TEXTURE_SIDE * MAX_TEXTURE_SIDE, // in all of one model's textures
};

struct texture {
    uint32_t width, height;
    uint8_t *pixels;      // red, green, blue and alpha, in rows from the top
    uint32_t texels_left; // of MAX_TEXELS
};

// For a host's decoder, which gives the size before it decodes anything.
bool texture_make_room(texture *picture, uint32_t width, uint32_t height, lander_error *error);

// One texture at a time is held, and only those that a face uses are read. A face where the texture
// is clear gets LANDER_SHAPE_NONE as its owner. A texture that cannot be used leaves a note.
void textures_apply(shape_model *model, const file_set *files);

#endif
