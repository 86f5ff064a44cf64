#include "render/horizon/sort.h"

enum { FEW = 48, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

static void insertion_sort(sort_entry *entries, int count) {
    for (int i = 1; i < count; i++) {
        sort_entry moved = entries[i];
        int place = i;
        for (; place > 0 && entries[place - 1].key > moved.key; place--)
            entries[place] = entries[place - 1];
        entries[place] = moved;
    }
}

// One pass of a radix sort.
static void sort_by_digit(const sort_entry *unsorted, sort_entry *sorted, int count, int shift) {
    int starts[DIGITS + 1] = {0};
    for (int i = 0; i < count; i++)
        starts[(unsorted[i].key >> shift) % DIGITS + 1]++;
    for (int digit = 0; digit < DIGITS; digit++)
        starts[digit + 1] += starts[digit];
    for (int i = 0; i < count; i++)
        sorted[starts[(unsorted[i].key >> shift) % DIGITS]++] = unsorted[i];
}

const sort_entry *sort_entries(sort_entry *entries, sort_entry *spare, int count) {
    if (count <= FEW) {
        insertion_sort(entries, count);
        return entries;
    }
    sort_by_digit(entries, spare, count, 0);
    sort_by_digit(spare, entries, count, DIGIT_BITS);
    sort_by_digit(entries, spare, count, 2 * DIGIT_BITS);
    return spare;
}
