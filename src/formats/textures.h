// Colouring each face from its material's texture, at the face's middle.
#ifndef LANDER_FORMATS_TEXTURES_H
#define LANDER_FORMATS_TEXTURES_H

#include "formats/file_set.h"
#include "formats/obj_model.h"

enum { MAX_TEXTURE_SIDE = 8192 };

// `library_of` gives the name of each material's MTL file. A face where the texture is clear gets
// LANDER_SHAPE_NONE as its owner. A texture that cannot be used leaves a note.
void textures_apply(obj_model *model, const file_set *files, const char *const *library_of);

#endif
