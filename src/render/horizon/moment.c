#include <lander/horizon.h>

#include "maths/real.h"

// Each of these goes the short way round, since places and angles both wrap.
static vec3 vec_part_way(vec3 from, vec3 to, float fraction) {
    return vec_add(from, vec_part(vec_sub(to, from), fraction));
}

static uint32_t angle_part_way(uint32_t from, uint32_t to, float fraction) {
    return from + (uint32_t)part_of((int32_t)(to - from), fraction);
}

lander_moment lander_moment_between(const lander_game *game, const lander_scene *scene,
                                    const lander_game *next, float fraction) {
    fraction = clamp(fraction, 0, 1);
    lander_moment moment = {game, game->ship, scene->burn, fraction};
    if (!next || game->phase != LANDER_PHASE_FLY)
        return moment;
    const lander_ship *from = &game->ship;
    const lander_ship *to = &next->ship;
    moment.ship = (lander_ship){
        .position = vec_part_way(from->position, to->position, fraction),
        .velocity = vec_part_way(from->velocity, to->velocity, fraction),
        .pitch = angle_part_way(from->pitch, to->pitch, fraction),
        .heading = angle_part_way(from->heading, to->heading, fraction),
    };
    return moment;
}
