// What the project itself may write of a replay, beyond <lander/replay.h>.
#ifndef LANDER_FORMATS_REPLAY_WRITE_H
#define LANDER_FORMATS_REPLAY_WRITE_H

#include <lander/replay.h>

#include "modes/invasion/game.h"

// The buttons that have a letter. A new one needs its letter in the reader and the writer.
enum { REPLAY_BUTTONS = LANDER_THRUST | LANDER_HOVER | LANDER_FIRE | LANDER_START };
enum { INVASION_BUTTONS = REPLAY_BUTTONS | LANDER_MISSILE | LANDER_BLAST };

// As lander_replay_write_info, in any version.
size_t replay_write_info(char out[LANDER_LINE_SIZE], int version, lander_replay_info info);

// The same for Invasion. `info.start` does not count.
size_t replay_write_invasion(char out[LANDER_LINE_SIZE], invasion_setup setup,
                             lander_replay_info info);

// As lander_replay_write_input, for a mode that knows these buttons.
size_t replay_write_input(char out[LANDER_LINE_SIZE], lander_input input, uint32_t ticks,
                          unsigned known);

#endif
