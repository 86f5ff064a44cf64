// Trees, buildings and rockets: one code in the map for each tile.
#ifndef LANDER_MODES_ORIGINAL_SCENERY_H
#define LANDER_MODES_ORIGINAL_SCENERY_H

#include "world/terrain.h"

enum {
    SCENERY_HEIGHT = 3 * TILE / 2, // for collisions, whatever the shape
    SCENERY_EMPTY = 255,
    SCENERY_RUINED = 12, // added to an object's code when it is destroyed
};

static inline uint32_t scenery_cell(fixed x, fixed z) {
    return tile_index(z) * LANDER_WORLD_TILES + tile_index(x);
}

static inline bool scenery_is_standing(uint8_t code) {
    return code < SCENERY_RUINED;
}

static inline bool scenery_is_ruin(uint8_t code) {
    return code >= SCENERY_RUINED && code != SCENERY_EMPTY;
}

// LANDER_SHAPE_NONE for any code that names no object.
lander_shape_id scenery_shape(uint8_t code);

bool shape_casts_shadow(lander_shape_id shape);

// Fills the map afresh from the game's random numbers.
void scenery_plant(lander_game *game);

// Lets each ruin in the window give off one puff.
void scenery_smoulder(lander_game *game);

#endif
