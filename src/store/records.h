// The best run of each challenge, kept as tab-separated text.
#ifndef LANDER_STORE_RECORDS_H
#define LANDER_STORE_RECORDS_H

#include "modes/challenge/challenge.h"
#include "replay/timeline.h"
#include "store/scores.h"

enum { MAX_RECORDS_FILE = 16 << 20, RECORD_LABEL_SIZE = 32 };

typedef struct {
    uint32_t course;               // its challenge_identity
    char label[RECORD_LABEL_SIZE]; // a built-in one's key, a daily one's date, or "-"
    bool is_apart; // it was rewound or slowed, and is ranked only against others that were
    challenge_measure measure;
    int32_t value;
    medal prize;
    lander_assist assist;
    bool is_on_time; // some run won a daily course on its own day
    char date[DATE_SIZE];
    uint32_t checksum; // of the run's last state
    char replay[REPLAY_NAME_SIZE];
} challenge_record;

// Zeroed, it is empty. The entries are in order of course.
typedef struct {
    buffer entries;
} record_list;

int records_count(const record_list *list);
challenge_record *records_nth(const record_list *list, int index);

// NULL if there is none.
challenge_record *records_find(const record_list *list, uint32_t course, bool is_apart);

// Keeps the better of it and the one before. Returns whether the list has changed.
bool records_add(record_list *list, const challenge_record *entry);

// Adds every line that can be read, even from damaged text. `why` tells of the first that cannot.
bool records_read(record_list *list, const char *text, size_t size, fault *why);
void records_write(const record_list *list, buffer *out);

// The challenges' records and their file. A record only ever improves, so the file and the list in
// memory can be merged in either order.

typedef struct {
    store_io *io;
    record_list list;
    bool is_behind, has_told;
} record_store;

// Brings the list up to date with other copies, and writes whatever could not be written before.
// False if the file may hold more than the list.
bool record_store_sync(record_store *store);

// Enters a run that has won, which ends in `checksum`. Returns whether it is the best of its kind.
bool record_store_add(record_store *store, const game_timeline *run, uint32_t checksum,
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
