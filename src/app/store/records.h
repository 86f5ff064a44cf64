// The best run of each challenge, kept as tab-separated text.
#ifndef LANDER_APP_STORE_RECORDS_H
#define LANDER_APP_STORE_RECORDS_H

#include "app/store/scores.h"
#include "modes/challenge/judge.h"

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
const challenge_record *records_nth(const record_list *list, int index);

// NULL if there is none.
challenge_record *records_find(const record_list *list, uint32_t course, bool is_apart);

// Keeps the better of it and the one before. Returns whether the list has changed.
bool records_add(record_list *list, const challenge_record *entry);

// Adds every line that can be read, even from damaged text. `why` tells of the first that cannot.
bool records_read(record_list *list, const char *text, size_t size, fault *why);
void records_write(const record_list *list, buffer *out);

#endif
