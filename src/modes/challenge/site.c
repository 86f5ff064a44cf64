#include "modes/challenge/site.h"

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
        parts[0].shutter = course->layout.features[i].kind == FEATURE_SHUTTER ? i + 1 : 0;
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

// A ring's height counts from the ground. Whatever stands or lies does so on the highest solid
// that stays.
static fixed floor_of(const challenge *course, const challenge_step *step,
                      const block_list *blocks) {
    vec3 place = step_position(step);
    fixed floor = layout_altitude(&course->layout, place.x, place.z);
    bool rests = step->kind == STEP_LAND || step->kind == STEP_LOAD || step->kind == STEP_RESCUE ||
                 step->kind == STEP_SET;
    for (const solid_block *solid = blocks->all; rests && solid < blocks->all + blocks->count;
         solid++)
        if (solid->broken_from == 0 && solid->shutter == 0 && block_covers(solid, place, 0))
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
