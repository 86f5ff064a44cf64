#ifndef LANDER_FORMATS_MTL_H
#define LANDER_FORMATS_MTL_H

#include <lander/shapes.h>

#include "base/slice.h"

// For faces with no material: a grey dark enough to show the light that falls on it.
static const struct lander_material PLAIN_MATERIAL = {"", 4, 4, 4};

// An exact match if there is one, else one that differs in case or spacing, else NULL.
const struct lander_material *material_named(const lander_shape_pack *pack, slice name);

#endif
