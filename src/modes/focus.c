#include "modes/focus.h"

#include "modes/invasion/geometry.h"

enum { LINGER_TICKS = 12 };

static bool lies_about(vec3 way, angle heading) {
    return magnitude((int32_t)(heading_of(way) - heading)) < QUARTER_TURN / 2;
}

vec3 focus_of(const invasion *game, angle ahead) {
    const defender *player = &game->player;
    if (player->reload == 0 || game->phase != LANDER_PHASE_FLY)
        return (vec3){0};
    if (player->lock != NOBODY)
        return vec_sub(game->enemies[player->lock].body.position, player->ship.position);
    for (const enemy_wreck *each = game->wrecks; each < game->wrecks + MAX_WRECKS; each++) {
        vec3 way = vec_sub(each->body.position, player->ship.position);
        if (each->kind != ENEMY_NONE && each->age < LINGER_TICKS && lies_about(way, ahead))
            return way;
    }
    return (vec3){0};
}
