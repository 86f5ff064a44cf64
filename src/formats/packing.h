// A model in memory of its own, which may be far larger than a pack, and its way into one.
#ifndef LANDER_FORMATS_PACKING_H
#define LANDER_FORMATS_PACKING_H

#include "formats/model.h"

enum {
    IMPORT_MAX_FACES = 2000000,
    IMPORT_MAX_CORNERS = 3 * IMPORT_MAX_FACES, // vertices, normals, and texture coordinates
    IMPORT_MAX_MATERIALS = 1024,
};

// Raises the model's limits to at least `wanted`, or as near as those above allow. Its materials
// are the caller's to lend. This and the next two give false if memory has run out.
bool model_reserve(shape_model *model, model_counts wanted);
void model_free(shape_model *model);

// Merges the vertices of a shape that lie in one place. If a face's corners still cannot number
// them all, it merges those that are near, and drops the faces that are left with no area.
bool model_weld(shape_model *model);

// Takes a model that has been fitted. Simplifies it if it is too dense, and leaves a note of that.
// Puts the faces of a foreign one in an order that suits the classic view.
bool pack_model(lander_shape_pack *pack, shape_model *model, uint32_t faces_read);

// Puts the faces of a pack of one shape in that order again, if there is the memory for it.
void pack_sort_for_painting(lander_shape_pack *pack);

#endif
