#include "world/scenery.h"

#include "maths/random.h"

enum { PLANTING_TRIES = 2049, ROCKET_CODE = 9 };

// Codes start at 1. The commoner trees have several.
static const struct {
    lander_shape_id standing, ruined;
} OBJECTS[ROCKET_CODE] = {
    {LANDER_SHAPE_SMALL_TREE, LANDER_SHAPE_STUMP_RIGHT},
    {LANDER_SHAPE_TALL_TREE, LANDER_SHAPE_STUMP_LEFT},
    {LANDER_SHAPE_SMALL_TREE, LANDER_SHAPE_STUMP_LEFT},
    {LANDER_SHAPE_SMALL_TREE, LANDER_SHAPE_STUMP_LEFT},
    {LANDER_SHAPE_GAZEBO, LANDER_SHAPE_GAZEBO_RUIN},
    {LANDER_SHAPE_TALL_TREE, LANDER_SHAPE_STUMP_RIGHT},
    {LANDER_SHAPE_FIR, LANDER_SHAPE_STUMP_RIGHT},
    {LANDER_SHAPE_HOUSE, LANDER_SHAPE_HOUSE_RUIN},
    {LANDER_SHAPE_ROCKET, LANDER_SHAPE_STUMP_RIGHT},
};

lander_shape_id scenery_shape(uint8_t code) {
    if (within(code - 1, ROCKET_CODE))
        return OBJECTS[code - 1].standing;
    if (within(code - 1 - SCENERY_RUINED, ROCKET_CODE))
        return OBJECTS[code - 1 - SCENERY_RUINED].ruined;
    return LANDER_SHAPE_NONE;
}

bool shape_casts_shadow(lander_shape_id shape) {
    return shape != LANDER_SHAPE_STUMP_LEFT && shape != LANDER_SHAPE_STUMP_RIGHT &&
           shape != LANDER_SHAPE_HOUSE && shape != LANDER_SHAPE_HOUSE_RUIN;
}

void scenery_plant(uint8_t map[MAP_CELLS], const terrain *land, lander_random *random) {
    __builtin_memset(map, SCENERY_EMPTY, MAP_CELLS);
    for (int i = 0; i < PLANTING_TRIES; i++) {
        uint32_t draw = random_draw(random);
        fixed x = (fixed)draw;
        fixed z = (fixed)(draw << 8);
        // Quirk: this tests a random point of the tile, but the object stands at another. So some
        // stand in the sea, where they are never drawn and yet are solid.
        fixed altitude = terrain_altitude(land, x, z);
        if (altitude != land->sea_level && altitude != land->pad_level)
            map[scenery_cell(x, z)] = (uint8_t)(1 + (draw & 7));
    }
    for (fixed z = TILE; z <= 5 * TILE; z += 2 * TILE)
        map[scenery_cell(land->pad_size - TILE, z)] = ROCKET_CODE;
}

scenery_hit scenery_strike(uint8_t map[MAP_CELLS], vec3 place, fixed ground,
                           const particle_pool *pool) {
    uint8_t *code = &map[scenery_cell(place.x, place.z)];
    if (!scenery_reaches(place.y, ground) || *code == SCENERY_EMPTY)
        return SCENERY_MISSED;
    if (scenery_is_ruin(*code)) {
        emit_burst(pool, place, SMALL_BURST);
        return SCENERY_HIT_RUIN;
    }
    *code += SCENERY_RUINED;
    emit_burst(pool, place, LARGE_BURST);
    return SCENERY_DESTROYED;
}
