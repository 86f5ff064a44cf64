#include "app/store/score_store.h"

#include "app/store/own_games.h"
#include "maths/fixed.h"

static bool write_list(score_store *store) {
    buffer text = {0};
    scores_write(&store->list, &text);
    bool is_written = io_replace(store->io, STORAGE_SCORES, &text);
    buffer_free(&text);
    return is_written;
}

// A flight has one place in a table, which its best ending takes.
static void enter(score_list *list, const score_entry *entry, const own_games *own) {
    uint32_t flight = own_games_flight_ending_in(own, entry->checksum);
    int first;
    for (int place = scores_table(list, entry->table, &first); flight && place-- > 0;) {
        const score_entry *other = &list->entries[first + place];
        if (own_games_flight_ending_in(own, other->checksum) != flight)
            continue;
        if (other->score >= entry->score)
            return;
        scores_remove(list, first + place);
    }
    scores_add(list, entry);
}

static void add_unsaved(score_store *store) {
    const score_entry *entries = (const score_entry *)store->unsaved.bytes;
    own_games own = {0};
    if (store->unsaved.size > 0)
        own_games_load(&own, store->io);
    for (size_t i = 0; i < store->unsaved.size / sizeof *entries; i++)
        enter(&store->list, &entries[i], &own);
    buffer_free(&own.entries);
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

bool score_store_sync(score_store *store) {
    bool is_claimed = io_claim(store->io, STORAGE_SCORES, true);
    bool is_whole = is_claimed && read_list(store);
    add_unsaved(store);
    if (is_whole && store->unsaved.size > 0 && write_list(store))
        buffer_free(&store->unsaved);
    if (is_claimed)
        io_release(store->io, STORAGE_SCORES);
    return is_whole;
}

void score_store_merge(score_store *store, const score_entry *entries, int count) {
    buffer_add(&store->unsaved, entries, (size_t)count * sizeof *entries);
    score_store_sync(store);
}

int score_store_add(score_store *store, score_entry entry, uint32_t flight) {
    own_games_add(store->io, &(own_game){flight, entry.checksum, ""}, 1);
    io_today(store->io, entry.date);
    score_store_merge(store, &entry, 1);
    int first;
    int place = scores_table(&store->list, entry.table, &first);
    while (place > 0 && store->list.entries[first + place - 1].checksum != entry.checksum)
        place--;
    return place;
}

int32_t score_store_best(const score_store *store, score_table table, int32_t otherwise) {
    int first;
    int length = scores_table(&store->list, table, &first);
    return length > 0 ? max32(store->list.entries[first].score, otherwise) : otherwise;
}
