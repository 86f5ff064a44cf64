// Shapes from a file, whatever it is: an OBJ file with its materials and textures, or a copy of the
// 1987 program. Unlike liblander's readers this allocates, and so takes larger models.
#ifndef LANDER_FORMATS_IMPORT_H
#define LANDER_FORMATS_IMPORT_H

#include <lander/shapes.h>

#include "formats/file_set.h"

enum {
    IMPORT_MAX_VERTICES = 1 << 16,
    IMPORT_MAX_FACES = 1 << 17,
    IMPORT_MAX_CORNERS = 3 * IMPORT_MAX_FACES, // normals, and texture coordinates
    IMPORT_MAX_MATERIALS = 1024,
    IMPORT_MAX_LIBRARIES = 16,
    MAX_TEXTURE_SIDE = 8192,
};

// The caller frees the result. Gives NULL if the file is refused, and tells of that once.
lander_shape_pack *import_shapes(const file_set *files, const char *name);

#endif
