// A replay held in memory, with the input of any tick to hand.
#ifndef LANDER_REPLAY_TAPE_H
#define LANDER_REPLAY_TAPE_H

#include <lander/replay.h>

#include "base/buffer.h"

// A zeroed tape is empty.
typedef struct {
    lander_replay_info info;
    uint32_t ticks;
    bool finished; // it had a `result` line
    buffer inputs; // four bytes for each tick
} tape;

// The input that leads from `tick` to the next. `tick` must be below `from->ticks`.
lander_input tape_input(const tape *from, uint32_t tick);

// False when the tape is at LANDER_MAX_REPLAY_TICKS or memory has run out.
bool tape_add(tape *to, lander_input input);

void tape_cut(tape *from, uint32_t ticks);

// Fills an empty tape from a whole replay. On failure the tape is left empty.
bool tape_read(tape *to, const char *text, size_t size, lander_error *error);

// The same in steps, for a replay that comes in pieces. `is_sound` is the reader's verdict.
void tape_begin_reading(tape *to, lander_replay_reader *reader);
bool tape_end_reading(tape *to, const lander_replay_reader *reader, bool is_sound,
                      lander_error *error);

void tape_free(tape *what);

#endif
