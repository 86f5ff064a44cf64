// A replay held in memory: the input of any tick, and the checks that stand among them.
#ifndef LANDER_REPLAY_TAPE_H
#define LANDER_REPLAY_TAPE_H

#include <lander/replay.h>

#include "base/buffer.h"
#include "formats/replay_read.h"
#include "modes/simulation.h"

// A zeroed tape is empty.
typedef struct {
    lander_replay_info info;
    challenge *course; // the tape's own copy, or NULL if it is no challenge's run
    bool is_invasion;
    invasion_setup setup; // if so
    bool is_1987;         // it was begun from that item of the title
    bool is_finished;     // it has a result
    uint32_t ticks;
    buffer inputs, checks, digests;
} tape;

typedef struct {
    uint32_t after; // the ticks of input before it, which in an edited file are not `check.tick`
    lander_check check;
} placed_check;

// An input as one word, and back.
uint32_t input_pack(lander_input input);
lander_input input_unpack(uint32_t word);

// Makes an empty tape a run of a challenge, from that one's start. False if memory has run out.
bool tape_set_challenge(tape *replay, const challenge *course);

// Likewise makes it a run of whatever a simulation is playing.
bool tape_set_game_of(tape *replay, const simulation *sim);

// Makes an empty tape a game of Invasion.
void tape_set_invasion(tape *replay, invasion_setup setup);

// Those that its mode can hold.
unsigned tape_buttons(const tape *replay);

// Starts the game that the tape's inputs are for, whatever its mode.
void tape_start(const tape *replay, simulation *sim);

// The input that leads from `tick` to the next. `tick` must be below `replay->ticks`.
lander_input tape_input(const tape *replay, uint32_t tick);

// False when the tape is at LANDER_MAX_REPLAY_TICKS, memory has run out, or the input has a button
// that a replay cannot hold.
bool tape_add(tape *replay, lander_input input);

// Checks go in in order.
void tape_add_check(tape *replay, placed_check check);
size_t tape_check_count(const tape *replay);
placed_check tape_check(const tape *replay, size_t index);

// Forgets what follows a tick, and any result.
void tape_cut(tape *replay, uint32_t ticks);

// Adds the inputs of `source` that lie beyond the end of `replay`, up to a tick.
bool tape_extend(tape *replay, const tape *source, uint32_t ticks);

// A checksum of the start and of the inputs up to a tick, by which a past is known again. Earlier
// sums are kept, so it takes no longer late in a game than early.
uint32_t tape_digest(tape *replay, uint32_t ticks);
uint32_t digest_add(uint32_t digest, lander_input input);

// Fills an empty tape from a whole replay. After a failure it holds what came before the fault,
// and must be freed all the same.
bool tape_read(tape *replay, const char *text, size_t size, fault *why);

// The same in steps, for a replay that comes in pieces. `is_sound` is the reader's verdict.
void tape_begin_reading(tape *replay, replay_reader *reader);
bool tape_end_reading(tape *replay, const replay_reader *reader, bool is_sound, fault *why);

void tape_free(tape *replay);

#endif
