// Making an island. It follows from the seed and its number alone, however the game has gone.
#ifndef LANDER_MODES_INVASION_ISLAND_H
#define LANDER_MODES_INVASION_ISLAND_H

#include "modes/invasion/game.h"

enum {
    ISLAND_SEA_LEVEL = 5 * TILE + 5 * TILE / 16,
    ISLAND_PAD_SIZE = 8 * TILE,
    HOUSE_CODE = 8, // in the scenery's map; a village has houses round a gazebo
    GAZEBO_CODE = 5,
    TALL_TREE_CODE = 2,
};

static const vec3 ISLAND_MIDDLE = {ISLAND_PAD_SIZE / 2, 0, ISLAND_PAD_SIZE / 2};

static inline bool is_building(uint8_t code) {
    return code == HOUSE_CODE || code == GAZEBO_CODE;
}

// The terrain and gravity alone.
void island_shape(invasion *game);

// Those, and the soil, trees and villages.
void island_make(invasion *game);

// A place on dry ground within `radius` of `centre`, well away from the pad if it can be found.
vec3 island_site(const invasion *game, lander_random *random, vec3 centre, fixed radius);

#endif
