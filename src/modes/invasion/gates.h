// Between islands, three gates each offer a lasting gain.
#ifndef LANDER_MODES_INVASION_GATES_H
#define LANDER_MODES_INVASION_GATES_H

#include "modes/invasion/game.h"

enum {
    GAIN_GATE_RADIUS = 5 * TILE / 2,
    GAIN_GATE_OPENING = 3 * ONE_SECOND / 2, // so that none is taken by a ship that is rushing by
};

// They stand in a row along x, beyond the ship along z, where a view to the north shows them.
void gates_raise(invasion *game);

// Gives the gain of any gate that the ship is in, and returns whether there was one.
bool gates_enter(invasion *game);

#endif
