// The shapes' names, as they are found in the names that people and exporters give to objects.
#ifndef LANDER_FORMATS_SHAPE_NAMES_H
#define LANDER_FORMATS_SHAPE_NAMES_H

#include <lander/game.h>

#include "base/slice.h"

// The public list of shapes cannot grow, so a file's enemies are numbered after it: each is
// LANDER_SHAPE_NONE plus its enemy_kind.
enum { SHAPE_IDS = LANDER_SHAPE_NONE + 17, LONGEST_SHAPE_NAME = 16 };

// "" for LANDER_SHAPE_NONE, and for a number that no enemy has.
const char *shape_name(lander_shape_id id);

static inline bool shape_is_enemy(lander_shape_id id) {
    return id > LANDER_SHAPE_NONE;
}

// The longest shape's name that `name` starts with, as a word: "Ship.001", "House_Ruin_Cube",
// "scene:fir". LANDER_SHAPE_NONE if there is none.
lander_shape_id shape_named(slice name);

// The same, but one letter may be wrong, missing, added or swapped with the next.
lander_shape_id shape_nearly_named(slice name);

#endif
