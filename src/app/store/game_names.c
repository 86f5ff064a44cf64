#include "app/store/game_names.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST_DIGITS = 6, MOST_DIGITS = 15, MAX_COUNT_FILE = 1024 };

static const int64_t LARGEST_COUNT = 99999999999999;

int64_t game_name_count(const char *name) {
    static const char REST[] = "-####-##-##.replay";
    size_t digits = strspn(name, "0123456789");
    if (digits < FEWEST_DIGITS || digits > MOST_DIGITS)
        return 0;
    for (size_t i = 0; i < sizeof REST; i++) {
        char letter = name[digits + i];
        if (REST[i] == '#' ? letter < '0' || letter > '9' : letter != REST[i])
            return 0;
    }
    return strtoll(name, NULL, 10);
}

static void raise_past(int64_t *count, const char *name) {
    int64_t used = game_name_count(name);
    if (used > *count && used <= LARGEST_COUNT)
        *count = used;
}

static void raise_past_path(void *count, const char *path) {
    raise_past(count, path + strlen(STORAGE_REPLAYS));
}

// If the file is lost or spoilt, the games and scores that remain still bound the count.
static int64_t read_count(store_io *io) {
    buffer text = {0};
    int64_t count;
    io_read(io, STORAGE_GAME_COUNT, MAX_COUNT_FILE, &text);
    slice rest = slice_of_file(text.bytes, text.size);
    if (!slice_number(slice_trim(slice_take_line(&rest)), 10, 0, LARGEST_COUNT, &count))
        count = 0;
    buffer_free(&text);
    return count;
}

static void write_count(store_io *io, int64_t count) {
    buffer text = {0};
    buffer_print(&text, "%" PRId64 "\n", count);
    io_replace_or_hold(io, STORAGE_GAME_COUNT, &text);
    buffer_free(&text);
}

static bool claim_if_free(store_io *io, const char *name) {
    stored_path path = replay_path(name);
    storage_glimpse glimpse;
    if (!io_claim(io, path.text, false))
        return false;
    if (io_glimpse(io, path.text, &glimpse) != STORAGE_OK)
        return true;
    io_release(io, path.text);
    return false;
}

void game_name_claim_new(store_io *io, const score_list *scores, char name[REPLAY_NAME_SIZE]) {
    int64_t count = read_count(io);
    io_list_replays(io, raise_past_path, &count);
    for (int i = 0; i < scores->count; i++)
        raise_past(&count, scores->entries[i].replay);
    char date[DATE_SIZE];
    io_today(io, date);
    do
        snprintf(name, REPLAY_NAME_SIZE, "%0*" PRId64 "-%s.replay", FEWEST_DIGITS, ++count, date);
    while (!claim_if_free(io, name));
    write_count(io, count);
}

void game_name_retire(store_io *io, const char *name) {
    int64_t stored = read_count(io);
    int64_t count = stored;
    raise_past(&count, name);
    if (count > stored)
        write_count(io, count);
}
