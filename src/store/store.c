#include "store/store.h"

#include <stdio.h>
#include <string.h>

#include "replay/timeline.h"
#include "store/own_games.h"

enum { RETRY_INTERVAL = 2000000 };

static const char NO_ROOM[] =
    "Storage is full or cannot be written, so keep Lander open: nothing is lost until it closes. "
    "Make room, as by deleting some Games, or allow writing.";

void store_open(store *kept, const app_host *host, notices *board) {
    kept->io = (store_io){.host = host, .notices = board};
    kept->scores.io = kept->records.io = kept->games.io = &kept->io;
    settings_store_open(&kept->settings, &kept->io);
    score_store_sync(&kept->scores);
    record_store_sync(&kept->records);
}

// The smallest come first, so that whatever room there is goes to the scores.
void store_retry(store *kept) {
    kept->since_retry = 0;
    kept->io.has_failed = false;
    if (kept->scores.unsaved.size > 0)
        score_store_sync(&kept->scores);
    if (kept->records.is_behind)
        record_store_sync(&kept->records);
    settings_store_save(&kept->settings);
    io_retry(&kept->io);
}

static const char *trouble_of(const store *kept) {
    const storage *backend = &kept->io.host->store;
    return backend->trouble ? backend->trouble(backend->self) : NULL;
}

static bool is_anything_owed(const store *kept) {
    return kept->io.held.size > 0 || kept->scores.unsaved.size > 0 || kept->records.is_behind ||
           kept->settings.is_behind;
}

bool store_is_unsaved(const store *kept) {
    return is_anything_owed(kept) || trouble_of(kept);
}

// A warning stands until nothing is owed, so a write that works between two that fail says nothing.
static void tell_of_trouble(store *kept) {
    notices *board = kept->io.notices;
    const char *trouble = trouble_of(kept);
    if (!trouble && !kept->warning[0] && kept->io.has_failed && is_anything_owed(kept))
        trouble = NO_ROOM;
    if (trouble && strncmp(trouble, kept->warning, sizeof kept->warning - 1) != 0) {
        notices_withdraw(board, kept->warning);
        snprintf(kept->warning, sizeof kept->warning, "%s", trouble);
        notices_report(board, "%s", trouble);
    } else if (kept->warning[0] && !store_is_unsaved(kept)) {
        notices_withdraw(board, kept->warning);
        kept->warning[0] = '\0';
        notices_remark(board, "Storage works again, and everything is saved.");
    }
}

// As soon as can be, so that a friend's game which comes later is not taken for one of them.
static void list_legacy_games(store *kept) {
    own_games own = {0};
    own_games_load(&own, &kept->io);
    buffer_free(&own.entries);
    kept->has_sought_legacy = true;
}

void store_advance(store *kept, uint32_t microseconds) {
    if (!kept->has_sought_legacy)
        list_legacy_games(kept);
    kept->since_retry += microseconds;
    if (kept->since_retry >= RETRY_INTERVAL)
        store_retry(kept);
    tell_of_trouble(kept);
    catalogue_look_further(&kept->games);
}

void store_reload(store *kept) {
    kept->has_sought_legacy = false;
    settings_store_reload(&kept->settings);
    score_store_sync(&kept->scores);
    record_store_sync(&kept->records);
    catalogue_refresh(&kept->games);
}

bool store_owns(store *kept, const game_notes *notes, const char *name) {
    own_games own = {0};
    own_games_load(&own, &kept->io);
    bool is_own = own_games_include(&own, notes->flight, name);
    buffer_free(&own.entries);
    return is_own;
}

void store_delete_selected(store *kept) {
    catalogue_delete_selected(&kept->games);
    store_retry(kept);
}

bool store_keep_rival(store *kept, const game_replay *run, uint32_t checksum,
                      char name[FILE_NAME_SIZE]) {
    snprintf(name, FILE_NAME_SIZE, FRIEND_PREFIX "%08x.replay", (unsigned)checksum);
    stored_path path = replay_path(name);
    if (io_glimpse(&kept->io, path.text, &(storage_glimpse){0}) != STORAGE_MISSING ||
        !io_claim(&kept->io, path.text, false))
        return false;
    buffer text = {0};
    replay_write(&text, run, run->is_finished);
    io_replace_or_hold(&kept->io, path.text, &text);
    io_release(&kept->io, path.text);
    buffer_free(&text);
    return true;
}

void store_close(store *kept) {
    store_retry(kept);
    if (is_anything_owed(kept))
        notices_report(kept->io.notices,
                       "storage is full or cannot be written, so not everything was saved");
    buffer_free(&kept->settings.salvaged);
    catalogue_free(&kept->games);
    buffer_free(&kept->scores.unsaved);
    buffer_free(&kept->records.list.entries);
    io_free(&kept->io);
}
