// Making a course's place: its blocks, its scenery, and what each step stands on.
#include <string.h>

#include "maths/random.h"
#include "modes/modern/game.h"

static solid_block block_to_smash(const challenge_step *step, int32_t index) {
    fixed foot = MODERN_SEA - step->floor;
    fixed width = wrap_add(step->radius, step->radius);
    solid_block tower = block_of(step->x, step->z, width, width, max32(foot - TILE, 0),
                                 min32(foot, 20 * TILE) + step->height, 0);
    tower.material = MADE_OF_BRICK;
    tower.broken_from = index + 1;
    return tower;
}

static int add_block(block_list *blocks, solid_block added) {
    if (blocks->count < MAX_BLOCKS)
        blocks->all[blocks->count++] = added;
    return 1;
}

int course_blocks(const challenge *course, block_list *blocks) {
    int count = blocks->count = 0;
    for (int32_t i = 0; i < course->layout.feature_count; i++) {
        solid_block parts[MOST_FEATURE_BLOCKS];
        int part_count = feature_blocks(&course->layout.features[i], parts);
        for (int part = 0; part < part_count; part++)
            count += add_block(blocks, parts[part]);
    }
    for (int32_t i = 0; i < course->step_count; i++)
        if (course->steps[i].kind == STEP_SMASH)
            count += add_block(blocks, block_to_smash(&course->steps[i], i));
    return count;
}

vec3 course_start(const challenge *course) {
    const terrain *land = &WORLDS[course->layout.world].land;
    return (vec3){land->pad_size / 2, land->pad_level - handling_of(course)->size.height,
                  land->pad_size / 2};
}

// A ring's height counts from the ground. Whatever stands or lies does so on the highest solid.
static fixed floor_of(const challenge *course, const challenge_step *step,
                      const block_list *blocks) {
    vec3 place = step_position(step);
    fixed floor = layout_altitude(&course->layout, place.x, place.z);
    bool rests = step->kind == STEP_LAND || step->kind == STEP_LOAD || step->kind == STEP_RESCUE ||
                 step->kind == STEP_SET;
    for (const solid_block *solid = blocks->all; rests && solid < blocks->all + blocks->count;
         solid++)
        if (solid->broken_from == 0 && block_covers(solid, place, 0))
            floor = min32(floor, solid->middle.y - solid->half.y);
    return floor;
}

void course_settle(challenge *course) {
    block_list blocks;
    course_blocks(course, &blocks);
    load_kind carried = LOAD_NONE;
    for (challenge_step *step = course->steps; step < course->steps + course->step_count; step++) {
        step->is_modern = true;
        step->floor = floor_of(course, step, &blocks);
        if (step->kind == STEP_RESCUE)
            step->load = LOAD_PERSON;
        else if (step->kind != STEP_LOAD)
            step->load = step->kind == STEP_LAND ? LOAD_NONE : carried;
        bool ends = step->kind == STEP_SET || step->kind == STEP_SLING || step->kind == STEP_RESCUE;
        carried = ends ? LOAD_NONE : step->load;
    }
}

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
