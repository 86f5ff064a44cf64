// Running a replay again against its own checksums. Whatever reads a replay does it with this.
#ifndef LANDER_REPLAY_VERIFIER_H
#define LANDER_REPLAY_VERIFIER_H

#include "modes/simulation.h"
#include "replay/replay.h"

typedef enum {
    VERDICT_VERIFIED,
    VERDICT_PARTLY_CHECKED, // the checks hold, but more ticks follow the last
    VERDICT_UNCHECKED,
    VERDICT_DIFFERS
} verdict;

typedef struct {
    simulation now;
    uint32_t tick;
    size_t next_check;
    bool differs;
    uint32_t good_until; // the last tick whose checks held, before any that did not
    uint32_t bad_at;     // the tick of the first that did not
} replay_verifier;

// Each of these must be given the same replay.
void verifier_begin(replay_verifier *verifier, const game_replay *replay);

// Runs one tick, or returns false at the end.
bool verifier_step(replay_verifier *verifier, const game_replay *replay);

// Begins, and runs to the end.
verdict verifier_run(replay_verifier *verifier, const game_replay *replay);

// If it differs, the fault lies from this tick to `bad_at`.
uint32_t verifier_first_doubtful(const replay_verifier *verifier);

// Words for the same.
lander_error verifier_complaint(const replay_verifier *verifier, const game_replay *replay);

#endif
