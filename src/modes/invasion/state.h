// A game of Invasion, member by member, as bytes that mean the same on every platform.
#ifndef LANDER_MODES_INVASION_STATE_H
#define LANDER_MODES_INVASION_STATE_H

#include "base/transfer.h"
#include "modes/invasion/game.h"

// Reading needs a zeroed game, and sets `out_of_range` for any value that is unsafe to play on.
void invasion_transfer(transfer *stream, invasion *game);

uint32_t invasion_checksum(const invasion *game);

#endif
