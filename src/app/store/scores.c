#include "app/store/scores.h"

#include <stdio.h>
#include <string.h>

#include "formats/assist_name.h"

enum { SCORES_VERSION = 1 };

static int table_key(lander_assist assist, int speed) {
    return (int)assist * (LANDER_MAX_SPEED + 1) + speed;
}

int scores_table(const score_list *list, lander_assist assist, int speed, int *first) {
    int wanted = table_key(assist, speed);
    int length = 0;
    *first = 0;
    for (int i = 0; i < list->count; i++) {
        int key = table_key(list->entries[i].assist, list->entries[i].speed);
        *first += key < wanted;
        length += key == wanted;
    }
    return length;
}

int scores_add(score_list *list, const score_entry *entry) {
    int first;
    int length = scores_table(list, entry->assist, entry->speed, &first);
    score_entry *table = &list->entries[first];
    int place = 0;
    for (; place < length && table[place].score >= entry->score; place++)
        if (table[place].score == entry->score && table[place].checksum == entry->checksum)
            return place + 1;
    if (place == TABLE_LENGTH)
        return 0;
    // In a full table the last entry drops out, and the later tables stay where they are.
    int moved = length == TABLE_LENGTH ? length - 1 - place : list->count++ - first - place;
    memmove(&table[place + 1], &table[place], (size_t)moved * sizeof *table);
    table[place] = *entry;
    return place + 1;
}

// Only these characters, so that a name can never lead out of the replays' folder.
static bool copy_plain(slice text, char *out, size_t capacity) {
    if (text.size == 0 || text.size >= capacity || text.start[0] == '.')
        return false;
    memcpy(out, text.start, text.size);
    out[text.size] = '\0';
    return strspn(out, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.") ==
           text.size;
}

// Returns the name of the first field that is wrong, or NULL.
static const char *read_entry(slice line, score_entry *entry) {
    if (!assist_named(slice_take_field(&line), &entry->assist))
        return "assist";
    int64_t speed;
    int64_t score;
    int64_t checksum;
    if (!slice_number(slice_take_field(&line), 10, LANDER_MIN_SPEED, LANDER_MAX_SPEED, &speed))
        return "speed";
    if (!slice_number(slice_take_field(&line), 10, INT32_MIN, INT32_MAX, &score))
        return "score";
    slice rewound = slice_take_field(&line);
    entry->rewound = slice_match(rewound, "yes");
    if (!entry->rewound && !slice_match(rewound, "no"))
        return "rewound mark";
    if (!copy_plain(slice_take_field(&line), entry->date, sizeof entry->date))
        return "date";
    if (!slice_number(slice_take_field(&line), 16, 0, UINT32_MAX, &checksum))
        return "checksum";
    entry->speed = (int32_t)speed;
    entry->score = (int32_t)score;
    entry->checksum = (uint32_t)checksum;
    return copy_plain(slice_trim(line), entry->replay, sizeof entry->replay) ? NULL : "replay name";
}

bool scores_read(score_list *list, const char *text, size_t size, fault *why) {
    bool is_sound = true;
    list->count = 0;
    slice rest = slice_of_file(text, size);
    for (uint32_t number = 1; rest.size > 0; number++) {
        slice line = slice_take_line(&rest);
        line = slice_take(&line, '#');
        if (line.size == 0)
            continue;
        slice after = line;
        int64_t version;
        if (slice_match(slice_take_field(&after), "lander-scores") &&
            slice_number(slice_trim(after), 10, 1, INT32_MAX, &version)) {
            if (version == SCORES_VERSION)
                continue;
            return FAULT(why, CAUSE_NEWER, number, "these scores are from a newer Lander");
        }
        score_entry entry = {0};
        const char *wrong = read_entry(line, &entry);
        if (!wrong)
            scores_add(list, &entry);
        else if (is_sound)
            is_sound = FAULT(why, CAUSE_MALFORMED, number, "the %s cannot be read", wrong);
    }
    return is_sound;
}

void scores_write(const score_list *list, buffer *out) {
    buffer_print(out, "lander-scores %d\n# assist\tspeed\tscore\trewound\tdate\tchecksum\treplay\n",
                 SCORES_VERSION);
    for (int i = 0; i < list->count; i++) {
        const score_entry *entry = &list->entries[i];
        buffer_print(out, "%s\t%d\t%d\t%s\t%s\t%08x\t%s\n", lander_assist_name(entry->assist),
                     (int)entry->speed, (int)entry->score, entry->rewound ? "yes" : "no",
                     entry->date, (unsigned)entry->checksum, entry->replay);
    }
}
