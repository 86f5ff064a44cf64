#include "store/courses.h"

#include <stdio.h>
#include <string.h>

#include "base/crc.h"
#include "formats/challenge_text.h"

enum { LIST_VERSION = 1, MAX_LIST_FILE = 1 << 20 };

static const char HEADER[] = "lander-courses 1\n";

static stored_path path_of(uint32_t id, const char *extension) {
    stored_path path;
    snprintf(path.text, sizeof path.text, STORAGE_COURSES "%08x.%s", (unsigned)id, extension);
    return path;
}

static storage_status read_course(course_store *store, uint32_t id, buffer *out) {
    return io_read(store->io, path_of(id, "challenge").text, MAX_CHALLENGE_FILE, out);
}

static uint32_t checksum_of(const buffer *text) {
    return crc32_add(0, text->bytes, text->size);
}

// The list.

static int count_in(const buffer *entries) {
    return (int)(entries->size / sizeof(stored_course));
}

static stored_course *nth_in(const buffer *entries, int index) {
    return (stored_course *)entries->bytes + index;
}

// An id that was deleted may be taken again, so its last line counts.
static const char *read_line(slice line, void *entries) {
    stored_course entry = {0};
    if (!table_take_word(&line, &entry.id) || entry.id == 0)
        return "id";
    if (!table_take_flag(&line, &entry.is_own))
        return "owner";
    for (int i = 0; i < count_in(entries); i++)
        if (nth_in(entries, i)->id == entry.id)
            nth_in(entries, i)->id = 0;
    buffer_add(entries, &entry, sizeof entry);
    return NULL;
}

static void write_line(buffer *out, uint32_t id, bool is_own) {
    buffer_print(out, "%08x\t%s\n", (unsigned)id, is_own ? "yes" : "no");
}

static buffer read_list(slice text) {
    buffer entries = {0};
    table_read(text, "lander-courses", LIST_VERSION, read_line, &entries, &(fault){0});
    return entries;
}

static void summarise(stored_course *entry) {
    challenge course;
    if (!challenge_read(&course, entry->text.bytes, entry->text.size, &(lander_error){0}) ||
        course.ship != SHIP_MODERN)
        return;
    entry->identity = challenge_identity(&course);
    memcpy(entry->name, course.name, sizeof entry->name);
}

bool course_store_refresh(course_store *store) {
    buffer text = {0};
    storage_status status = io_read(store->io, STORAGE_COURSE_LIST, MAX_LIST_FILE, &text);
    bool is_whole = status == STORAGE_OK || status == STORAGE_MISSING;
    buffer listed = read_list(slice_of_file(text.bytes, text.size));
    course_store_free(store);
    for (int i = count_in(&listed); i-- > 0;) {
        stored_course *entry = nth_in(&listed, i);
        status = entry->id ? read_course(store, entry->id, &entry->text) : STORAGE_MISSING;
        if (status == STORAGE_MISSING)
            continue;
        is_whole &= status == STORAGE_OK;
        summarise(entry);
        buffer_add(&store->entries, entry, sizeof *entry);
    }
    buffer_free(&listed);
    buffer_free(&text);
    return is_whole && !store->entries.failed;
}

int course_store_count(const course_store *store) {
    return count_in(&store->entries);
}

const stored_course *course_store_nth(const course_store *store, int index) {
    return nth_in(&store->entries, index);
}

// Writing.

static bool is_free(course_store *store, uint32_t id) {
    buffer text = {0};
    storage_status status = read_course(store, id, &text);
    buffer_free(&text);
    return id != 0 && status == STORAGE_MISSING;
}

// The line goes first, so that a kill leaves no file which the list lacks. It begins with a line
// end of its own, in case the one before was torn.
uint32_t course_store_add(course_store *store, uint32_t wish, bool is_own, const buffer *text) {
    enum { MOST_TRIES = 100 };
    for (int i = 0; i < MOST_TRIES && !is_free(store, wish); i++)
        wish++;
    buffer line = {0};
    buffer_add(&line, "\n", 1);
    write_line(&line, wish, is_own);
    io_add_lines(store->io, STORAGE_COURSE_LIST, HEADER, &line);
    io_replace_or_hold(store->io, path_of(wish, "challenge").text, text);
    buffer_free(&line);
    return wish;
}

