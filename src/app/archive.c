#include "app/archive.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/error.h"

enum { PATH_SIZE = 96, MAX_SET_ASIDE = 100, NUMBER_DIGITS = 6, MAX_COMPLAINTS = 3 };

typedef struct {
    char text[PATH_SIZE];
} path;

static path replay_path(const char *name) {
    path full;
    snprintf(full.text, sizeof full.text, STORAGE_REPLAYS "%s", name);
    return full;
}

static path damaged_path(const char *name, int number) {
    path full;
    snprintf(full.text, sizeof full.text, "%.70s.damaged-%d", name, number);
    return full;
}

static bool check_written(archive *kept, bool written, const char *name) {
    if (!written && !kept->told_of_failure)
        notices_report(kept->notices,
                       "%s: cannot be saved, as storage is full, read-only or blocked. "
                       "You can play on.",
                       name);
    kept->told_of_failure |= !written;
    return written;
}

static bool replace(archive *kept, const char *name, const buffer *text) {
    storage *store = &kept->store;
    return check_written(
        kept, !text->failed && store->replace(store->self, name, text->bytes, text->size), name);
}

// Returns whether the name is free to be used again.
static bool set_aside(archive *kept, const char *name, const lander_error *why) {
    char fault[NOTICE_SIZE];
    error_describe(fault, sizeof fault, name, why);
    for (int number = 1; number <= MAX_SET_ASIDE; number++) {
        path aside = damaged_path(name, number);
        if (kept->store.rename(kept->store.self, name, aside.text)) {
            notices_report(kept->notices, "%s; set aside as %s", fault, aside.text);
            return true;
        }
    }
    if (!kept->told_of_failure)
        notices_report(kept->notices, "%s; left as it is", fault);
    kept->told_of_failure = true;
    return false;
}

// False if there is something of that name that could be neither read nor set aside.
static bool read_or_set_aside(archive *kept, const char *name, size_t limit, buffer *text) {
    storage_status status = kept->store.read(kept->store.self, name, limit, text);
    if (status == STORAGE_TOO_LARGE)
        return set_aside(kept, name, &(lander_error){0, "far too large"});
    if (status != STORAGE_FAILED && !text->failed)
        return true;
    if (!kept->told_of_failure)
        notices_report(kept->notices,
                       "%s: cannot be read, so nothing is saved to it. You can play on.", name);
    kept->told_of_failure = true;
    return false;
}

static bool read_settings_text(archive *kept, buffer *text) {
    if (!read_or_set_aside(kept, STORAGE_SETTINGS, MAX_SETTINGS_FILE, text))
        return false;
    if (text->size == 0 || !memchr(text->bytes, '\0', text->size))
        return true;
    buffer_free(text);
    return set_aside(kept, STORAGE_SETTINGS, &(lander_error){0, "not UTF-8 text"});
}

typedef struct {
    notices *notices;
    int count;
} complaints;

static void complain(void *user, const lander_error *error) {
    complaints *so_far = user;
    if (++so_far->count <= MAX_COMPLAINTS)
        notices_report(so_far->notices, STORAGE_SETTINGS ":%u: %s", (unsigned)error->line,
                       error->message);
}

void archive_load_settings(archive *kept, settings *all) {
    buffer text = {0};
    complaints so_far = {kept->notices, 0};
    read_settings_text(kept, &text);
    settings_read(all, text.bytes, text.size, complain, &so_far);
    if (so_far.count > MAX_COMPLAINTS)
        notices_report(kept->notices, STORAGE_SETTINGS ": and %d more bad lines",
                       so_far.count - MAX_COMPLAINTS);
    buffer_free(&text);
}

void archive_save_settings(archive *kept, const settings *all, setting first, setting last) {
    storage *store = &kept->store;
    if (!check_written(kept, store->claim(store->self, STORAGE_SETTINGS, true), STORAGE_SETTINGS))
        return;
    buffer before = {0};
    buffer after = {0};
    if (read_settings_text(kept, &before)) {
        settings_write(all, first, last, before.bytes, before.size, &after);
        replace(kept, STORAGE_SETTINGS, &after);
    }
    store->release(store->self, STORAGE_SETTINGS);
    buffer_free(&before);
    buffer_free(&after);
}

