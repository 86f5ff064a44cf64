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

// A place in some line of play.
typedef struct {
    uint32_t tick, digest;
} waypoint;

// The search for the inputs that lead to a tick and a digest. Zero it first.
typedef struct {
    slice rest;
    waypoint goal; // as far back as the inputs have been followed
    uint32_t ticks;
    packed_inputs *inputs;
} journal_search;

void journal_search_begin(journal_search *search, slice text, uint32_t tick, uint32_t digest);

// Looks through about this much more of the text. Returns true once there is no more to do.
bool journal_search_advance(journal_search *search, size_t bytes);

// Then this fills an empty replay with the inputs, if all of them were there.
bool journal_search_end(const journal_search *search, game_replay *past);

void journal_search_free(journal_search *search);

// A journal also names the replays that its lines of play went into.
void journal_write_replay_name(buffer *out, const char *name);

// Takes lines off `rest` up to the next such name, which is empty at the end.
slice journal_take_replay_name(slice *rest);

#endif
