#include "app/store/game_names.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST_DIGITS = 6, MOST_DIGITS = 15, MAX_COUNT_FILE = 1024 };

static const int64_t LARGEST_COUNT = 99999999999999;

// In a pattern, # stands for a digit and ? for a hexadecimal one.
static bool fits(const char *text, const char *pattern) {
    for (; *pattern; text++, pattern++) {
        bool is_wild = (*pattern == '#' && isdigit((unsigned char)*text)) ||
                       (*pattern == '?' && isxdigit((unsigned char)*text));
        if (!is_wild && (*text != *pattern || *text == '#' || *text == '?'))
            return false;
    }
    return *text == '\0';
}

int64_t game_name_count(const char *name) {
    size_t digits = strspn(name, "0123456789");
    bool is_ours = digits >= FEWEST_DIGITS && digits <= MOST_DIGITS &&
                   (fits(name + digits, "-####-##-##.replay") ||
                    fits(name + digits, "-####-##-##-????????.replay"));
    return is_ours ? strtoll(name, NULL, 10) : 0;
}

size_t game_name_stem(const char *name) {
    if (game_name_count(name) > 0)
        return strcspn(name, "-") + DATE_SIZE;
    const char *dot = strrchr(name, '.');
    return dot ? (size_t)(dot - name) : strlen(name);
}

void game_name_tagged(char *out, size_t capacity, const char *name, uint32_t tag) {
    size_t room = capacity - sizeof "-00000000.replay";
    size_t stem = game_name_stem(name);
    snprintf(out, capacity, "%.*s-%08x.replay", (int)(stem < room ? stem : room), name,
             (unsigned)tag);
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
int64_t game_count_read(store_io *io) {
    buffer text = {0};
    int64_t count;
    io_read(io, STORAGE_GAME_COUNT, MAX_COUNT_FILE, &text);
    slice rest = slice_of_file(text.bytes, text.size);
    if (!slice_number(slice_trim(slice_take_line(&rest)), 10, 0, LARGEST_COUNT, &count))
        count = 0;
    buffer_free(&text);
    return count;
}

static bool write_count(store_io *io, int64_t count) {
    buffer text = {0};
    buffer_print(&text, "%" PRId64 "\n", count);
    bool is_written = io_replace_or_hold(io, STORAGE_GAME_COUNT, &text);
    buffer_free(&text);
    return is_written;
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

void game_name_claim_new(store_io *io, const score_list *scores, uint32_t flight,
                         char name[REPLAY_NAME_SIZE]) {
    int64_t count = game_count_read(io);
    bool is_list_whole = io_list_replays(io, raise_past_path, &count);
    for (int i = 0; i < scores->count; i++)
        raise_past(&count, scores->entries[i].replay);
    char date[DATE_SIZE];
    char plain[REPLAY_NAME_SIZE];
    io_today(io, date);
    do {
        snprintf(plain, sizeof plain, "%0*" PRId64 "-%s.replay", FEWEST_DIGITS, ++count, date);
        if (write_count(io, count) && is_list_whole)
            memcpy(name, plain, sizeof plain);
        else
            game_name_tagged(name, REPLAY_NAME_SIZE, plain, flight);
    } while (!claim_if_free(io, name));
}

void game_count_raise(store_io *io, int64_t count) {
    if (count > game_count_read(io) && count <= LARGEST_COUNT)
        write_count(io, count);
}
