// Shapes from a file, whatever it is: an OBJ, glTF or STL model with all that it names, a zip that
// holds one, or a copy of the 1987 program. Unlike liblander's readers this allocates, and so takes
// larger models.
#ifndef LANDER_FORMATS_IMPORT_H
#define LANDER_FORMATS_IMPORT_H

#include "formats/file_set.h"
#include "formats/imported.h"

enum {
    IMPORT_MAX_LIBRARIES = 16,
    IMPORT_MAX_SECONDS = 30, // after which a platform stops its libraries
};

// The caller frees the result. Gives NULL if the file is refused, and tells of that once.
imported_shapes *import_shapes(const file_set *files, const char *name);

#endif
