// Trees, buildings and rockets: one code in the map for each tile.
#ifndef LANDER_WORLD_SCENERY_H
#define LANDER_WORLD_SCENERY_H

#include "world/particle.h"
#include "world/terrain.h"

enum {
    MAP_CELLS = LANDER_WORLD_TILES * LANDER_WORLD_TILES,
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

// Whether an object on the ground would be tall enough to touch something at this y.
static inline bool scenery_reaches(fixed y, fixed altitude) {
    return within(wrap_sub(altitude, y), SCENERY_HEIGHT);
}

// LANDER_SHAPE_NONE for any code that names no object.
lander_shape_id scenery_shape(uint8_t code);

bool shape_casts_shadow(lander_shape_id shape);

// Fills the map afresh: objects at random on dry land, and three rockets beside the pad.
void scenery_plant(uint8_t map[MAP_CELLS], const terrain *land, lander_random *random);

typedef enum { SCENERY_MISSED, SCENERY_HIT_RUIN, SCENERY_DESTROYED } scenery_hit;

// Blows up whatever stands at a place. `ground` is the altitude there.
scenery_hit scenery_strike(uint8_t map[MAP_CELLS], vec3 place, fixed ground,
                           const particle_pool *pool);

#endif
