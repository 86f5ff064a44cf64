// The soil of each tile: sowing the blight on it, and burning it off.
#ifndef LANDER_MODES_INVASION_BLIGHT_H
#define LANDER_MODES_INVASION_BLIGHT_H

#include "modes/invasion/game.h"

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

// The percentage of that limit which has been reached. It may pass 100.
int32_t blight_peril(const invasion *game);

#endif
