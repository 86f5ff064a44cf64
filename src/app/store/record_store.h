// The challenges' records and their file. A record only ever improves, so the file and the list in
// memory can be merged in either order.
#ifndef LANDER_APP_STORE_RECORD_STORE_H
#define LANDER_APP_STORE_RECORD_STORE_H

#include "app/store/records.h"
#include "replay/timeline.h"

typedef struct {
    store_io *io;
    record_list list;
    bool is_behind, has_told;
} record_store;

// Brings the list up to date with other copies, and writes whatever could not be written before.
// False if the file may hold more than the list.
bool record_store_sync(record_store *store);

// Enters a run that has won, which ends in `checksum`. Returns whether it is the best of its kind.
bool record_store_add(record_store *store, const timeline *run, uint32_t checksum,
                      const char *replay, int32_t day_begun);

// The medals of a player's own course may have changed since its record was set.
void record_store_follow_medals(record_store *store, const challenge *course);

// The daily course goes by UTC, so that it is the same for everyone.
int32_t record_store_today(const record_store *store);

// NULL if there is none.
const challenge_record *record_store_daily(const record_store *store, int32_t day, bool is_apart);

// The days in a row on which the day's own course was won. Today does not break it until it is
// over.
int record_store_streak(const record_store *store);

#endif
