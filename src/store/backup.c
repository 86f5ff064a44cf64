#include "store/backup.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/crc.h"
#include "base/little_endian.h"
#include "base/printf_like.h"
#include "base/utf8.h"
#include "formats/file_kind.h"
#include "formats/file_set.h"
#include "store/stored_game.h"

// The text of a backup: any number of named files, and a checksum of them all.

enum { BACKUP_VERSION = 1, ESCAPE_SIZE = sizeof "%20" - 1 };

static const int64_t LATEST_TIME = 253402300799999; // the end of the year 9999

static uint32_t checksum_add(uint32_t checksum, const char *name, int64_t modified, slice bytes) {
    uint8_t numbers[3][WORD];
    word_write(numbers[0], (uint32_t)modified);
    word_write(numbers[1], (uint32_t)(modified >> 32));
    word_write(numbers[2], (uint32_t)bytes.size);
    checksum = crc32_add(checksum, name, strlen(name) + 1);
    checksum = crc32_add(checksum, numbers, sizeof numbers);
    return crc32_add(checksum, bytes.start, bytes.size);
}

// Nothing is left that an editor or a mail program might change: only ASCII, and no blank at the
// end.
static void write_escaped(buffer *out, slice text) {
    size_t plain = 0;
    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = (unsigned char)text.start[i];
        bool is_blank = byte == ' ' || byte == '\t';
        if (is_blank ? i + 1 < text.size : byte > ' ' && byte <= '~' && byte != '%')
            continue;
        buffer_add(out, text.start + plain, i - plain);
        buffer_print(out, "%%%02X", byte);
        plain = i + 1;
    }
    buffer_add(out, text.start + plain, text.size - plain);
}

static void write_header(backup_writer *writer) {
    if (writer->text.size == 0)
        buffer_print(&writer->text, "lander-backup %d\n", BACKUP_VERSION);
}

void backup_write_file(backup_writer *writer, const char *name, int64_t modified, slice bytes) {
    buffer *out = &writer->text;
    modified = modified > 0 && modified <= LATEST_TIME ? modified : 0;
    writer->checksum = checksum_add(writer->checksum, name, modified, bytes);
    write_header(writer);
    buffer_print(out, "file %" PRId64 " ", modified);
    write_escaped(out, slice_of(name));
    while (bytes.size > 0) {
        const char *end = memchr(bytes.start, '\n', bytes.size);
        size_t size = end ? (size_t)(end - bytes.start) : bytes.size;
        buffer_add(out, "\n|", 2);
        write_escaped(out, (slice){bytes.start, size});
        buffer_add(out, "%", end ? 0 : 1); // the last line has no line end
        size += end != NULL;
        bytes = (slice){bytes.start + size, bytes.size - size};
    }
    buffer_add(out, "\n", 1);
}

void backup_write_end(backup_writer *writer) {
    write_header(writer);
    buffer_print(&writer->text, "end %08" PRIx32 "\n", writer->checksum);
}

static size_t backup_file_count(const backup_contents *contents) {
    return contents->files.size / sizeof(backup_file);
}

static const backup_file *backup_nth_file(const backup_contents *contents, size_t index) {
    return (const backup_file *)contents->files.bytes + index;
}

static const char *backup_file_name(const backup_contents *contents, const backup_file *file) {
    return contents->bytes.bytes + file->name;
}

static slice backup_file_bytes(const backup_contents *contents, const backup_file *file) {
    return (slice){contents->bytes.bytes + file->start, file->size};
}

// Adds `terminator` too, unless the text ends in a lone %.
static bool read_escaped(buffer *out, slice text, char terminator) {
    for (const char *sign; (sign = memchr(text.start, '%', text.size));) {
        size_t plain = (size_t)(sign - text.start);
        int64_t byte;
        buffer_add(out, text.start, plain);
        if (plain + 1 == text.size)
            return terminator == '\n';
        if (plain + ESCAPE_SIZE > text.size || !isxdigit((unsigned char)sign[1]) ||
            !slice_number((slice){sign + 1, 2}, 16, 0, UINT8_MAX, &byte))
            return false;
        buffer_add(out, &(uint8_t){(uint8_t)byte}, 1);
        text = (slice){sign + ESCAPE_SIZE, text.size - plain - ESCAPE_SIZE};
    }
    buffer_add(out, text.start, text.size);
    buffer_add(out, &terminator, 1);
    return true;
}

