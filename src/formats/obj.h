// Wavefront OBJ, as modelling programs save it. Statements that mean nothing here are skipped.
#ifndef LANDER_FORMATS_OBJ_H
#define LANDER_FORMATS_OBJ_H

#include "formats/obj_model.h"

// Reads the faces, once the model has its materials, and places the vertices for the game.
bool obj_read(obj_model *model, slice text, lander_error *error);

#endif
