#include "store/io.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"

enum { MAX_SET_ASIDE = 100, LAST_DAY = 2900000 /* in the year 9909 */ };

typedef struct {
    stored_path name;
    buffer text;
    const char *header; // for a file that only grows, and then `text` is only the end that is owed
    bool is_let_go;     // its claim is kept only until it is written
} held_file;

stored_path replay_path(const char *name) {
    stored_path path;
    snprintf(path.text, sizeof path.text, STORAGE_REPLAYS "%s", name);
    return path;
}

stored_path journal_path(const char *name) {
    stored_path path;
    snprintf(path.text, sizeof path.text, STORAGE_JOURNALS "%.*s.journal", (int)strcspn(name, "."),
             name);
    return path;
}

static size_t held_count(const store_io *io) {
    return io->held.size / sizeof(held_file);
}

static held_file *nth_held(const store_io *io, size_t index) {
    return (held_file *)io->held.bytes + index;
}

static held_file *find_held(const store_io *io, const char *name) {
    for (size_t i = 0; i < held_count(io); i++)
        if (strcmp(nth_held(io, i)->name.text, name) == 0)
            return nth_held(io, i);
    return NULL;
}

static bool claim(const storage *store, const char *name, bool wait) {
    return !store->claim || store->claim(store->self, name, wait);
}

static void release(const storage *store, const char *name) {
    if (store->release)
        store->release(store->self, name);
}

// NULL if memory has run out.
static held_file *hold(store_io *io, const char *name, const char *header) {
    held_file fresh = {.header = header};
    snprintf(fresh.name.text, sizeof fresh.name.text, "%s", name);
    if (!find_held(io, name))
        buffer_add(&io->held, &fresh, sizeof fresh);
    return find_held(io, name);
}

static void forget(store_io *io, held_file *file) {
    if (file->is_let_go)
        release(&io->host->store, file->name.text);
    buffer_free(&file->text);
    *file = *nth_held(io, held_count(io) - 1);
    buffer_cut(&io->held, io->held.size - sizeof *file);
}

storage_status io_read(store_io *io, const char *name, size_t limit, buffer *out) {
    const storage *store = &io->host->store;
    const held_file *file = find_held(io, name);
    if (!file)
        return store->read(store->self, name, limit, out);
    storage_status start = file->header ? store->read(store->self, name, limit, out) : STORAGE_OK;
    if (start == STORAGE_MISSING)
        buffer_print(out, "%s", file->header);
    else if (start != STORAGE_OK)
        return start;
    buffer_add(out, file->text.bytes, file->text.size);
    return out->failed ? STORAGE_FAILED : STORAGE_OK;
}

storage_status io_glimpse(store_io *io, const char *name, storage_glimpse *out) {
    const storage *store = &io->host->store;
    const held_file *file = find_held(io, name);
    if (!file)
        return store->glimpse(store->self, name, out);
    out->modified = io_seconds(io) * 1000;
    out->size = file->text.size < GLIMPSE_SIZE ? file->text.size : GLIMPSE_SIZE;
    memcpy(out->head, file->text.bytes, out->size);
    memcpy(out->tail, file->text.bytes + file->text.size - out->size, out->size);
    return STORAGE_OK;
}

typedef struct {
    const store_io *io;
    void (*visit)(void *user, const char *name);
    void *user;
} listing;

static void visit_unless_held(void *user, const char *name) {
    const listing *list = user;
    if (!find_held(list->io, name))
        list->visit(list->user, name);
}

bool io_list_replays(store_io *io, void (*visit)(void *user, const char *name), void *user) {
    const storage *store = &io->host->store;
    bool is_whole =
        store->list_replays(store->self, visit_unless_held, &(listing){io, visit, user});
    for (size_t i = 0; i < held_count(io); i++) {
        const char *name = nth_held(io, i)->name.text;
        if (strstr(name, STORAGE_REPLAYS) == name)
            visit(user, name);
    }
    return is_whole;
}

bool io_claim(store_io *io, const char *name, bool wait) {
    held_file *file = find_held(io, name);
    if (!file || !file->is_let_go)
        return claim(&io->host->store, name, wait);
    file->is_let_go = false;
    return true;
}

void io_release(store_io *io, const char *name) {
    held_file *file = find_held(io, name);
    if (file)
        file->is_let_go = true;
    else
        release(&io->host->store, name);
}

bool io_remove(store_io *io, const char *name) {
    const storage *store = &io->host->store;
    if (io->is_read_only || !store->remove(store->self, name))
        return false;
    if (find_held(io, name))
        forget(io, find_held(io, name));
    return true;
}

bool io_replace(store_io *io, const char *name, const buffer *text) {
    const storage *store = &io->host->store;
    bool is_written = io->is_read_only ||
                      (!text->failed && store->replace(store->self, name, text->bytes, text->size));
    io->has_failed |= !is_written;
    return is_written;
}

bool io_replace_or_hold(store_io *io, const char *name, const buffer *text) {
    if (!find_held(io, name) && io_replace(io, name, text))
        return true;
    held_file *file = text->failed ? NULL : hold(io, name, NULL);
    if (file) {
        buffer_cut(&file->text, 0);
        buffer_add(&file->text, text->bytes, text->size);
    }
    return false;
}

bool io_append(store_io *io, const char *name, const buffer *text) {
    const storage *store = &io->host->store;
    held_file *file = find_held(io, name);
    if (text->failed || io->is_read_only)
        return !text->failed;
    if (!file)
        return store->append(store->self, name, text->bytes, text->size);
    buffer_add(&file->text, text->bytes, text->size);
    return !file->text.failed;
}

