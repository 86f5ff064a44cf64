// Arranging a game by hand, as the editor does. No replay can hold what follows.
#ifndef LANDER_MODES_MODERN_STAGING_H
#define LANDER_MODES_MODERN_STAGING_H

#include "modes/modern/game.h"

// Has the ship hover somewhere, and come back there after a wreck.
static inline void modern_put_ship(modern_game *game, vec3 position, angle heading) {
    game->own.ship = modern_ship_at(position, heading, false);
    game->own.restart = (checkpoint){position, heading, .is_parked = false};
}

// After a wreck, the ship will come back to where it is now.
static inline void modern_mark_restart(modern_game *game) {
    const modern_ship *ship = &game->own.ship;
    game->own.restart =
        (checkpoint){ship->body.position, ship->body.heading, .is_parked = ship->is_parked};
}

#endif
