// What kills leave behind. A drop sinks to cruising height, and is drawn to a ship nearby.
#ifndef LANDER_MODES_INVASION_DROPS_H
#define LANDER_MODES_INVASION_DROPS_H

#include "modes/invasion/game.h"

void drops_maybe_leave(invasion *game, const enemy *foe);
void drops_move(invasion *game);

// Gives the ship one measure of something, as far as it has room.
void drops_supply(invasion *game, drop_kind kind);

#endif
