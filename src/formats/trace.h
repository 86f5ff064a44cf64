// What the traces of all modes share.
#ifndef LANDER_FORMATS_TRACE_H
#define LANDER_FORMATS_TRACE_H

#include <lander/replay.h>

// The columns from `tick` to `heading`, each with its tab. Returns their length.
size_t trace_start_line(char out[LANDER_LINE_SIZE], uint32_t tick, lander_phase phase,
                        const lander_ship *ship);

#endif
