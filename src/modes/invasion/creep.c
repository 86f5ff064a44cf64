#include "modes/invasion/creep.h"

#include "modes/invasion/blight.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/report.h"
#include "modes/invasion/tuning.h"
#include "modes/invasion/villages.h"

enum {
    VISITS = FIELD_CELLS / CREEP_PERIOD,
    // Odd, so that it reaches every cell, and near the golden section of the field, so that a
    // tick's visits are spread evenly and no line is seen to sweep the land.
    STRIDE = 10125,
    SPARE_SLOTS = 24,       // which spires leave for raids
    SPIRE_BERTH = 4 * TILE, // none sprouts this near the ship
};

static bool may_sprout(const invasion *game, vec3 place) {
    bool would_crowd_card = !(game->met & 1 << ENEMY_SPIRE) && game->card != ENEMY_NONE;
    return !would_crowd_card && !is_over(place, game->player.ship.position, SPIRE_BERTH) &&
           enemies_count(game, ENEMY_SPIRE) < wave_plan_of(game)->spires &&
           enemies_count(game, ENEMY_NONE) > SPARE_SLOTS;
}

static void afflict_scenery(invasion *game, vec3 place) {
    const invasion_tuning *tuning = tuning_of(game);
    uint8_t *code = &game->map[scenery_cell(place.x, place.z)];
    if (!scenery_is_standing(*code))
        return;
    if (is_building(*code)) {
        if (random_chance(&game->random, tuning->blight.ruin_chance))
            villages_ruin(game, place);
    } else if (random_chance(&game->random, tuning->blight.sprout_chance) &&
               may_sprout(game, place)) {
        *code = SCENERY_EMPTY;
        place = vec_raise(ground_below(&game->land, place), tuning->enemies[ENEMY_SPIRE].height);
        report_enemy(game, REPORT_SPROUT, enemy_add(game, ENEMY_SPIRE, place), 0);
    }
}

// It slows as it nears the limit, so that a bad start can still be fought back from.
static void spread(invasion *game, vec3 place) {
    static const vec3 SIDES[] = {{TILE, 0, 0}, {-TILE, 0, 0}, {0, 0, TILE}, {0, 0, -TILE}};
    int32_t slowing = min32(blight_peril(game), 100) * tuning_of(game)->blight.slowing / 100;
    int32_t vigour = blight_vigour(game) * (100 - slowing) / 100;
    for (int i = 0; i < 4; i++) {
        vec3 neighbour = vec_add(place, SIDES[i]);
        if (soil_at(game, neighbour) == SOIL_CLEAN &&
            random_chance(&game->random, island_plan_of(game)->creep_chance * vigour / 100))
            blight_sow(game, neighbour, 0);
    }
}

static int blighted_neighbours(const invasion *game, vec3 place) {
    int count = -1;
    for (int row = -1; row <= 1; row++)
        for (int column = -1; column <= 1; column++)
            count +=
                is_blighted(soil_at(game, vec_add(place, (vec3){column * TILE, 0, row * TILE})));
    return count;
}

// Only a thick patch creeps, and a thin one dies, so nobody need hunt down single tiles.
static void grow(invasion *game, vec3 place) {
    int company = blighted_neighbours(game, place);
    if (company < tuning_of(game)->blight.company_to_live) {
        blight_burn(game, place, 0);
    } else if (game->stage == STAGE_BATTLE) {
        if (company >= tuning_of(game)->blight.company_to_creep)
            spread(game, place);
        afflict_scenery(game, place);
    }
}

static void visit(invasion *game, int32_t cell) {
    uint8_t *ground = &game->field[cell];
    if (*ground == SOIL_SCORCHED && random_chance(&game->random, 50)) {
        *ground = SOIL_CLEAN;
    } else if (*ground == SOIL_TAINTED) {
        *ground = SOIL_RIPE;
    } else if (*ground == SOIL_RIPE) {
        grow(game, field_place(cell));
    }
}

void creep_tick(invasion *game) {
    for (uint32_t i = 0; i < VISITS; i++) {
        uint32_t cell = (game->clock * VISITS + i) * STRIDE % FIELD_CELLS;
        if (game->field[cell] > SOIL_CLEAN)
            visit(game, (int32_t)cell);
    }
}