static bool begin_file(backup_contents *contents, slice line) {
    backup_file file = {.name = contents->bytes.size};
    if (!slice_number(slice_take_field(&line), 10, 0, LATEST_TIME, &file.modified) ||
        !read_escaped(&contents->bytes, slice_trim(line), '\0'))
        return false;
    file.start = contents->bytes.size;
    buffer_add(&contents->files, &file, sizeof file);
    return true;
}

static bool continue_file(backup_contents *contents, slice line) {
    size_t count = backup_file_count(contents);
    if (count == 0 || !read_escaped(&contents->bytes, (slice){line.start + 1, line.size - 1}, '\n'))
        return false;
    backup_file *file = (backup_file *)contents->files.bytes + count - 1;
    file->size = contents->bytes.size - file->start;
    return true;
}

static bool matches_checksum(const backup_contents *contents, slice stated) {
    uint32_t checksum = 0;
    int64_t number;
    for (size_t i = 0; i < backup_file_count(contents); i++) {
        const backup_file *file = backup_nth_file(contents, i);
        checksum = checksum_add(checksum, backup_file_name(contents, file), file->modified,
                                backup_file_bytes(contents, file));
    }
    return slice_number(slice_trim(stated), 16, checksum, checksum, &number);
}

// Empty at the end of the text.
static slice take_full_line(slice *text, uint32_t *number) {
    slice line = slice_of("");
    for (; line.size == 0 && text->size > 0; ++*number)
        line = slice_trim(slice_take_line(text));
    return line;
}

static bool backup_read(backup_contents *contents, slice text, lander_error *error) {
    uint32_t number = 0;
    int64_t version;
    text = slice_of_file(text.start, text.size);
    slice line = take_full_line(&text, &number);
    if (!slice_match(slice_take_field(&line), "lander-backup") ||
        !slice_number(slice_trim(line), 10, 1, INT32_MAX, &version))
        return error_at(error, number, "this is not a backup made by Lander");
    if (version > BACKUP_VERSION)
        return error_at(error, number, "this backup is from a newer Lander");
    while ((line = take_full_line(&text, &number)).size > 0) {
        slice rest = line;
        slice keyword = line.start[0] == '|' ? slice_of("") : slice_take_field(&rest);
        if (contents->bytes.failed || contents->files.failed)
            return error_at(error, 0, "there is not enough memory for this backup");
        if (slice_match(keyword, "end") && take_full_line(&text, &number).size == 0)
            return matches_checksum(contents, rest) ||
                   error_at(error, 0,
                            "this backup is damaged, so nothing was restored: it does not match "
                            "its checksum");
        bool is_sound = line.start[0] == '|'
                            ? continue_file(contents, line)
                            : slice_match(keyword, "file") && begin_file(contents, rest);
        if (!is_sound && text.size > 0)
            return error_at(error, number, "this backup is damaged here, so nothing was restored");
    }
    return error_at(error, number, "this backup is cut short, so nothing was restored");
}

// Making a backup of a whole store, and restoring one.

// Restoring is the slower, since it waits for each file to reach the disk.
enum { READ_EACH_FRAME = 32, RESTORED_EACH_FRAME = 8, MOST_TAGS = 100 };

// A game in the store.
typedef struct {
    const char *name;
    int64_t modified;
    uint32_t kinship;
    bool is_done;
} listed_game;

// A game in a backup, and the name that it has in the store.
typedef struct {
    const char *name;
    const backup_file *file;
    char stored_as[FILE_NAME_SIZE];
} placement;

static void free_workings(backup_job *job) {
    buffer_free(&job->names);
    buffer_free(&job->games);
    buffer_free(&job->placements);
    buffer_free(&job->restored.bytes);
    buffer_free(&job->restored.files);
}

void backup_free(backup_job *job) {
    free_workings(job);
    buffer_free(&job->made.text);
    *job = (backup_job){0};
}

PRINTF_LIKE(2, 3) static void fail(backup_job *job, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    utf8_print_list(job->outcome, sizeof job->outcome, format, arguments);
    va_end(arguments);
    job->has_failed = true;
    job->stage = BACKUP_IDLE;
    buffer_free(&job->made.text);
}

static const char *games_in_words(size_t count) {
    return count == 1 ? "game" : "games";
}

// Listing the store's games

static size_t game_count(const backup_job *job) {
    return job->games.size / sizeof(listed_game);
}

static listed_game *nth_game(const backup_job *job, size_t index) {
    return (listed_game *)job->games.bytes + index;
}

