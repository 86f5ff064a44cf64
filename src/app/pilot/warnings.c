#include "app/pilot/warnings.h"

#include "app/pilot/assist.h"
#include "app/pilot/home.h"

enum { FUEL_NOTICE = 400 }; // half a minute of cruising in the first gravity, 14 s in the last

static const float NEAR_MISS = 2.5F; // a rock hits within 1 tile along each axis
static const float ROCK_NOTICE_TICKS = 50;

bool warning_low_fuel(const lander_game *game) {
    if (game->phase != LANDER_PHASE_FLY || ship_is_parked(game))
        return false;
    flight ship = flight_of(game);
    return game->fuel < home_fuel(&ship) + FUEL_NOTICE;
}

// Supposes that the ship keeps its height and its velocity over the ground.
static bool threatens(const flight *ship, const lander_particle *rock) {
    vec3 at = ship->game->ship.position;
    float above = in_tiles(wrap_sub(at.y, rock->position.y));
    float fall = in_tiles(rock->velocity.y);
    float squared = fall * fall + 2 * ship->gravity * above;
    if (squared < 0)
        return false;
    float ticks = (sqrtf(squared) - fall) / ship->gravity;
    if (ticks < 0 || ticks > fminf(ROCK_NOTICE_TICKS, rock->life))
        return false;
    flat drift = {in_tiles(rock->velocity.x), in_tiles(rock->velocity.z)};
    flat closing = flat_scale(flat_sub(drift, ship->velocity), ticks);
    return flat_length(flat_add(flat_between(at, rock->position), closing)) < NEAR_MISS;
}

bool warning_rock(const lander_game *game) {
    if (game->phase != LANDER_PHASE_FLY)
        return false;
    flight ship = flight_of(game);
    for (uint32_t i = 0; i < game->particle_count; i++)
        if (game->particles[i].kind == LANDER_PARTICLE_ROCK &&
            threatens(&ship, &game->particles[i]))
            return true;
    return false;
}
