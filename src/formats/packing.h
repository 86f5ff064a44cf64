// Moving a model into a pack, which may have less room.
#ifndef LANDER_FORMATS_PACKING_H
#define LANDER_FORMATS_PACKING_H

#include "formats/obj_model.h"

// Simplifies what is too dense, and leaves a note of it. Puts the faces of a foreign model in an
// order that suits the classic view. False if memory has run out.
bool pack_model(lander_shape_pack *pack, obj_model *model);

#endif
