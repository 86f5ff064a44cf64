#include "modes/invasion/blight.h"

#include "modes/invasion/geometry.h"
#include "modes/invasion/tuning.h"

enum { WIDEST = 6, DISC_CELLS = (2 * WIDEST + 1) * (2 * WIDEST + 1) };

// Lists the cells of a disc, and returns how many there are.
static int disc_cells(vec3 place, fixed radius, int32_t cells[DISC_CELLS]) {
    int reach = min32(radius / TILE, WIDEST);
    int count = 0;
    for (int row = -reach; row <= reach; row++) {
        for (int column = -reach; column <= reach; column++) {
            vec3 offset = {column * TILE, 0, row * TILE};
            int32_t cell = field_cell(vec_add(place, offset));
            if (cell != OFF_FIELD && (reach == 0 || is_shorter(offset, radius)))
                cells[count++] = cell;
        }
    }
    return count;
}

void blight_sow(invasion *game, vec3 place, fixed radius) {
    int32_t cells[DISC_CELLS];
    for (int i = disc_cells(place, radius, cells); i-- > 0;) {
        uint8_t *ground = &game->field[cells[i]];
        if (*ground == SOIL_CLEAN || *ground == SOIL_SCORCHED) {
            *ground = SOIL_TAINTED;
            game->blighted_tiles++;
        }
    }
}

int32_t blight_burn(invasion *game, vec3 place, fixed radius) {
    int32_t cells[DISC_CELLS];
    int32_t cured = 0;
    for (int i = disc_cells(place, radius, cells); i-- > 0;) {
        if (is_blighted(game->field[cells[i]])) {
            game->field[cells[i]] = SOIL_SCORCHED;
            cured++;
        }
    }
    game->blighted_tiles -= cured;
    return cured;
}

bool blight_is_near(const invasion *game, vec3 place, fixed radius) {
    int32_t cells[DISC_CELLS];
    for (int i = disc_cells(place, radius, cells); i-- > 0;)
        if (is_blighted(game->field[cells[i]]))
            return true;
    return false;
}

int32_t blight_limit(const invasion *game) {
    return max32(game->land_tiles * difficulty_of(game)->blight_limit / 100, 1);
}

int32_t blight_peril(const invasion *game) {
    return 100 * game->blighted_tiles / blight_limit(game);
}
