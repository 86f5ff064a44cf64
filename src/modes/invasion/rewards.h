// What the player earns: points, the drops that kills leave, and the gains at the gates.
#ifndef LANDER_MODES_INVASION_REWARDS_H
#define LANDER_MODES_INVASION_REWARDS_H

#include "modes/invasion/game.h"

int32_t score_multiplier(const invasion *game);

// These three return the points given.
int32_t score_kill(invasion *game, enemy_kind kind);
int32_t score_landing(invasion *game);
int32_t score_wave(invasion *game); // fills in the tally

// Curing keeps a run of kills alive.
void score_cure(invasion *game, int32_t tiles);

void score_tick(invasion *game);

// What kills leave behind. A drop sinks to cruising height, and is drawn to a ship nearby.

void drops_maybe_leave(invasion *game, const enemy *foe);
void drops_move(invasion *game);

// Gives the ship one measure of something, as far as it has room.
void drops_supply(invasion *game, drop_kind kind);

enum {
    GAIN_GATE_RADIUS = 5 * TILE / 2,
    GAIN_GATE_OPENING = 3 * ONE_SECOND / 2, // so that none is taken by a ship that is rushing by
};

// They stand in a row along x, beyond the ship along z, where a view to the north shows them.
void gates_raise(invasion *game);

// Gives the gain of any gate that the ship is in, and returns whether there was one.
bool gates_enter(invasion *game);

#endif
