// The bytes of a snapshot. docs/stored-data.md gives the layout.
#ifndef LANDER_APP_SNAPSHOT_FORMAT_H
#define LANDER_APP_SNAPSHOT_FORMAT_H

#include "app/state.h"

// A snapshot does not hold a game's inputs, only enough to know them again.
typedef struct {
    int32_t instance; // tells one running app from another
    live_state live;
    int32_t tick, past; // `past` is a checksum of the start and of the inputs up to `tick`
    int32_t seed_a, seed_b, start_score, speed, assist_level, rewound, practice, is_recorded,
        is_kept;
    int32_t rate, is_paused; // of a replay being watched
    assist_memory assist;
    autopilot pilot;
    char name[REPLAY_NAME_SIZE];
} snapshot_facts;

void snapshot_write(uint8_t *bytes, const snapshot_facts *facts, const world *now);

// Leaves the pads in `facts` alone. On failure, `facts` and `now` hold nothing of use.
bool snapshot_read(const uint8_t *bytes, size_t size, snapshot_facts *facts, world *now,
                   lander_error *error);

#endif
