// What the readers of shapes share.
#ifndef LANDER_FORMATS_PACK_H
#define LANDER_FORMATS_PACK_H

#include <lander/shapes.h>

#include "base/error.h"

// Puts each shape's faces together, in their order, and points `pack->shapes` at them.
void pack_gather(lander_shape_pack *pack);

// Invasion's enemies, by enemy_kind. Those that the pack leaves out have no faces, as all have if
// it is NULL.
lander_shapes pack_enemies(const lander_shape_pack *pack);

#endif
