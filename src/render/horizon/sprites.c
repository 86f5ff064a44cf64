#include "render/horizon/sprites.h"

#include <string.h>

// A sort that, unlike qsort, never allocates, and keeps equals in their order.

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

// Everything in a picture but the landscape, listed once and sorted into the bands.

// So fine that the order in which particles are stored hardly ever decides which is in front.
enum { LAYERS_PER_TILE = 1 << 14, TOP_LAYER = (1 << SORT_KEY_BITS) - 1 };

sprite *sprites_add(sprite_list *list, pixel_area area, const placing *where) {
    if (list->count == MAX_SPRITES || area_is_empty(area) || is_too_faint(where->opacity))
        return NULL;
    uint32_t layer = TOP_LAYER - (uint32_t)clamp(where->depth * LAYERS_PER_TILE, 0, TOP_LAYER);
    list->entries[0][list->count] = (sort_entry){layer, (uint32_t)list->count};
    sprite *added = &list->all[list->count++];
    added->area = area;
    added->where = *where;
    return added;
}

void sprites_sort(sprite_list *list, int band_count) {
    list->order = sort_entries(list->entries[0], list->entries[1], list->count);
    for (int i = 0; i < band_count; i++)
        memset(list->in_band[i], 0, (size_t)(list->count + 63) / 64 * sizeof(uint64_t));
    for (int place = 0; place < list->count; place++) {
        pixel_area area = list->all[list->order[place].index].area;
        for (int i = area.left / BAND_WIDTH; i * BAND_WIDTH < area.right; i++)
            list->in_band[i][place / 64] |= (uint64_t)1 << place % 64;
    }
}
