// A game in play as a replay's text, which can be written whole or a stretch at a time.
#ifndef LANDER_REPLAY_RECORDER_H
#define LANDER_REPLAY_RECORDER_H

#include "replay/timeline.h"

// Puts a check of the present tick on the tape, unless it has a later one.
void recorder_add_check(timeline *line);

// Adds the lines that follow a tick, up to the tape's last check. With `is_finished`, that check
// is written as the result.
void recorder_write_after(buffer *out, const tape *replay, uint32_t tick, bool is_finished);
void recorder_write_whole(buffer *out, const tape *replay, bool is_finished);

// Whether such a text is of the game "1987".
bool recorder_states_1987(slice text, lander_replay_info info);

#endif
