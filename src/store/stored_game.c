#include "store/stored_game.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/slice.h"
#include "base/utf8.h"
#include "replay/journal.h"

// One game in storage: its name, its text and its journal.

// The names of stored games, such as "000123-2030-01-31.replay": a count, and the player's date.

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
    int64_t count = 0;
    return is_ours && slice_number((slice){name, digits}, 10, 0, INT64_MAX, &count) ? count : 0;
}

size_t game_name_stem(const char *name) {
    if (game_name_count(name) > 0)
        return strcspn(name, "-") + DATE_SIZE;
    const char *dot = strrchr(name, '.');
    return dot ? (size_t)(dot - name) : strlen(name);
}

void game_name_tagged(char *out, size_t capacity, const char *plain, uint32_t tag) {
    size_t room = capacity - sizeof "-00000000.replay";
    size_t stem = game_name_stem(plain);
    snprintf(out, capacity, "%.*s-%08x.replay", (int)utf8_cut((slice){plain, stem}, room).size,
             plain, (unsigned)tag);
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

// The text of one stored game.

enum { NOTES_REACH = 1024 };

game_notes game_notes_read(slice text) {
    game_notes notes = {0};
    text.size = text.size < NOTES_REACH ? text.size : NOTES_REACH;
    while (text.size > 0) {
        slice value = slice_take_line(&text);
        slice key = slice_take(&value, ':');
        value = slice_trim(value);
        if (slice_match(key, "# flight") && !table_take_word(&value, &notes.flight))
            notes.flight = 0;
        if (slice_match(key, "# begun") && !date_read(value, &notes.day))
            notes.day = 0;
        if (slice_match(key, "# against") && !slice_contain(value, '/') &&
            !slice_contain(value, '\\'))
            snprintf(notes.rival, sizeof notes.rival, "%.*s", (int)value.size, value.start);
    }
    return notes;
}

// Every later release says what kind of game it is.
static bool stored_by_release_1_0(slice text) {
    while (text.size > 0) {
        slice line = slice_take_line(&text);
        slice fields = line;
        slice key = slice_take(&line, ':');
        if (slice_match(slice_take_field(&fields), "mode") || slice_match(key, "# game") ||
            slice_match(key, "# flight"))
            return false;
    }
    return true;
}

void stored_game_write(buffer *out, const game_replay *replay, const game_notes *notes,
                       bool is_finished) {
    buffer plain = {0};
    char date[DATE_SIZE];
    replay_write(&plain, replay, is_finished);
    slice rest = slice_of_file(plain.bytes, plain.size);
    slice first = slice_take_line(&rest);
    buffer_print(out, "%.*s\n# flight: %08x\n", (int)first.size, first.start,
                 (unsigned)notes->flight);
    date_write(date, notes->day);
    if (notes->day > 0)
        buffer_print(out, "# begun: %s\n", date);
    if (notes->rival[0] && utf8_is_printable(slice_of(notes->rival)))
        buffer_print(out, "# against: %s\n", notes->rival);
    buffer_add(out, rest.start, rest.size);
    out->failed |= plain.failed;
    buffer_free(&plain);
}

static bool read_text(buffer *text, store_io *io, const char *name, fault *why) {
    switch (io_read(io, replay_path(name).text, LANDER_MAX_REPLAY_FILE, text)) {
    case STORAGE_OK: return !text->failed || FAULT(why, CAUSE_NO_MEMORY, 0, NO_MEMORY_MESSAGE);
    case STORAGE_PENDING: return FAULT(why, CAUSE_PENDING, 0, "this replay is still on its way");
    case STORAGE_MISSING: return FAULT(why, CAUSE_MISSING, 0, "this replay is missing");
    case STORAGE_TOO_LARGE:
        return FAULT(why, CAUSE_UNREADABLE, 0, "larger than the limit of %d MB",
                     LANDER_MAX_REPLAY_FILE >> 20);
    default: return FAULT(why, CAUSE_UNREADABLE, 0, "this replay cannot be read");
    }
}

static size_t whole_lines_size(const char *text, size_t size) {
    while (size > 0 && text[size - 1] != '\n' && text[size - 1] != '\r')
        size--;
    return size;
}

bool stored_line_is_result(slice line) {
    if (!slice_match(slice_take_field(&line), "result"))
        return false;
    slice_take_field(&line);
    slice_take_field(&line);
    return slice_take_field(&line).size > 0;
}

// An editor may drop the last line end too, so such a line stays if it is a result.
static bool begin_loading(stored_game *game, store_io *io, const char *name, fault *why) {
    buffer *text = &game->text;
    if (!read_text(text, io, name, why))
        return false;
    size_t whole = whole_lines_size(text->bytes, text->size);
    game->is_torn = game_name_count(name) > 0 && whole < text->size &&
                    !stored_line_is_result((slice){text->bytes + whole, text->size - whole});
    if (game->is_torn)
        buffer_cut(text, whole);
    game->unread = text->size;
    game->notes = game_notes_read(slice_of_file(text->bytes, text->size));
    replay_begin_reading(&game->replay, &game->reader);
    return true;
}

bool stored_game_load_part(stored_game *game, store_io *io, const char *name, fault *why) {
    const buffer *text = &game->text;
    if (!stored_game_is_part_read(game) && !begin_loading(game, io, name, why))
        return false;
    size_t size = game->unread < BYTES_EACH_FRAME ? game->unread : BYTES_EACH_FRAME;
    bool is_sound =
        size == 0 || lander_replay_feed(&game->reader, text->bytes + text->size - game->unread,
                                        size, &why->error);
    game->unread = is_sound ? game->unread - size : 0;
    if (stored_game_is_part_read(game))
        return FAULT(why, CAUSE_PENDING, 0, "this replay is still being read");
    is_sound = is_sound && lander_replay_end(&game->reader, &why->error);
    is_sound = replay_end_reading(&game->replay, &game->reader, is_sound, why);
    game->replay.is_1987 = replay_states_1987(slice_of_file(text->bytes, text->size),
                                              game->replay.setup.seed, game->replay.terms);
    return is_sound;
}

bool stored_game_load(stored_game *game, store_io *io, const char *name, fault *why) {
    bool is_sound;
    do
        is_sound = stored_game_load_part(game, io, name, why);
    while (stored_game_is_part_read(game));
    return is_sound;
}

bool stored_game_has_changed(const stored_game *game, store_io *io, const char *name) {
    const buffer *text = &game->text;
    storage_glimpse ends;
    if (io_glimpse(io, replay_path(name).text, &ends) != STORAGE_OK)
        return false;
    size_t size = game->is_torn ? whole_lines_size(ends.tail, ends.size) : ends.size;
    return size > text->size ||
           (size > 0 && memcmp(ends.tail, text->bytes + text->size - size, size) != 0);
}

void stored_game_free(stored_game *game) {
    buffer_free(&game->text);
    replay_free(&game->replay);
    game->notes = (game_notes){0};
    game->is_torn = false;
    game->unread = 0;
}

// A game's journal in storage.

static void add_lines(store_io *io, const char *game, buffer *lines) {
    io_add_lines(io, journal_path(game).text, JOURNAL_HEADER, lines);
    buffer_free(lines);
}

void journal_file_add_inputs(store_io *io, const char *game, game_replay *replay,
                             uint32_t first_tick) {
    buffer lines = {0};
    journal_write_inputs(&lines, replay, first_tick);
    add_lines(io, game, &lines);
}

void journal_file_add_replay(store_io *io, const char *game, const char *name) {
    buffer lines = {0};
    journal_write_replay_name(&lines, name);
    add_lines(io, game, &lines);
}

void journal_file_read(store_io *io, const char *game, buffer *text) {
    io_read(io, journal_path(game).text, LANDER_MAX_REPLAY_FILE, text);
}

// Which games are the player's own: those that this store wrote, or received from a backup.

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
