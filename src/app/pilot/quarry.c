#include "app/pilot/quarry.h"

#include "modes/invasion/enemies.h"

static const float WIDEST_ASIDE = 28 * DEGREE;
static const float NEARBY = 24; // tiles

// The ship flies no lower than this, measured from its quarry. So as not to ram, it passes over
// what keeps near the ground and under the rest.
static const float LOWEST[ENEMY_KINDS] = {
    [ENEMY_SOWER] = 2.4F,  [ENEMY_SPIRE] = 2,      [ENEMY_GUARD] = -2.5F, [ENEMY_BOMBER] = -3,
    [ENEMY_SWARM] = -2.5F, [ENEMY_HUNTER] = -2.5F, [ENEMY_LEECH] = -2.5F, [ENEMY_CARRIER] = -4.3F,
    [ENEMY_BOMB] = -2.5F,  [ENEMY_POD] = -4.3F,
};
static const float HIGHEST = 5;

const enemy *quarry_of(const simulation_status *status) {
    const invasion *game = status->invasion;
    return game && game->player.lock != NOBODY ? &game->enemies[game->player.lock] : NULL;
}

const enemy *quarry_nearby(const simulation_status *status) {
    const enemy *nearest = NULL;
    float least = NEARBY;
    FOR_EACH_ENEMY (const enemy, foe, status->invasion) {
        float distance = flat_length(flat_between(status->ship.position, foe->body.position));
        if (distance < least) {
            least = distance;
            nearest = foe;
        }
    }
    return nearest;
}

float quarry_bearing(const flight *ship, const enemy *quarry) {
    return flat_bearing(flat_between(ship->status->ship.position, quarry->body.position));
}

float quarry_distance(const flight *ship, const enemy *quarry) {
    return flat_length(flat_between(ship->status->ship.position, quarry->body.position));
}

bool quarry_lies_ahead(const flight *ship, float bearing) {
    FOR_EACH_ENEMY (const enemy, foe, ship->status->invasion)
        if (quarry_distance(ship, foe) < NEARBY &&
            fabsf(turn_between(bearing, quarry_bearing(ship, foe))) < WIDEST_ASIDE)
            return true;
    return false;
}

float quarry_height(const flight *ship, const enemy *quarry, float height) {
    float level =
        ship->height + in_tiles(wrap_sub(ship->status->ship.position.y, quarry->body.position.y));
    return clamp(height, level + LOWEST[quarry->kind], level + HIGHEST);
}

attitude quarry_keep_ahead(const flight *ship, const enemy *quarry, attitude wanted) {
    float bearing = quarry_bearing(ship, quarry);
    float aside = turn_between(bearing, wanted.bearing);
    float allowed = clamp(aside, -WIDEST_ASIDE, WIDEST_ASIDE);
    return (attitude){bearing + allowed, wanted.tilt * greater(cosine_of(aside - allowed), 0)};
}
