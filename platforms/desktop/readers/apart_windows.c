#include "readers.h"

imported_shapes *import_apart(const file_set *files, const char *name) {
    return import_shapes(files, name);
}
