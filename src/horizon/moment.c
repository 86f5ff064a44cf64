#include <lander/horizon.h>

#include "maths/fixed.h"

// The short way round, since positions and angles both wrap.
static int32_t part_way(int32_t from, int32_t to, float fraction) {
    return wrap_add(from, (int32_t)((double)wrap_sub(to, from) * fraction));
}

static vec3 vec_part_way(vec3 from, vec3 to, float fraction) {
    return (vec3){part_way(from.x, to.x, fraction), part_way(from.y, to.y, fraction),
                  part_way(from.z, to.z, fraction)};
}

lander_moment lander_moment_between(const lander_game *game, const lander_scene *scene,
                                    const lander_game *next, float fraction) {
    fraction = fraction > 0 ? fraction : 0;
    fraction = fraction < 1 ? fraction : 1;
    lander_moment moment = {game, game->ship, scene->burn, fraction};
    if (!next || game->phase != LANDER_PHASE_FLY)
        return moment;
    const lander_ship *from = &game->ship;
    const lander_ship *to = &next->ship;
    moment.ship = (lander_ship){
        .position = vec_part_way(from->position, to->position, fraction),
        .velocity = vec_part_way(from->velocity, to->velocity, fraction),
        .pitch = (uint32_t)part_way((int32_t)from->pitch, (int32_t)to->pitch, fraction),
        .heading = (uint32_t)part_way((int32_t)from->heading, (int32_t)to->heading, fraction),
    };
    return moment;
}