// The claim keeps two copies from each beginning the file.
static bool write_owed_end(store_io *io, const held_file *file) {
    const storage *store = &io->host->store;
    const char *name = file->name.text;
    buffer whole = {0};
    if (!claim(store, name, true))
        return false;
    bool is_written = store->append(store->self, name, file->text.bytes, file->text.size);
    if (!is_written && store->read(store->self, name, 0, &whole) == STORAGE_MISSING)
        is_written = io_read(io, name, 0, &whole) == STORAGE_OK && io_replace(io, name, &whole);
    release(store, name);
    buffer_free(&whole);
    io->has_failed |= !is_written;
    return is_written;
}

void io_add_lines(store_io *io, const char *name, const char *header, const buffer *lines) {
    bool is_due = !io->is_read_only && !lines->failed && lines->size > 0;
    held_file *file = is_due ? hold(io, name, header) : NULL;
    if (!file)
        return;
    buffer_add(&file->text, lines->bytes, lines->size);
    if (write_owed_end(io, file))
        forget(io, file);
}

void io_retry(store_io *io) {
    for (size_t i = held_count(io); i-- > 0;) {
        held_file *file = nth_held(io, i);
        if (file->header ? write_owed_end(io, file) : io_replace(io, file->name.text, &file->text))
            forget(io, file);
    }
}

bool io_set_aside(store_io *io, const char *name, const lander_error *why) {
    const storage *store = &io->host->store;
    for (int number = 1; number <= MAX_SET_ASIDE && !io->is_read_only; number++) {
        stored_path aside;
        snprintf(aside.text, sizeof aside.text, "%s.damaged-%d", name, number);
        if (store->rename(store->self, name, aside.text)) {
            char damage[NOTICE_SIZE];
            error_describe(damage, sizeof damage, name, why);
            notices_report(io->notices, "%s; set aside as %s", damage, aside.text);
            return true;
        }
    }
    io->has_failed = !io->is_read_only;
    return false;
}

bool io_clear_way(store_io *io, const char *name, const fault *why, bool *has_told) {
    if (why->cause != CAUSE_NEWER)
        return io_set_aside(io, name, &why->error);
    if (!*has_told)
        notices_report(io->notices, "%s:%u: %s, so nothing is added to it", name,
                       (unsigned)why->error.line, why->error.message);
    *has_told = true;
    return false;
}

bool io_read_small(store_io *io, const char *name, size_t limit, buffer *text, bool *has_told) {
    storage_status status = io_read(io, name, limit, text);
    if (status == STORAGE_TOO_LARGE)
        return io_set_aside(io, name, &(lander_error){0, "far too large"});
    if (status != STORAGE_FAILED && !text->failed)
        return true;
    if (!*has_told)
        notices_report(io->notices, "%s: cannot be read, so nothing is saved to it until it can.",
                       name);
    *has_told = true;
    return false;
}

int64_t io_seconds(const store_io *io) {
    return io->host->now(io->host->user).seconds;
}

void io_date_of(const store_io *io, int64_t seconds, char date[DATE_SIZE]) {
    int64_t day = (seconds + io->host->now(io->host->user).offset) / SECONDS_IN_DAY;
    date_write(date, day > 0 && day < LAST_DAY ? (int32_t)day : 0);
}

int io_minute_of(const store_io *io, int64_t seconds) {
    int64_t local = seconds + io->host->now(io->host->user).offset;
    return local > 0 ? (int)(local % SECONDS_IN_DAY / 60) : 0;
}

void io_today(const store_io *io, char date[DATE_SIZE]) {
    io_date_of(io, io_seconds(io), date);
}

void io_free(store_io *io) {
    while (held_count(io) > 0)
        forget(io, nth_held(io, 0));
    buffer_free(&io->held);
}

// Reading a table of text: a line with its name and version, and then a line for each entry.

bool table_read(slice text, const char *name, int newest_version, table_entry_reader read,
                void *list, fault *why) {
    bool is_sound = true;
    for (uint32_t number = 1; text.size > 0; number++) {
        slice line = slice_take_line(&text);
        line = slice_take(&line, '#');
        slice rest = line;
        int32_t version;
        if (slice_match(slice_take_field(&rest), name) &&
            table_take_number(&rest, 1, INT32_MAX, &version)) {
            if (version > newest_version)
                return FAULT(why, CAUSE_NEWER, number, "this is from a newer Lander");
            continue;
        }
        const char *wrong = line.size > 0 ? read(line, list) : NULL;
        if (wrong && is_sound)
            is_sound = FAULT(why, CAUSE_MALFORMED, number, "the %s cannot be read", wrong);
    }
    return is_sound;
}

bool table_take_number(slice *line, int32_t low, int32_t high, int32_t *number) {
    int64_t value = 0;
    bool is_sound = slice_number(slice_take_field(line), 10, low, high, &value);
    *number = (int32_t)value;
    return is_sound;
}

bool table_take_word(slice *line, uint32_t *word) {
    int64_t value = 0;
    bool is_sound = slice_number(slice_take_field(line), 16, 0, UINT32_MAX, &value);
    *word = (uint32_t)value;
    return is_sound;
}

bool table_take_flag(slice *line, bool *flag) {
    slice field = slice_take_field(line);
    *flag = slice_match(field, "yes");
    return *flag || slice_match(field, "no");
}

bool table_take_name(slice *line, char *out, size_t capacity) {
    slice field = slice_take_field(line);
    if (field.size == 0 || field.size >= capacity || field.start[0] == '.')
        return false;
    memcpy(out, field.start, field.size);
    out[field.size] = '\0';
    return strspn(out, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.") ==
           field.size;
}
