// Shapes from an OBJ file and its MTL file, or from a copy of the 1987 program.
#ifndef LANDER_COMMON_SHAPE_FILE_H
#define LANDER_COMMON_SHAPE_FILE_H

#include <lander/shapes.h>

// The caller frees the result. On failure gives NULL, and "FILE:LINE: cause" in `message`.
lander_shape_pack *shape_file_load(const char *path, char *message, size_t capacity);

#endif
