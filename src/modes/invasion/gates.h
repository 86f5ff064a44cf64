// Three gates, each of which offers a lasting gain: between islands in rules 1, and after every
// wave in rules 2. The seats share what one of them takes.
#ifndef LANDER_MODES_INVASION_GATES_H
#define LANDER_MODES_INVASION_GATES_H

#include "modes/invasion/game.h"

enum {
    GAIN_GATE_RADIUS = 5 * TILE / 2,
    GAIN_GATE_OPENING = 3 * ONE_SECOND / 2, // so that none is taken by a ship that is rushing by
};

void gates_raise(invasion *game);

// In rules 2 the row turns about its middle, so that no gate hides behind another.
void gates_face_ship(invasion *game);

// Gives the gain of any gate that a ship is in, and returns whether there was one.
bool gates_enter(invasion *game);

// What a game that starts on a later island has for those that it skipped.
void gates_give_head_start(invasion *game);

#endif
