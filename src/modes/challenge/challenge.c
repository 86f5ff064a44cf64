#include "modes/challenge/challenge.h"

#include <string.h>

#include "modes/original/land.h"
#include "world/scenery.h"

void challenge_clear(challenge *course) {
    memset(course, 0, sizeof *course);
    course->start = lander_original_start();
    course->limit = LONGEST_LIMIT;
}

bool challenge_is_as_good(const challenge *course, int32_t value, int32_t other) {
    return course->measure == MEASURE_SCORE ? value >= other : value <= other;
}

medal challenge_medal(const challenge *course, int32_t value) {
    medal prize = course->has_medals ? MEDAL_ACE : MEDAL_NONE;
    while (prize != MEDAL_NONE &&
           !challenge_is_as_good(course, value, challenge_threshold(course, prize)))
        prize--;
    return prize;
}

const char *medal_name(medal prize) {
    static const char *const NAMES[] = {[MEDAL_BRONZE] = "bronze",
                                        [MEDAL_SILVER] = "silver",
                                        [MEDAL_GOLD] = "gold",
                                        [MEDAL_ACE] = "ace"};
    return NAMES[prize];
}

bool step_has_position(const challenge_step *step) {
    return step->kind != STEP_DESTROY && step->kind != STEP_POINTS && step->kind != STEP_SURVIVE;
}

vec3 step_position(const challenge_step *step) {
    bool is_whole_pad = step->kind == STEP_LAND && step->radius == 0;
    fixed x = is_whole_pad ? PAD_SIZE / 2 : step->x;
    fixed z = is_whole_pad ? PAD_SIZE / 2 : step->z;
    return (vec3){x, original_altitude(x, z) - step->height, z};
}

bool step_target_stands(const challenge_step *step, const uint8_t *map) {
    return step->kind == STEP_TARGET && scenery_is_standing(map[scenery_cell(step->x, step->z)]);
}
