#include "modes/original/scenery.h"

#include "maths/random.h"
#include "modes/original/emit.h"
#include "modes/original/view.h"

enum { PLANTING_TRIES = 2049, ROCKET_CODE = 9, SMOKE_HEIGHT = 3 * TILE / 4 };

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

void scenery_plant(lander_game *game) {
    for (size_t cell = 0; cell < sizeof game->map; cell++)
        game->map[cell] = SCENERY_EMPTY;
    for (int i = 0; i < PLANTING_TRIES; i++) {
        uint32_t draw = random_draw(&game->random);
        fixed x = (fixed)draw;
        fixed z = (fixed)(draw << 8);
        fixed altitude = terrain_altitude(x, z);
        if (altitude != SEA_LEVEL && altitude != PAD_LEVEL)
            game->map[scenery_cell(x, z)] = (uint8_t)(1 + (draw & 7));
    }
    for (int z = 1; z <= 5; z += 2)
        game->map[scenery_cell(7 * TILE, z * TILE)] = ROCKET_CODE;
}

void scenery_smoulder(lander_game *game) {
    for (int row = 0; row < WINDOW_ROWS; row++) {
        for (int column = 0; column < WINDOW_COLUMNS; column++) {
            if (!scenery_is_ruin(game->map[window_cell(game->camera, row, column)]))
                continue;
            vec3 foot = window_corner(game->camera, row, column);
            if (foot.y != SEA_LEVEL)
                emit_smoke(game, vec_raise(foot, SMOKE_HEIGHT));
        }
    }
}

lander_shape_id lander_scenery_at(const lander_game *game, int32_t x, int32_t z) {
    return scenery_shape(game->map[scenery_cell(x, z)]);
}

int32_t lander_altitude(int32_t x, int32_t z) {
    return terrain_altitude(x, z);
}
