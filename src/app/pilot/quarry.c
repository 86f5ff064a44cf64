#include "app/pilot/quarry.h"

static const float WIDEST_ASIDE = 28 * DEGREE;

// It passes under its quarry, so as not to ram it, and further under a carrier.
static const float BELOW = 2.5F, BELOW_CARRIER = 4.3F, ABOVE = 5;

const enemy *quarry_of(const simulation_status *status) {
    const invasion *game = status->invasion;
    return game && game->player.lock != NOBODY ? &game->enemies[game->player.lock] : NULL;
}

float quarry_bearing(const flight *ship, const enemy *quarry) {
    return flat_bearing(flat_between(ship->status->ship.position, quarry->body.position));
}

float quarry_height(const flight *ship, const enemy *quarry, float height) {
    float level =
        ship->height + in_tiles(wrap_sub(ship->status->ship.position.y, quarry->body.position.y));
    bool is_carrier = quarry->kind == ENEMY_CARRIER || quarry->kind == ENEMY_POD;
    return clamp(height, level - (is_carrier ? BELOW_CARRIER : BELOW), level + ABOVE);
}

attitude quarry_keep_ahead(const flight *ship, const enemy *quarry, attitude wanted) {
    float bearing = quarry_bearing(ship, quarry);
    float aside = turn_between(bearing, wanted.bearing);
    float allowed = clamp(aside, -WIDEST_ASIDE, WIDEST_ASIDE);
    return (attitude){bearing + allowed, wanted.tilt * greater(cosine_of(aside - allowed), 0)};
}
