#include "store/own_games.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "store/io.h"
#include "store/stored_game.h"

// Each line starts with its line end, so that it cannot run on from a torn one.
static const char HEADER[] = "lander-own-games 1", LEGACY_LISTED[] = "\nearlier-games-listed";

size_t own_games_count(const own_games *list) {
    return list->entries.size / sizeof(own_game);
}

own_game *own_games_nth(const own_games *list, size_t index) {
    return (own_game *)list->entries.bytes + index;
}

static int by_ending(const void *first, const void *second) {
    const own_game *a = first;
    const own_game *b = second;
    return (a->ending > b->ending) - (a->ending < b->ending);
}

static int in_order(const void *first, const void *second) {
    const own_game *a = first;
    const own_game *b = second;
    if (a->ending != b->ending)
        return by_ending(a, b);
    return a->flight != b->flight ? (a->flight > b->flight) - (a->flight < b->flight)
                                  : strcmp(a->name, b->name);
}

static const own_game *find(const own_games *list, const own_game *wanted,
                            int (*compare)(const void *, const void *)) {
    size_t count = own_games_count(list);
    return count > 0 ? bsearch(wanted, list->entries.bytes, count, sizeof *wanted, compare) : NULL;
}

bool own_games_include(const own_games *list, uint32_t flight, const char *name) {
    own_game wanted = {.flight = flight};
    snprintf(wanted.name, sizeof wanted.name, "%s", flight ? "" : name);
    return find(list, &wanted, in_order);
}

uint32_t own_games_flight_ending_in(const own_games *list, uint32_t checksum) {
    const own_game *found =
        checksum ? find(list, &(own_game){.ending = checksum}, by_ending) : NULL;
    return found ? found->flight : 0;
}

static bool read_entry(slice line, own_game *entry) {
    slice keyword = slice_take_field(&line);
    if (slice_match(keyword, "game"))
        return table_take_name(&line, entry->name, sizeof entry->name);
    return slice_match(keyword, "flight") && table_take_word(&line, &entry->flight) &&
           entry->flight != 0 &&
           (slice_trim(line).size == 0 || table_take_word(&line, &entry->ending));
}

void own_games_read(own_games *list, slice text) {
    while (text.size > 0) {
        slice line = slice_take_line(&text);
        own_game entry = {0};
        line = slice_take(&line, '\0');
        list->has_legacy |= slice_match(line, LEGACY_LISTED + 1);
        if (read_entry(line, &entry))
            buffer_add(&list->entries, &entry, sizeof entry);
    }
    if (own_games_count(list) > 0)
        qsort(list->entries.bytes, own_games_count(list), sizeof(own_game), in_order);
}

static void write_entry(const own_game *entry, buffer *out) {
    if (entry->flight == 0)
        buffer_print(out, "\ngame\t%s", entry->name);
    else
        buffer_print(out, "\nflight\t%08x", (unsigned)entry->flight);
    if (entry->ending != 0)
        buffer_print(out, "\t%08x", (unsigned)entry->ending);
}

void own_games_write(const own_games *list, buffer *out) {
    buffer_print(out, HEADER);
    for (size_t i = 0; i < own_games_count(list); i++)
        write_entry(own_games_nth(list, i), out);
    buffer_print(out, "\n");
}

// The games that were there before the list was.
typedef struct {
    store_io *io;
    int64_t last_count;
    buffer lines;
    bool is_pending;
} legacy_search;

// Release 1.0 kept no count, and a later one names no game past its count.
static void list_if_legacy(void *user, const char *path) {
    legacy_search *search = user;
    const char *name = path + strlen(STORAGE_REPLAYS);
    int64_t count = game_name_count(name);
    storage_glimpse ends;
    storage_status status = count > 0 ? io_glimpse(search->io, path, &ends) : STORAGE_MISSING;
    search->is_pending |= status == STORAGE_PENDING;
    if (status != STORAGE_OK)
        return;
    slice head = slice_of_file(ends.head, ends.size);
    own_game entry = {.flight = game_notes_read(head).flight};
    snprintf(entry.name, sizeof entry.name, "%s", name);
    if (search->last_count > 0 ? count <= search->last_count : stored_by_release_1_0(head))
        write_entry(&entry, &search->lines);
}

// A store in which nothing has happened yet is left empty, unless there is more to write.
static bool load(own_games *list, store_io *io, bool will_write) {
    buffer text = {0};
    storage_status status = io_read(io, STORAGE_OWN_GAMES, MAX_OWN_GAMES_FILE, &text);
    own_games_read(list, slice_of_file(text.bytes, text.size));
    buffer_free(&text);
    if (status != STORAGE_OK && status != STORAGE_MISSING)
        return false;
    if (list->has_legacy)
        return true;
    legacy_search search = {io, game_count_read(io), .lines = {0}};
    bool is_whole = io_list_replays(io, list_if_legacy, &search) && !search.is_pending;
    if (is_whole && (search.lines.size > 0 || will_write)) {
        buffer_print(&search.lines, LEGACY_LISTED);
        io_add_lines(io, STORAGE_OWN_GAMES, HEADER, &search.lines);
        own_games_read(list, slice_of_file(search.lines.bytes, search.lines.size));
    }
    buffer_free(&search.lines);
    return is_whole;
}

bool own_games_load(own_games *list, store_io *io) {
    return load(list, io, false);
}

void own_games_add(store_io *io, const own_game *entries, size_t count) {
    own_games stored = {0};
    buffer lines = {0};
    load(&stored, io, true);
    for (size_t i = 0; i < count; i++)
        if (!find(&stored, &entries[i], in_order))
            write_entry(&entries[i], &lines);
    io_add_lines(io, STORAGE_OWN_GAMES, HEADER, &lines);
    buffer_free(&lines);
    buffer_free(&stored.entries);
}
