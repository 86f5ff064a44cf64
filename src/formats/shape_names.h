// The shapes' names, as they are found in the names that people and exporters give to objects.
#ifndef LANDER_FORMATS_SHAPE_NAMES_H
#define LANDER_FORMATS_SHAPE_NAMES_H

#include <lander/game.h>

#include "base/slice.h"

extern const char SHAPE_NAMES[LANDER_SHAPE_COUNT][12];

// The longest shape's name that `name` starts with, as a word: "Ship.001", "House_Ruin_Cube",
// "scene:fir". LANDER_SHAPE_NONE if there is none.
lander_shape_id shape_named(slice name);

// The same, but one letter may be wrong, missing, added or swapped with the next.
lander_shape_id shape_nearly_named(slice name);

#endif
