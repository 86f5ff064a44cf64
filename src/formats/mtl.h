// MTL files. Of a material, only its name, its diffuse colour and its diffuse texture count.
#ifndef LANDER_FORMATS_MTL_H
#define LANDER_FORMATS_MTL_H

#include "formats/obj_model.h"

// For faces with no material: a grey dark enough to show the light that falls on it.
static const struct lander_material PLAIN_MATERIAL = {"", 4, 4, 4};

// Adds to the model's materials. Its texture maps point into `text`.
bool mtl_read(obj_model *model, slice text, lander_error *error);

// An exact match if there is one, else one that differs in case or spacing, else NULL.
const struct lander_material *material_named(const obj_model *model, slice name);

#endif
