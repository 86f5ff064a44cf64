#include "render/horizon/sprites.h"

#include <string.h>

// So fine that the order in which particles are stored hardly ever decides which is in front.
enum { LAYERS_PER_TILE = 1 << 14, TOP_LAYER = (1 << 24) - 1 };
enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

sprite *sprites_add(sprite_list *list, float z) {
    if (list->count == MAX_SPRITES)
        return NULL;
    list->layer[list->count] = TOP_LAYER - (uint32_t)clamp(z * LAYERS_PER_TILE, 0, TOP_LAYER);
    list->half_sorted[list->count] = (uint16_t)list->count;
    return &list->all[list->count++];
}

// One pass of a radix sort. Unlike qsort it never allocates, and keeps equals in their order.
static void sort_by_digit(const sprite_list *list, const uint16_t *from, uint16_t *to, int shift) {
    uint16_t starts[DIGITS + 1] = {0};
    for (int i = 0; i < list->count; i++)
        starts[(list->layer[i] >> shift) % DIGITS + 1]++;
    for (int digit = 0; digit < DIGITS; digit++)
        starts[digit + 1] += starts[digit];
    for (int i = 0; i < list->count; i++)
        to[starts[(list->layer[from[i]] >> shift) % DIGITS]++] = from[i];
}

void sprites_sort(sprite_list *list, int first_left, int band_count) {
    sort_by_digit(list, list->half_sorted, list->order, 0);
    sort_by_digit(list, list->order, list->half_sorted, DIGIT_BITS);
    sort_by_digit(list, list->half_sorted, list->order, 2 * DIGIT_BITS);
    for (int i = 0; i < band_count; i++)
        memset(list->in_band[i], 0, (size_t)(list->count + 63) / 64 * sizeof(uint64_t));
    for (int place = 0; place < list->count; place++) {
        box area = list->all[list->order[place]].area;
        for (int i = (area.left - first_left) / BAND_WIDTH;
             first_left + i * BAND_WIDTH < area.right; i++)
            list->in_band[i][place / 64] |= (uint64_t)1 << place % 64;
    }
}
