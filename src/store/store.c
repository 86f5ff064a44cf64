#include "store/store.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "store/stored_game.h"

enum { RETRY_INTERVAL = 2000000 };

static const char NO_ROOM[] =
    "Storage is full or cannot be written, so keep Lander open: nothing is lost until it closes. "
    "Make room, as by deleting games under Games and scores, or allow writing.";

void store_open(player_store *store, const app_host *host, notice_queue *notices) {
    store->io = (store_io){.host = host, .notices = notices};
    store->scores.io = store->records.io = store->games.io = store->shapes.io = &store->io;
    store->courses.io = &store->io;
    settings_store_open(&store->settings, &store->io);
    score_store_sync(&store->scores);
    record_store_sync(&store->records);
}

// The smallest come first, so that whatever room there is goes to the scores.
void store_retry(player_store *store) {
    store->since_retry = 0;
    store->io.has_failed = false;
    if (store->scores.unsaved.size > 0)
        score_store_sync(&store->scores);
    if (store->records.is_behind)
        record_store_sync(&store->records);
    settings_store_save(&store->settings);
    io_retry(&store->io);
}

static const char *trouble_of(const player_store *store) {
    const storage *backend = &store->io.host->store;
    return backend->trouble ? backend->trouble(backend->self) : NULL;
}

static bool is_anything_owed(const player_store *store) {
    return store->io.held.size > 0 || store->scores.unsaved.size > 0 || store->records.is_behind ||
           store->settings.is_behind;
}

bool store_is_unsaved(const player_store *store) {
    return is_anything_owed(store) || trouble_of(store);
}

// A warning stands until nothing is owed, so a write that works between two that fail says nothing.
static void tell_of_trouble(player_store *store) {
    notice_queue *notices = store->io.notices;
    const char *trouble = trouble_of(store);
    if (!trouble && !store->warning[0] && store->io.has_failed && is_anything_owed(store))
        trouble = NO_ROOM;
    if (trouble && strncmp(trouble, store->warning, sizeof store->warning - 1) != 0) {
        notices_withdraw(notices, store->warning);
        utf8_print(store->warning, sizeof store->warning, "%s", trouble);
        notices_report(notices, "%s", trouble);
    } else if (store->warning[0] && !store_is_unsaved(store)) {
        notices_withdraw(notices, store->warning);
        store->warning[0] = '\0';
        notices_remark(notices, "Storage works again, and everything is saved.");
    }
}

// As soon as can be, so that a friend's game which comes later is not taken for one of them.
static void list_legacy_games(player_store *store) {
    own_games own = {0};
    own_games_load(&own, &store->io);
    buffer_free(&own.entries);
    store->has_sought_legacy = true;
}

void store_advance(player_store *store, uint32_t microseconds) {
    if (!store->has_sought_legacy)
        list_legacy_games(store);
    store->since_retry += microseconds;
    if (store->since_retry >= RETRY_INTERVAL)
        store_retry(store);
    tell_of_trouble(store);
    catalogue_look_further(&store->games);
}

void store_reload(player_store *store) {
    store->has_sought_legacy = false;
    settings_store_reload(&store->settings);
    score_store_sync(&store->scores);
    record_store_sync(&store->records);
    catalogue_refresh(&store->games);
    shape_store_reload(&store->shapes);
}

bool store_owns(player_store *store, const game_notes *notes, const char *name) {
    own_games own = {0};
    own_games_load(&own, &store->io);
    bool is_own = own_games_include(&own, notes->flight, name);
    buffer_free(&own.entries);
    return is_own;
}

bool store_keep_rival(player_store *store, const game_replay *run, uint32_t checksum,
                      char name[FILE_NAME_SIZE]) {
    snprintf(name, FILE_NAME_SIZE, FRIEND_PREFIX "%08x.replay", (unsigned)checksum);
    stored_path path = replay_path(name);
    if (io_glimpse(&store->io, path.text, &(storage_glimpse){0}) != STORAGE_MISSING ||
        !io_claim(&store->io, path.text, false))
        return false;
    buffer text = {0};
    replay_write(&text, run, run->is_finished);
    io_replace_or_hold(&store->io, path.text, &text);
    io_release(&store->io, path.text);
    buffer_free(&text);
    return true;
}

void store_close(player_store *store) {
    store_retry(store);
    if (is_anything_owed(store))
        notices_report(store->io.notices,
                       "storage is full or cannot be written, so not everything was saved");
    buffer_free(&store->settings.salvaged);
    catalogue_free(&store->games);
    course_store_free(&store->courses);
    shape_store_use(&store->shapes, NULL);
    known_files_free(&store->known);
    buffer_free(&store->scores.unsaved);
    buffer_free(&store->records.list.entries);
    io_free(&store->io);
}
