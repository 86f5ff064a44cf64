// Invasion in words: its difficulties by name, and its trace.
#ifndef LANDER_FORMATS_INVASION_TEXT_H
#define LANDER_FORMATS_INVASION_TEXT_H

#include <lander/replay.h>

#include "base/slice.h"
#include "modes/invasion/game.h"

// As lander_trace_header and lander_trace_line.
size_t invasion_trace_header(char out[LANDER_LINE_SIZE]);
size_t invasion_trace_line(char out[LANDER_LINE_SIZE], uint32_t tick, const invasion *game);

#endif
