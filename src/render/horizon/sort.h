// A sort that, unlike qsort, never allocates, and keeps equals in their order.
#ifndef LANDER_RENDER_HORIZON_SORT_H
#define LANDER_RENDER_HORIZON_SORT_H

#include <stdint.h>

enum { SORT_KEY_BITS = 24 };

typedef struct {
    uint32_t key; // below 2^SORT_KEY_BITS
    uint32_t index;
} sort_entry;

// From the least key to the greatest. `spare` has as much room as `entries`, and the result is in
// whichever of them is returned.
const sort_entry *sort_entries(sort_entry *entries, sort_entry *spare, int count);

#endif
