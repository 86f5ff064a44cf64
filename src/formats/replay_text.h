// A replay as text, beyond what <lander/replay.h> offers. docs/formats.md gives the format.
#ifndef LANDER_FORMATS_REPLAY_TEXT_H
#define LANDER_FORMATS_REPLAY_TEXT_H

#include <lander/replay.h>

#include "base/error.h"
#include "modes/setup.h"

static inline play_terms terms_of(lander_replay_info info) {
    return (play_terms){info.speed, info.assist, info.rewound, info.practice};
}

// The game that a reader has found so far, whose course lies inside the reader. It returns whether
// that is final, as it is from the first input.
bool replay_reader_setup(const lander_replay_reader *reader, game_setup *setup);

// Whether the text that has ended had no line end after its last line.
bool replay_reader_ends_mid_line(const lander_replay_reader *reader);

// Why the reader has refused its text.
fault_cause replay_reader_cause(const lander_replay_reader *reader);

// All the lines before the first input. They need LANDER_HEAD_SIZE bytes if the setup has a course,
// and otherwise LANDER_LINE_SIZE.
size_t replay_write_head(char *out, game_setup setup, play_terms terms);

// `known` are the buttons that the game heeds.
size_t replay_write_input(char out[LANDER_LINE_SIZE], const lander_input *inputs, int32_t seats,
                          uint32_t ticks, unsigned known);

#endif
