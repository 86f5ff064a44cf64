#include "render/horizon/sprites.h"

#include <string.h>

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
