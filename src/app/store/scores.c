#include "app/store/scores.h"

#include <stdio.h>
#include <string.h>

#include "app/store/table_text.h"
#include "formats/assist_name.h"

enum { SCORES_VERSION = 1 };

static int table_key(score_table table) {
    return ((int)table.assist * (LANDER_MAX_SPEED + 1) + table.speed) * 2 + table.rewound;
}

int scores_table(const score_list *list, score_table table, int *first) {
    int wanted = table_key(table);
    int length = 0;
    *first = 0;
    for (int i = 0; i < list->count; i++) {
        int key = table_key(list->entries[i].table);
        *first += key < wanted;
        length += key == wanted;
    }
    return length;
}

int scores_add(score_list *list, const score_entry *entry) {
    int first;
    int length = scores_table(list, entry->table, &first);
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

static const char *read_entry(slice line, void *list) {
    score_entry entry = {0};
    if (!assist_named(slice_take_field(&line), &entry.table.assist))
        return "assist";
    if (!table_take_number(&line, LANDER_MIN_SPEED, LANDER_MAX_SPEED, &entry.table.speed))
        return "speed";
    if (!table_take_number(&line, INT32_MIN, INT32_MAX, &entry.score))
        return "score";
    if (!table_take_flag(&line, &entry.table.rewound))
        return "rewound mark";
    if (!table_take_name(&line, entry.date, sizeof entry.date))
        return "date";
    if (!table_take_word(&line, &entry.checksum))
        return "checksum";
    if (!table_take_name(&line, entry.replay, sizeof entry.replay) || slice_trim(line).size > 0)
        return "replay name";
    scores_add(list, &entry);
    return NULL;
}

bool scores_read(score_list *list, const char *text, size_t size, fault *why) {
    list->count = 0;
    return table_read(slice_of_file(text, size), "lander-scores", SCORES_VERSION, read_entry, list,
                      why);
}

void scores_write(const score_list *list, buffer *out) {
    buffer_print(out, "lander-scores %d\n# assist\tspeed\tscore\trewound\tdate\tchecksum\treplay\n",
                 SCORES_VERSION);
    for (int i = 0; i < list->count; i++) {
        const score_entry *entry = &list->entries[i];
        buffer_print(out, "%s\t%d\t%d\t%s\t%s\t%08x\t%s\n", lander_assist_name(entry->table.assist),
                     (int)entry->table.speed, (int)entry->score,
                     entry->table.rewound ? "yes" : "no", entry->date, (unsigned)entry->checksum,
                     entry->replay);
    }
}
