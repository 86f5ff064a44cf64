// Standing a world's scenery wherever the course leaves room for it.
#include <string.h>

#include "maths/random.h"
#include "modes/modern/game.h"

static bool is_free_for_scenery(const challenge *course, const modern_game *game, int x, int z) {
    const fixed clearing = 6 * TILE;
    vec3 foot = {wrap_shift_left(x, TILE_BITS) + TILE / 2, relief_bed(&game->land, x, z),
                 wrap_shift_left(z, TILE_BITS)};
    uint32_t slope =
        magnitude(relief_bed(&game->land, x + 1, z) - relief_bed(&game->land, x - 1, z)) +
        magnitude(relief_bed(&game->land, x, z + 1) - relief_bed(&game->land, x, z - 1));
    if (foot.y > MODERN_SEA - TILE / 2 || slope > 3 * TILE / 2)
        return false;
    for (int32_t i = -1; i < course->step_count; i++) {
        vec3 way = vec_sub(foot, i < 0 ? course_start(course) : step_position(&course->steps[i]));
        if (magnitude(way.x) < (uint32_t)clearing && magnitude(way.z) < (uint32_t)clearing)
            return false;
    }
    for (int32_t i = 0; i < game->blocks.count; i++)
        if (block_covers(&game->blocks.all[i], foot, 2 * TILE))
            return false;
    return true;
}

void course_plant(const challenge *course, modern_game *game) {
    const world_traits *world = &WORLDS[course->layout.world];
    lander_random random = course->start.seed;
    memset(game->map, SCENERY_EMPTY, sizeof game->map);
    for (int32_t i = 0; i < world->plantings; i++) {
        uint32_t draw = random_draw(&random);
        int x = (int)(draw >> 24);
        int z = (int)(draw >> 16 & UINT8_MAX);
        if (is_free_for_scenery(course, game, x, z))
            game->map[z * LANDER_WORLD_TILES + x] = world->scenery[draw % 4];
    }
}
