// What the project itself may ask of a replay's reader, beyond <lander/replay.h>.
#ifndef LANDER_FORMATS_REPLAY_READ_H
#define LANDER_FORMATS_REPLAY_READ_H

#include <lander/replay.h>

#include "base/fault.h"

// Why the reader has refused its text.
fault_cause replay_reader_cause(const lander_replay_reader *reader);

#endif
