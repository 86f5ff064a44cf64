// What the project itself may write of a replay, beyond <lander/replay.h>.
#ifndef LANDER_FORMATS_REPLAY_WRITE_H
#define LANDER_FORMATS_REPLAY_WRITE_H

#include <lander/replay.h>

// The buttons that have a letter. A new one needs its letter in the reader and the writer.
enum { REPLAY_BUTTONS = LANDER_THRUST | LANDER_HOVER | LANDER_FIRE | LANDER_START };

// As lander_replay_write_info, in any version.
size_t replay_write_info(char out[LANDER_LINE_SIZE], int version, lander_replay_info info);

#endif
