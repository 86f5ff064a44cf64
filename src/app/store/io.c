#include "app/store/io.h"

#include <lander/replay.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"

enum { MAX_SET_ASIDE = 100, LAST_DAY = 2900000 /* in the year 9909 */ };

typedef struct {
    stored_path name;
    buffer text;
    bool is_let_go; // its claim is kept only until it is written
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

static void forget(store_io *io, held_file *file) {
    const storage *store = &io->host->store;
    if (file->is_let_go)
        store->release(store->self, file->name.text);
    buffer_free(&file->text);
    *file = *nth_held(io, held_count(io) - 1);
    buffer_cut(&io->held, io->held.size - sizeof *file);
}

storage_status io_read(store_io *io, const char *name, size_t limit, buffer *out) {
    const storage *store = &io->host->store;
    const held_file *file = find_held(io, name);
    if (!file)
        return store->read(store->self, name, limit, out);
    buffer_add(out, file->text.bytes, file->text.size);
    return out->failed ? STORAGE_FAILED : STORAGE_OK;
}

storage_status io_glimpse(store_io *io, const char *name, storage_glimpse *out) {
    const storage *store = &io->host->store;
    const held_file *file = find_held(io, name);
    if (!file)
        return store->glimpse(store->self, name, out);
    out->modified = io->host->now(io->host->user).seconds * 1000;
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

void io_list_replays(store_io *io, void (*visit)(void *user, const char *name), void *user) {
    const storage *store = &io->host->store;
    store->list_replays(store->self, visit_unless_held, &(listing){io, visit, user});
    for (size_t i = 0; i < held_count(io); i++) {
        const char *name = nth_held(io, i)->name.text;
        if (strstr(name, STORAGE_REPLAYS) == name)
            visit(user, name);
    }
}

bool io_claim(store_io *io, const char *name, bool wait) {
    const storage *store = &io->host->store;
    held_file *file = find_held(io, name);
    if (!file || !file->is_let_go)
        return store->claim(store->self, name, wait);
    file->is_let_go = false;
    return true;
}

void io_release(store_io *io, const char *name) {
    const storage *store = &io->host->store;
    held_file *file = find_held(io, name);
    if (file)
        file->is_let_go = true;
    else
        store->release(store->self, name);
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

void io_replace_or_hold(store_io *io, const char *name, const buffer *text) {
    if (!find_held(io, name) && !io_replace(io, name, text)) {
        held_file fresh = {0};
        snprintf(fresh.name.text, sizeof fresh.name.text, "%s", name);
        buffer_add(&io->held, &fresh, text->failed ? 0 : sizeof fresh);
    }
    held_file *file = find_held(io, name);
    if (file && !text->failed) {
        buffer_cut(&file->text, 0);
        buffer_add(&file->text, text->bytes, text->size);
    }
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

// A journal is under no claim, so another copy may have added to it meanwhile.
static void take_in_journal(const store_io *io, held_file *file) {
    const storage *store = &io->host->store;
    buffer stored = {0};
    if (strstr(file->name.text, STORAGE_JOURNALS) == file->name.text &&
        store->read(store->self, file->name.text, LANDER_MAX_REPLAY_FILE, &stored) == STORAGE_OK &&
        stored.size > 0 && !strstr(file->text.bytes, stored.bytes))
        buffer_print(&file->text, "\n%s", stored.bytes);
    buffer_free(&stored);
}

void io_retry(store_io *io) {
    for (size_t i = held_count(io); i-- > 0;) {
        take_in_journal(io, nth_held(io, i));
        if (io_replace(io, nth_held(io, i)->name.text, &nth_held(io, i)->text))
            forget(io, nth_held(io, i));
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

void io_date_of(const store_io *io, int64_t seconds, char date[DATE_SIZE]) {
    int64_t day = (seconds + io->host->now(io->host->user).offset) / SECONDS_IN_DAY;
    date_write(date, day > 0 && day < LAST_DAY ? (int32_t)day : 0);
}

void io_today(const store_io *io, char date[DATE_SIZE]) {
    io_date_of(io, io->host->now(io->host->user).seconds, date);
}

void io_free(store_io *io) {
    while (held_count(io) > 0)
        forget(io, nth_held(io, 0));
    buffer_free(&io->held);
}
