// A replay held in memory: the input of any tick, and the checks that stand among them.
#ifndef LANDER_REPLAY_REPLAY_H
#define LANDER_REPLAY_REPLAY_H

#include <lander/replay.h>

#include "base/buffer.h"
#include "formats/replay_text.h"
#include "modes/simulation.h"

// A zeroed one is empty.
typedef struct {
    game_setup setup; // its course is the replay's own copy
    play_terms terms;
    bool is_1987;       // it was begun from that item of the title
    bool is_finished;   // it has a result
    bool ends_mid_line; // its text did
    uint32_t ticks;
    buffer inputs, second_inputs; // the latter is empty unless there are two seats
    buffer checks, digests;
} game_replay;

typedef struct {
    uint32_t after; // the ticks of input before it, which in an edited file are not `check.tick`
    lander_check check;
} placed_check;

// A tick's inputs as one number, which has the second seat's, if any, in its upper half.
typedef uint64_t packed_inputs;

// Makes an empty replay, which must be freed even if this fails for lack of memory.
bool replay_create(game_replay *replay, game_setup setup, play_terms terms);

// The same with the first ticks of another, and none of its checks.
bool replay_copy(game_replay *replay, const game_replay *source, uint32_t ticks);

// The input that leads from `tick` to the next. `tick` must be below `replay->ticks`.
lander_input replay_input(const game_replay *replay, uint32_t tick);

// The same for every seat.
seat_inputs replay_inputs(const game_replay *replay, uint32_t tick);

// False when the replay is at LANDER_MAX_REPLAY_TICKS, memory has run out, or the input has a
// button that a replay cannot hold.
bool replay_add_seats(game_replay *replay, seat_inputs inputs);

packed_inputs replay_packed(const game_replay *replay, uint32_t tick);
bool replay_add_packed(game_replay *replay, packed_inputs inputs);

static inline bool replay_add(game_replay *replay, lander_input input) {
    return replay_add_seats(replay, first_seat_alone(input));
}

// Checks go in in order.
void replay_add_check(game_replay *replay, placed_check check);
size_t replay_check_count(const game_replay *replay);
placed_check replay_check(const game_replay *replay, size_t index);
placed_check replay_last_check(const game_replay *replay); // zeroed if there is none

// Forgets what follows a tick, and any result.
void replay_cut(game_replay *replay, uint32_t ticks);

// Adds the inputs of `source` that lie beyond the end of `replay`, up to a tick.
bool replay_extend(game_replay *replay, const game_replay *source, uint32_t ticks);

// How many of their first inputs are the same. It counts on from the ticks that are known to be.
uint32_t replay_ticks_in_common(const game_replay *a, const game_replay *b, uint32_t known);

// A checksum of the start and of the inputs up to a tick, by which a past is known again. Earlier
// sums are kept, so it takes no longer late in a game than early.
uint32_t replay_digest(game_replay *replay, uint32_t ticks);
uint32_t digest_add(uint32_t digest, packed_inputs inputs);

// Fills an empty replay from a whole replay. After a failure it holds what came before the fault,
// and must be freed all the same.
bool replay_read(game_replay *replay, const char *text, size_t size, fault *why);

// The same in steps, for a replay that comes in pieces. `is_sound` is the reader's verdict.
void replay_begin_reading(game_replay *replay, lander_replay_reader *reader);
bool replay_end_reading(game_replay *replay, const lander_replay_reader *reader, bool is_sound,
                        fault *why);

// Adds the lines that follow a tick, up to the last check. With `is_finished`, that check is
// written as the result.
void replay_write_after(buffer *out, const game_replay *replay, uint32_t tick, bool is_finished);
void replay_write(buffer *out, const game_replay *replay, bool is_finished);

// Whether such a text is of the game "1987".
bool replay_states_1987(slice text, lander_random seed, play_terms terms);

// Gives the replay away, and leaves it empty.
static inline game_replay replay_take(game_replay *replay) {
    game_replay taken = *replay;
    *replay = (game_replay){0};
    return taken;
}

void replay_free(game_replay *replay);

#endif
