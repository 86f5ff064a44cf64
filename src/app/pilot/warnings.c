#include "app/pilot/warnings.h"

#include "app/pilot/assist.h"
#include "app/pilot/home.h"
#include "app/pilot/rocks.h"

enum { FUEL_NOTICE = 400 }; // half a minute of cruising in the first gravity, 14 s in the last

bool warning_low_fuel(const lander_game *game) {
    if (game->phase != LANDER_PHASE_FLY || ship_is_parked(game))
        return false;
    flight ship = flight_of(game);
    return game->fuel < home_fuel(&ship) + FUEL_NOTICE;
}

bool warning_rock(const lander_game *game) {
    flight ship = flight_of(game);
    return game->phase == LANDER_PHASE_FLY && rock_nears(&ship);
}