uint32_t course_store_update(course_store *store, uint32_t id, uint32_t before,
                             const buffer *text) {
    buffer stored = {0};
    bool is_as_left =
        read_course(store, id, &stored) == STORAGE_OK && checksum_of(&stored) == before;
    buffer_free(&stored);
    if (!is_as_left)
        return course_store_add(store, checksum_of(text), true, text);
    io_replace_or_hold(store->io, path_of(id, "challenge").text, text);
    return id;
}

bool course_store_read_proof(course_store *store, uint32_t id, buffer *out) {
    return io_read(store->io, path_of(id, "replay").text, LANDER_MAX_REPLAY_FILE, out) ==
           STORAGE_OK;
}

void course_store_write_proof(course_store *store, uint32_t id, const buffer *run) {
    io_replace_or_hold(store->io, path_of(id, "replay").text, run);
}

static void offer_proof(course_store *store, uint32_t id, const buffer *run) {
    buffer held = {0};
    if (run && run->size > 0 && !course_store_read_proof(store, id, &held))
        course_store_write_proof(store, id, run);
    buffer_free(&held);
}

bool course_store_keep(course_store *store, const challenge *course, const buffer *run) {
    uint32_t identity = challenge_identity(course);
    course_store_refresh(store);
    for (int i = 0; i < course_store_count(store); i++) {
        const stored_course *entry = course_store_nth(store, i);
        if (entry->identity == identity && !entry->is_own)
            offer_proof(store, entry->id, run);
        if (entry->identity == identity)
            return false;
    }
    buffer text = {0};
    challenge_write(&text, course);
    offer_proof(store, course_store_add(store, identity, false, &text), run);
    buffer_free(&text);
    return true;
}

bool course_store_delete(course_store *store, uint32_t id) {
    return io_remove(store->io, path_of(id, "challenge").text) &&
           io_remove(store->io, path_of(id, "replay").text);
}

// Backups.

bool course_store_export(course_store *store, void (*add)(void *user, const char *name, slice text),
                         void *user) {
    bool is_whole = course_store_refresh(store);
    buffer list = {0};
    buffer_print(&list, "%s", HEADER);
    for (int i = course_store_count(store); i-- > 0;) {
        const stored_course *entry = course_store_nth(store, i);
        buffer run = {0};
        write_line(&list, entry->id, entry->is_own);
        add(user, path_of(entry->id, "challenge").text,
            (slice){entry->text.bytes, entry->text.size});
        if (course_store_read_proof(store, entry->id, &run))
            add(user, path_of(entry->id, "replay").text, (slice){run.bytes, run.size});
        buffer_free(&run);
    }
    if (course_store_count(store) > 0)
        add(user, STORAGE_COURSE_LIST, (slice){list.bytes, list.size});
    is_whole &= !list.failed;
    buffer_free(&list);
    return is_whole;
}

static uint32_t id_holding(const course_store *store, const buffer *text) {
    for (int i = 0; i < course_store_count(store); i++) {
        const stored_course *entry = course_store_nth(store, i);
        if (entry->text.size == text->size &&
            memcmp(entry->text.bytes, text->bytes, text->size) == 0)
            return entry->id;
    }
    return 0;
}

static buffer view_of(slice text) {
    return (buffer){.bytes = (char *)text.start, .size = text.size};
}

void course_store_import(course_store *store, slice (*find)(const void *user, const char *name),
                         const void *user) {
    buffer listed = read_list(find(user, STORAGE_COURSE_LIST));
    course_store_refresh(store);
    for (int i = 0; i < count_in(&listed); i++) {
        const stored_course *entry = nth_in(&listed, i);
        buffer text = view_of(find(user, path_of(entry->id, "challenge").text));
        buffer run = view_of(find(user, path_of(entry->id, "replay").text));
        if (text.size == 0)
            continue;
        uint32_t id = id_holding(store, &text);
        offer_proof(store, id ? id : course_store_add(store, entry->id, entry->is_own, &text),
                    &run);
    }
    buffer_free(&listed);
}

void course_store_free(course_store *store) {
    for (int i = 0; i < course_store_count(store); i++)
        buffer_free(&nth_in(&store->entries, i)->text);
    buffer_free(&store->entries);
}
