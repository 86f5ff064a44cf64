// Every line of play that a snapshot rests on, as text that only grows.
//
// A replay holds one line of play, but snapshots may be taken on many that branch from each other.
// So each stretch of inputs goes into the journal under the tick and the digest at which it starts,
// and any past can be followed back from its end. docs/stored-data.md gives the format.
#ifndef LANDER_REPLAY_JOURNAL_H
#define LANDER_REPLAY_JOURNAL_H

#include "replay/replay.h"

#define JOURNAL_HEADER "lander-journal 1\n"

// Adds the replay's inputs from a tick to its end.
void journal_write_inputs(buffer *out, game_replay *replay, uint32_t first_tick);

// Fills an empty replay with the inputs that lead to a tick and a digest, if all of them are there.
bool journal_find_past(slice text, uint32_t tick, uint32_t digest, game_replay *past);

// A journal also names the replays that its lines of play went into.
void journal_write_replay_name(buffer *out, const char *name);

// Takes lines off `rest` up to the next such name, which is empty at the end.
slice journal_take_replay_name(slice *rest);

#endif
