// An island: its soil and the blight on it, its land and trees, and its villages.
#ifndef LANDER_MODES_INVASION_ISLAND_H
#define LANDER_MODES_INVASION_ISLAND_H

#include "modes/invasion/land.h"

enum { OFF_FIELD = -1 };

static inline int32_t field_cell(vec3 place) {
    int32_t across = (place.x >> TILE_BITS) - FIELD_FIRST_TILE;
    int32_t along = (place.z >> TILE_BITS) - FIELD_FIRST_TILE;
    return within(across, FIELD_TILES) && within(along, FIELD_TILES) ? along * FIELD_TILES + across
                                                                     : OFF_FIELD;
}

// The middle of a cell's tile, at y = 0.
static inline vec3 field_place(int32_t cell) {
    return (vec3){(cell % FIELD_TILES + FIELD_FIRST_TILE) * TILE + TILE / 2, 0,
                  (cell / FIELD_TILES + FIELD_FIRST_TILE) * TILE + TILE / 2};
}

static inline soil_kind soil_at(const invasion *game, vec3 place) {
    int32_t cell = field_cell(place);
    return cell == OFF_FIELD ? SOIL_NONE : (soil_kind)game->field[cell];
}

static inline bool is_blighted(soil_kind ground) {
    return ground >= SOIL_TAINTED;
}

// These two act on the tile at a place, and on any whose middle is within `radius` of its middle.
void blight_sow(invasion *game, vec3 place, fixed radius);
int32_t blight_burn(invasion *game, vec3 place, fixed radius); // returns how many it cured

bool blight_is_near(const invasion *game, vec3 place, fixed radius);

// How many blighted tiles set off the alarm.
int32_t blight_limit(const invasion *game);

// The percentage of that limit which has been reached, with what lost villagers have added. It may
// pass 100.
int32_t blight_peril(const invasion *game);

// After a wave the blight stops growing, and can be burnt for a while yet. Gives the ticks left.
int32_t blight_mopping_left(const invasion *game);

// After that it is out of reach, or cleaning at leisure would be the best play.
bool blight_sleeps(const invasion *game);

// Making an island. It follows from the seed and its number alone, however the game has gone.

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

// The land and the gravity alone. With `has_relief`, it leaves that as it is.
void island_shape(invasion *game, bool has_relief);

// Those, and the soil, trees, villages and boulders.
void island_make(invasion *game);

// A place on dry ground within `radius` of `centre`, well away from the pad if it can be found.
vec3 island_site(const invasion *game, lander_random *random, vec3 centre, fixed radius);

// A standing village at random, or any dry place if none is left.
vec3 villages_pick(invasion *game);

// Ruins the house on a tile, if it has one.
void villages_ruin(invasion *game, vec3 place);

// The same for a tree, which is all that a stray bullet can harm. Returns whether there was one.
bool villages_fell_tree(invasion *game, vec3 place);

// Keeps `is_threatened` up to date.
void villages_watch(invasion *game);

#endif