// Two files can hold the same game only if this is the same for both, whatever their names.
static uint32_t kinship_of(slice head, slice tail) {
    uint32_t flight = game_notes_read(head).flight;
    return flight ? flight : crc32_add(crc32_add(0, head.start, head.size), tail.start, tail.size);
}

static void add_name(void *names, const char *path) {
    const char *name = path + strlen(STORAGE_REPLAYS);
    buffer_add(names, name, strlen(name) < FILE_NAME_SIZE ? strlen(name) + 1 : 0);
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static int by_kinship(const void *first, const void *second) {
    const listed_game *a = first;
    const listed_game *b = second;
    return (a->kinship > b->kinship) - (a->kinship < b->kinship);
}

static bool list_games(backup_job *job, store_io *io, int (*order)(const void *, const void *)) {
    bool is_whole = io_list_replays(io, add_name, &job->names);
    for (size_t at = 0; at < job->names.size; at += strlen(job->names.bytes + at) + 1) {
        listed_game game = {.name = job->names.bytes + at};
        storage_glimpse ends;
        if (io_glimpse(io, replay_path(game.name).text, &ends) == STORAGE_OK) {
            game.modified = ends.modified;
            game.kinship = kinship_of((slice){ends.head, ends.size}, (slice){ends.tail, ends.size});
        }
        buffer_add(&job->games, &game, sizeof game);
    }
    if (game_count(job) > 0)
        qsort(job->games.bytes, game_count(job), sizeof(listed_game), order);
    return is_whole && !job->names.failed && !job->games.failed;
}

// Making

// The rest is still worth having, so the backup is made all the same.
static void leave_out(backup_job *job, const char *name) {
    utf8_print(job->outcome, sizeof job->outcome,
               "The backup lacks %.*s, which cannot be read. It holds all that can.",
               FIRST_LETTERS(50, name));
    job->has_failed = true;
}

static void add_small_file(backup_job *job, const char *name, buffer *text, bool is_whole) {
    if (!is_whole || text->failed)
        leave_out(job, name);
    if (text->size > 0)
        backup_write_file(&job->made, name, 0, slice_of_bytes(text));
    buffer_free(text);
}

static void add_course_file(void *writer, const char *name, slice text) {
    backup_write_file(writer, name, 0, text);
}

// They come from memory, so that a backup also rescues what could not be saved.
static void add_small_files(backup_job *job, player_store *store) {
    buffer text = {0};
    add_small_file(job, STORAGE_SETTINGS, &text, settings_store_write(&store->settings, &text));

    bool is_whole = score_store_sync(&store->scores);
    scores_write(&store->scores.list, &text);
    add_small_file(job, STORAGE_SCORES, &text, is_whole);

    is_whole = record_store_sync(&store->records);
    records_write(&store->records.list, &text);
    add_small_file(job, STORAGE_RECORDS, &text, is_whole);

    add_small_file(job, STORAGE_TURNS, &text, shape_store_write(&store->shapes, &text));

    if (!course_store_export(&store->courses, add_course_file, &job->made))
        leave_out(job, "a course");

    own_games own = {0};
    is_whole = own_games_load(&own, &store->io);
    own_games_write(&own, &text);
    add_small_file(job, STORAGE_OWN_GAMES, &text, is_whole);
    buffer_free(&own.entries);

    buffer_print(&text, "%lld\n", (long long)game_count_read(&store->io));
    add_small_file(job, STORAGE_GAME_COUNT, &text, true);
}

void backup_begin_making(backup_job *job, player_store *store) {
    backup_free(job);
    job->stage = BACKUP_MAKING;
    add_small_files(job, store);
    if (!list_games(job, &store->io, by_name))
        leave_out(job, "the store of earlier games");
    job->total = game_count(job);
}

static void add_game(backup_job *job, store_io *io, listed_game *game) {
    stored_path path = replay_path(game->name);
    buffer text = {0};
    storage_status status = io_read(io, path.text, LANDER_MAX_REPLAY_FILE, &text);
    game->is_done = status != STORAGE_PENDING;
    job->changed += status == STORAGE_OK;
    if (status == STORAGE_OK)
        backup_write_file(&job->made, path.text, game->modified, slice_of_bytes(&text));
    else if (status == STORAGE_FAILED || status == STORAGE_TOO_LARGE)
        leave_out(job, path.text);
    buffer_free(&text);
}

// Several are asked for at once, so that a browser's fetches overlap.
static void make_some(backup_job *job, player_store *store) {
    const buffer *text = &job->made.text;
    for (size_t i = job->done; i < job->total && i < job->done + READ_EACH_FRAME; i++)
        if (!nth_game(job, i)->is_done && text->size <= MAX_BACKUP_FILE)
            add_game(job, &store->io, nth_game(job, i));
    while (job->done < job->total && nth_game(job, job->done)->is_done)
        job->done++;
    if (job->done == job->total) {
        backup_write_end(&job->made);
        job->stage = BACKUP_IDLE;
    }
    if (text->failed)
        fail(job, "There is not enough memory for a backup.");
    else if (text->size > MAX_BACKUP_FILE)
        fail(job, "A backup would be larger than the limit of %d MB. Delete some long games.",
             MAX_BACKUP_FILE >> 20);
    else if (job->stage == BACKUP_IDLE && !job->has_failed)
        utf8_print(
            job->outcome, sizeof job->outcome,
            "The backup holds %zu %s, and your courses, scores, records, progress and settings.",
            job->changed, games_in_words(job->changed));
}

// Restoring

static placement *nth_placement(const backup_job *job, size_t index) {
    return (placement *)job->placements.bytes + index;
}

static slice small_file(const backup_contents *contents, const char *name) {
    for (size_t i = 0; i < backup_file_count(contents); i++)
        if (strcmp(backup_file_name(contents, backup_nth_file(contents, i)), name) == 0)
            return backup_file_bytes(contents, backup_nth_file(contents, i));
    return slice_of("");
}

// A backup's scores and records.
typedef struct {
    score_list scores;
    record_list records;
} backup_tables;

static void free_tables(backup_tables *tables) {
    if (tables)
        buffer_free(&tables->records.entries);
    free(tables);
}

// NULL on failure.
static backup_tables *read_tables(const backup_contents *contents, lander_error *error) {
    backup_tables *tables = calloc(1, sizeof *tables);
    slice scores = small_file(contents, STORAGE_SCORES);
    slice records = small_file(contents, STORAGE_RECORDS);
    fault why = {.error.message = NO_MEMORY_MESSAGE};
    if (tables && scores_read(&tables->scores, scores.start, scores.size, &why) &&
        records_read(&tables->records, records.start, records.size, &why))
        return tables;
    error_at(error, 0, "its scores and records cannot be restored: %s", why.error.message);
    free_tables(tables);
    return NULL;
}

// The name stays text, and is one that every system can store.
static void copy_plain_name(char out[FILE_NAME_SIZE], const char *name) {
    snprintf(out, FILE_NAME_SIZE, "%s", name[0] ? name : "_");
    for (char *letter = out; *letter; letter++)
        if ((unsigned char)*letter < ' ' || strchr("/\\:*?\"<>|", *letter) || out[0] == '.')
            *letter = '_';
}

static void list_placements(backup_job *job) {
    for (size_t i = 0; i < backup_file_count(&job->restored); i++) {
        placement game = {.file = backup_nth_file(&job->restored, i)};
        const char *path = backup_file_name(&job->restored, game.file);
        if (strncmp(path, STORAGE_REPLAYS, strlen(STORAGE_REPLAYS)) != 0)
            continue;
        game.name = path + strlen(STORAGE_REPLAYS);
        copy_plain_name(game.stored_as, game.name);
        buffer_add(&job->placements, &game, sizeof game);
    }
    job->total = job->placements.size / sizeof(placement);
    if (job->total > 0)
        qsort(job->placements.bytes, job->total, sizeof(placement), by_name);
}

// Gives a table's entry the name under which its game is stored here. False if the backup does not
// hold that game.
static bool follow_game(const backup_job *job, char name[REPLAY_NAME_SIZE]) {
    const char *wanted = name;
    const placement *game =
        job->done > 0 ? bsearch(&wanted, job->placements.bytes, job->done, sizeof *game, by_name)
                      : NULL;
    slice stored_as = slice_of(game ? game->stored_as : "");
    char plain[REPLAY_NAME_SIZE];
    bool is_plain = table_take_name(&stored_as, plain, sizeof plain) && stored_as.size == 0;
    if (is_plain)
        memcpy(name, plain, sizeof plain);
    return is_plain;
}

// A game that is listed by name must first have been restored, or another of that name could pass
// for it.
static void merge_own_games(const backup_job *job, store_io *io) {
    own_games own = {0};
    size_t count = 0;
    own_games_read(&own, small_file(&job->restored, STORAGE_OWN_GAMES));
    for (size_t i = 0; i < own_games_count(&own); i++)
        if (own_games_nth(&own, i)->flight || follow_game(job, own_games_nth(&own, i)->name))
            *own_games_nth(&own, count++) = *own_games_nth(&own, i);
    own_games_add(io, (const own_game *)own.entries.bytes, count);
    buffer_free(&own.entries);
}

bool backup_begin_restoring(backup_job *job, player_store *store, slice text, lander_error *error) {
    backup_free(job);
    backup_tables *tables =
        backup_read(&job->restored, text, error) ? read_tables(&job->restored, error) : NULL;
    bool is_ready =
        tables && (list_games(job, &store->io, by_kinship) ||
                   error_at(error, 0, "the games that are stored here cannot be listed"));
    free_tables(tables);
    if (!is_ready) {
        backup_free(job);
        return false;
    }
    list_placements(job);
    merge_own_games(job, &store->io);
    job->stage = BACKUP_RESTORING;
    return true;
}

// How a stored file stands to a game in the backup, from the worst place for it to the best.
typedef enum { HOLDS_OTHER, IS_FREE, HOLDS_START, HOLDS_ALL } likeness;

// The search for the file in which a game of the backup is, or belongs.
typedef struct {
    store_io *io;
    slice text;
    int64_t modified;
    const char *own_name;
    likeness best;
    char name[FILE_NAME_SIZE];
    bool is_pending;
} place_search;

static bool begin_alike(slice a, slice b) {
    return memcmp(a.start, b.start, a.size < b.size ? a.size : b.size) == 0;
}

// Most files are told by their ends and their time, without being read.
static likeness compare(place_search *search, const char *path) {
    slice text = search->text;
    storage_glimpse ends;
    storage_status status = io_glimpse(search->io, path, &ends);
    search->is_pending = status == STORAGE_PENDING;
    if (status != STORAGE_OK || !begin_alike((slice){ends.head, ends.size}, text))
        return status == STORAGE_MISSING ? IS_FREE : HOLDS_OTHER;
    if (ends.modified == search->modified && ends.size == GLIMPSE_SIZE && text.size >= ends.size &&
        memcmp(ends.tail, text.start + text.size - ends.size, ends.size) == 0)
        return HOLDS_ALL;
    buffer stored = {0};
    status = io_read(search->io, path, LANDER_MAX_REPLAY_FILE, &stored);
    search->is_pending = status == STORAGE_PENDING;
    bool is_alike = status == STORAGE_OK && begin_alike(slice_of_bytes(&stored), text);
    likeness found = stored.size >= text.size ? HOLDS_ALL : HOLDS_START;
    buffer_free(&stored);
    return is_alike ? found : HOLDS_OTHER;
}

static bool have_one_stem(const char *a, const char *b) {
    return game_name_stem(a) == game_name_stem(b) && strncmp(a, b, game_name_stem(a)) == 0;
}

// A game that was played on elsewhere grows here too, unless another copy is playing it.
static void consider(place_search *search, const char *name) {
    stored_path path = replay_path(name);
    if (search->best == HOLDS_ALL || search->is_pending)
        return;
    bool is_claimed = io_claim(search->io, path.text, false);
    likeness found = compare(search, path.text);
    if (is_claimed)
        io_release(search->io, path.text);
    bool may_write = is_claimed && have_one_stem(name, search->own_name);
    if (found > search->best && (found == HOLDS_ALL || may_write)) {
        search->best = found;
        snprintf(search->name, sizeof search->name, "%s", name);
    }
}

static void consider_kin(const backup_job *job, place_search *search) {
    slice text = search->text;
    size_t size = text.size < GLIMPSE_SIZE ? text.size : GLIMPSE_SIZE;
    listed_game wanted = {.kinship = kinship_of((slice){text.start, size},
                                                (slice){text.start + text.size - size, size})};
    size_t count = game_count(job);
    const listed_game *first = (const listed_game *)job->games.bytes;
    const listed_game *kin =
        count > 0 ? bsearch(&wanted, first, count, sizeof wanted, by_kinship) : NULL;
    while (kin && kin > first && kin[-1].kinship == wanted.kinship)
        kin--;
    for (; kin && kin < first + count && kin->kinship == wanted.kinship; kin++)
        consider(search, kin->name);
}

// Where another game has its name, it takes a tag that a second restoring comes to again.
static void find_place(const backup_job *job, place_search *search) {
    consider(search, search->own_name);
    consider_kin(job, search);
    for (uint32_t i = 0; i < MOST_TAGS && search->best == HOLDS_OTHER; i++) {
        char tagged[FILE_NAME_SIZE];
        if (search->is_pending)
            return;
        game_name_tagged(tagged, sizeof tagged, search->own_name,
                         crc32_add(i, search->text.start, search->text.size));
        consider(search, tagged);
    }
}

static bool write_game(const place_search *search) {
    const storage *backend = &search->io->host->store;
    stored_path path = replay_path(search->name);
    buffer text = {.bytes = (char *)search->text.start, .size = search->text.size};
    if (search->best == HOLDS_OTHER || !io_claim(search->io, path.text, false))
        return false;
    bool is_written = io_replace(search->io, path.text, &text);
    if (is_written && search->modified > 0)
        backend->backdate(backend->self, path.text, search->modified);
    io_release(search->io, path.text);
    return is_written;
}

// False if it has to wait, or has failed.
static bool restore_game(backup_job *job, store_io *io, placement *game) {
    place_search search = {io, backup_file_bytes(&job->restored, game->file), game->file->modified,
                           game->stored_as, .best = HOLDS_OTHER};
    find_place(job, &search);
    if (search.is_pending)
        return false;
    if (search.best != HOLDS_ALL && !write_game(&search)) {
        fail(job,
             "Storage is full or cannot be written, so only %zu of %zu games are restored. Make "
             "room, and restore the backup again.",
             job->done, job->total);
        return false;
    }
    job->changed += search.best != HOLDS_ALL;
    memcpy(game->stored_as, search.name, sizeof game->stored_as);
    return true;
}

static void merge_tables(const backup_job *job, player_store *store, backup_tables *tables) {
    for (int i = 0; i < tables->scores.count; i++)
        follow_game(job, tables->scores.entries[i].replay);
    score_store_merge(&store->scores, tables->scores.entries, tables->scores.count);
    record_store_sync(&store->records);
    for (int i = 0; i < records_count(&tables->records); i++) {
        challenge_record record = *records_nth(&tables->records, i);
        follow_game(job, record.replay);
        store->records.is_behind |= records_add(&store->records.list, &record);
    }
    record_store_sync(&store->records);
}

static slice find_course_file(const void *contents, const char *name) {
    return small_file(contents, name);
}

static void finish_restoring(backup_job *job, player_store *store) {
    lander_error error;
    int64_t count;
    backup_tables *tables = read_tables(&job->restored, &error);
    if (!tables) {
        fail(job, "The backup's games are restored, but %s.", error.message);
        return;
    }
    merge_own_games(job, &store->io);
    merge_tables(job, store, tables);
    free_tables(tables);
    course_store_import(&store->courses, find_course_file, &job->restored);
    shape_store_merge(&store->shapes, small_file(&job->restored, STORAGE_TURNS));
    bool has_bindings =
        settings_store_merge(&store->settings, small_file(&job->restored, STORAGE_SETTINGS));
    slice counted = small_file(&job->restored, STORAGE_GAME_COUNT);
    if (slice_number(slice_take_line(&counted), 10, 0, INT64_MAX, &count))
        game_count_raise(&store->io, count);
    job->stage = BACKUP_IDLE;
    store_retry(store);
    if (store_is_unsaved(store))
        fail(job, "The backup has been read, but not all of it can be stored. Keep the file.");
    else
        utf8_print(job->outcome, sizeof job->outcome,
                   "Restored %zu %s; %zu %s here already. Scores, records, progress and settings "
                   "are merged%s.",
                   job->changed, games_in_words(job->changed), job->total - job->changed,
                   job->total - job->changed == 1 ? "was" : "were",
                   has_bindings ? "" : ", but for its keys and buttons, which clash with yours");
}

static void restore_some(backup_job *job, player_store *store) {
    size_t most_changed = job->changed + RESTORED_EACH_FRAME;
    for (int i = 0; i < READ_EACH_FRAME && job->changed < most_changed; i++, job->done++) {
        if (job->done == job->total)
            finish_restoring(job, store);
        if (job->done == job->total ||
            !restore_game(job, &store->io, nth_placement(job, job->done)))
            return;
    }
}

bool backup_advance(backup_job *job, player_store *store) {
    if (job->stage == BACKUP_IDLE)
        return false;
    (job->stage == BACKUP_MAKING ? make_some : restore_some)(job, store);
    if (job->stage != BACKUP_IDLE)
        return false;
    free_workings(job);
    return true;
}