static bool save_scores(archive *kept) {
    buffer text = {0};
    scores_write(&kept->scores, &text);
    bool saved = replace(kept, STORAGE_SCORES, &text);
    buffer_free(&text);
    return saved;
}

// Returns whether `kept->scores` now holds all that is stored, and so may be written back.
static bool read_scores(archive *kept) {
    buffer text = {0};
    lander_error error;
    bool usable = read_or_set_aside(kept, STORAGE_SCORES, MAX_SCORES_FILE, &text);
    scores_status status = scores_read(&kept->scores, text.bytes, text.size, &error);
    buffer_free(&text);
    if (status == SCORES_DAMAGED)
        return set_aside(kept, STORAGE_SCORES, &error) && save_scores(kept);
    if (status == SCORES_NEWER && !kept->told_of_scores) {
        notices_report(kept->notices, STORAGE_SCORES ":%u: %s, so no score is added",
                       (unsigned)error.line, error.message);
        kept->told_of_scores = true;
    }
    return usable && status == SCORES_OK;
}

// Reads, adds `entry` if there is one, and writes, all under one claim. Returns whether that went
// well. Scores that could not be stored stay on show, and are tried again next time.
static bool update_scores(archive *kept, const score_entry *entry, int *place) {
    storage *store = &kept->store;
    if (entry && kept->unsaved_count < MAX_UNSAVED)
        kept->unsaved[kept->unsaved_count++] = *entry;
    bool claimed = store->claim(store->self, STORAGE_SCORES, true);
    bool sound = check_written(kept, claimed, STORAGE_SCORES) && read_scores(kept);
    for (int i = 0; i < kept->unsaved_count; i++)
        scores_add(&kept->scores, &kept->unsaved[i]);
    if (entry)
        *place = scores_add(&kept->scores, entry);
    if (sound && kept->unsaved_count > 0 && save_scores(kept))
        kept->unsaved_count = 0;
    if (claimed)
        store->release(store->self, STORAGE_SCORES);
    return sound;
}

void archive_load_scores(archive *kept) {
    update_scores(kept, NULL, NULL);
}

static void write_date(const archive *kept, char date[DATE_SIZE]) {
    time_t now = (time_t)kept->date;
    const struct tm *day = gmtime(&now);
    snprintf(date, DATE_SIZE, "%04u-%02u-%02u", day ? (unsigned)(day->tm_year + 1900) % 10000 : 0,
             day ? (unsigned)(day->tm_mon + 1) % 100 : 0, day ? (unsigned)day->tm_mday % 100 : 0);
}

int archive_add_score(archive *kept, score_entry entry) {
    int place = 0;
    write_date(kept, entry.date);
    update_scores(kept, &entry, &place);
    return place;
}

typedef struct {
    char name[REPLAY_NAME_SIZE];
} replay_name;

bool archive_is_replay_name(const char *name) {
    static const char PATTERN[] = "######-####-##-##.replay";
    for (size_t i = 0; i < sizeof PATTERN; i++)
        if (PATTERN[i] == '#' ? name[i] < '0' || name[i] > '9' : name[i] != PATTERN[i])
            return false;
    return true;
}

static void collect(void *user, const char *full_name) {
    replay_name found;
    snprintf(found.name, sizeof found.name, "%s", full_name + strlen(STORAGE_REPLAYS));
    if (archive_is_replay_name(found.name))
        buffer_add(user, &found, sizeof found);
}

static int newest_first(const void *a, const void *b) {
    return strcmp(b, a);
}

// The caller frees the list.
static replay_name *list_replays(archive *kept, size_t *count) {
    buffer list = {0};
    kept->store.list_replays(kept->store.self, collect, &list);
    *count = list.size / sizeof(replay_name);
    if (*count > 0)
        qsort(list.bytes, *count, sizeof(replay_name), newest_first);
    return (replay_name *)list.bytes;
}

