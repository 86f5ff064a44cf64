// A simulation's state after each tick, as a table. docs/formats.md gives the columns.
#ifndef LANDER_FORMATS_TRACE_H
#define LANDER_FORMATS_TRACE_H

#include <lander/replay.h>

#include "modes/simulation.h"

// As lander_trace_header and lander_trace_line, for any mode.
size_t trace_header(char out[LANDER_LINE_SIZE], game_mode mode);
size_t trace_line(char out[LANDER_LINE_SIZE], uint32_t tick, const simulation *sim,
                  const lander_shapes *shapes, lander_classic_frame *scratch);

#endif
