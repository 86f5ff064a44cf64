// Giving a model that was not made for the game the size and the place of the shape that it is.
#ifndef LANDER_FORMATS_FIT_H
#define LANDER_FORMATS_FIT_H

#include "formats/obj_model.h"

// Leaves each vertex of a face in the game's units, and within LANDER_MAX_SHAPE_RADIUS. Shapes that
// are named and within that limit stay exactly as they are.
void fit_shapes(obj_model *model);

#endif
