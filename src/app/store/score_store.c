#include "app/store/score_store.h"

#include "maths/fixed.h"

static bool write_list(score_store *store) {
    buffer text = {0};
    scores_write(&store->list, &text);
    bool is_written = io_replace(store->io, STORAGE_SCORES, &text);
    buffer_free(&text);
    return is_written;
}

static void add_unsaved(score_store *store) {
    const score_entry *entries = (const score_entry *)store->unsaved.bytes;
    for (size_t i = 0; i < store->unsaved.size / sizeof *entries; i++)
        scores_add(&store->list, &entries[i]);
}

// Returns whether the list now holds all that is stored, and so may be written back.
static bool read_list(score_store *store) {
    buffer text = {0};
    fault why;
    bool is_read =
        io_read_small(store->io, STORAGE_SCORES, MAX_SCORES_FILE, &text, &store->has_told);
    bool is_sound = scores_read(&store->list, text.bytes, text.size, &why);
    buffer_free(&text);
    if (!is_read || is_sound)
        return is_read;
    if (!io_clear_way(store->io, STORAGE_SCORES, &why, &store->has_told))
        return false;
    // What could be read of a damaged file is owed to the new one.
    buffer_add(&store->unsaved, store->list.entries,
               (size_t)store->list.count * sizeof(score_entry));
    return true;
}

void score_store_sync(score_store *store) {
    bool is_claimed = io_claim(store->io, STORAGE_SCORES, true);
    bool is_whole = is_claimed && read_list(store);
    add_unsaved(store);
    if (is_whole && store->unsaved.size > 0 && write_list(store))
        buffer_free(&store->unsaved);
    if (is_claimed)
        io_release(store->io, STORAGE_SCORES);
}

int score_store_add(score_store *store, score_entry entry) {
    io_today(store->io, entry.date);
    buffer_add(&store->unsaved, &entry, sizeof entry);
    score_store_sync(store);
    return scores_add(&store->list, &entry);
}

int32_t score_store_best(const score_store *store, score_table table, int32_t otherwise) {
    int first;
    int length = scores_table(&store->list, table, &first);
    return length > 0 ? max32(store->list.entries[first].score, otherwise) : otherwise;
}