// Scores that were set aside count too, since the player may yet mend them.
static void add_all_score_text(archive *kept, buffer *text) {
    scores_write(&kept->scores, text);
    for (int number = 1; number <= MAX_SET_ASIDE; number++) {
        path aside = damaged_path(STORAGE_SCORES, number);
        if (kept->store.read(kept->store.self, aside.text, MAX_SCORES_FILE, text) ==
            STORAGE_MISSING)
            break;
    }
    size_t kept_size = 0; // without zero bytes, which would end the search
    for (size_t i = 0; i < text->size; i++)
        if (text->bytes[i] != '\0')
            text->bytes[kept_size++] = text->bytes[i];
    buffer_cut(text, kept_size);
}

static void prune(archive *kept, const replay_name *replays, size_t count) {
    if (count < KEPT_REPLAYS || !update_scores(kept, NULL, NULL))
        return;
    buffer honoured = {0};
    add_all_score_text(kept, &honoured);
    int ordinary = 1; // the one about to begin
    for (size_t i = 0; i < count && !honoured.failed; i++) {
        const char *name = replays[i].name;
        if (strstr(honoured.bytes, name) || ++ordinary <= KEPT_REPLAYS ||
            !archive_claim_replay(kept, name))
            continue;
        kept->store.remove(kept->store.self, replay_path(name).text);
        archive_release_replay(kept, name);
    }
    buffer_free(&honoured);
}

static bool exists(archive *kept, const char *name) {
    buffer text = {0};
    storage_status status = kept->store.read(kept->store.self, replay_path(name).text, 0, &text);
    buffer_free(&text);
    return status == STORAGE_OK || status == STORAGE_TOO_LARGE;
}

void archive_begin_replay(archive *kept, char name[REPLAY_NAME_SIZE]) {
    size_t count;
    replay_name *replays = list_replays(kept, &count);
    long number = count > 0 ? strtol(replays[0].name, NULL, 10) : 0;
    prune(kept, replays, count);
    free(replays);
    char date[DATE_SIZE];
    write_date(kept, date);
    for (;;) {
        snprintf(name, REPLAY_NAME_SIZE, "%0*ld-%s.replay", NUMBER_DIGITS, ++number, date);
        if (!archive_claim_replay(kept, name))
            continue;
        if (!exists(kept, name))
            return;
        archive_release_replay(kept, name);
    }
}

bool archive_claim_replay(archive *kept, const char *name) {
    return kept->store.claim(kept->store.self, replay_path(name).text, false);
}

void archive_release_replay(archive *kept, const char *name) {
    kept->store.release(kept->store.self, replay_path(name).text);
}

bool archive_save_replay(archive *kept, const char *name, const buffer *text, size_t stored) {
    storage *store = &kept->store;
    path full = replay_path(name);
    if (stored > 0 && !text->failed &&
        store->append(store->self, full.text, text->bytes + stored, text->size - stored))
        return true;
    return replace(kept, full.text, text);
}

bool archive_load_replay(archive *kept, const char *name, buffer *text) {
    if (kept->store.read(kept->store.self, replay_path(name).text, LANDER_MAX_REPLAY_FILE, text) !=
        STORAGE_OK)
        return false;
    size_t whole = text->size;
    while (whole > 0 && text->bytes[whole - 1] != '\n' && text->bytes[whole - 1] != '\r')
        whole--;
    buffer_cut(text, whole);
    return !text->failed;
}

bool archive_find_unfinished(archive *kept, char name[REPLAY_NAME_SIZE], tape *game) {
    size_t count;
    replay_name *replays = list_replays(kept, &count);
    name[0] = '\0';
    for (size_t i = 0; i < count && !name[0]; i++)
        if (archive_claim_replay(kept, replays[i].name))
            memcpy(name, replays[i].name, REPLAY_NAME_SIZE);
    free(replays);
    if (!name[0])
        return false;

    buffer text = {0};
    lander_error error;
    if (archive_load_replay(kept, name, &text) && !tape_read(game, text.bytes, text.size, &error) &&
        !strstr(error.message, FROM_NEWER_LANDER))
        set_aside(kept, replay_path(name).text, &error);
    buffer_free(&text);
    archive_release_replay(kept, name);
    if (game->finished)
        tape_free(game);
    return game->ticks > 0;
}
