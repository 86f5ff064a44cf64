#include "pilot/quarry.h"

#include "modes/invasion/enemies.h"
#include "pilot/dossiers.h"

static const float WIDEST_ASIDE = 28 * DEGREE;
static const float NEARBY = 32;        // tiles, which is as far as the weapons lock
static const float END_OF_SPRINT = 24; // tiles
static const float CAN_WAIT = 18; // tiles added to what is no raider: it counts only within reach
static const float HIGHEST = 5;   // tiles above its quarry

const enemy *quarry_of(const simulation_status *status) {
    const invasion *game = status->invasion;
    return game && game->player.lock != NOBODY ? &game->enemies[game->player.lock] : NULL;
}

const enemy *quarry_sought(const flight *ship) {
    const simulation_status *status = ship->status;
    const enemy *nearest = quarry_of(status);
    if (nearest && (nearest->kind != ENEMY_SPIRE || status->invasion->player.in_reach))
        return nearest;
    float least = NEARBY;
    FOR_EACH_ENEMY (const enemy, foe, status->invasion) {
        bool can_wait = foe->kind == ENEMY_SPIRE || foe->kind == ENEMY_BOMB;
        float distance = quarry_distance(ship, foe) + (can_wait ? CAN_WAIT : 0);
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
        if (quarry_distance(ship, foe) < END_OF_SPRINT &&
            fabsf(turn_between(bearing, quarry_bearing(ship, foe))) < WIDEST_ASIDE)
            return true;
    return false;
}

float quarry_height(const flight *ship, const enemy *quarry, float height) {
    float level =
        ship->height + in_tiles(wrap_sub(ship->status->ship.position.y, quarry->body.position.y));
    return clamp(height, level + ENEMY_DOSSIERS[quarry->kind].lowest, level + HIGHEST);
}

attitude quarry_keep_ahead(const flight *ship, const enemy *quarry, attitude wanted) {
    float bearing = quarry_bearing(ship, quarry);
    float aside = turn_between(bearing, wanted.bearing);
    float allowed = clamp(aside, -WIDEST_ASIDE, WIDEST_ASIDE);
    return (attitude){bearing + allowed, wanted.tilt * greater(cosine_of(aside - allowed), 0)};
}
