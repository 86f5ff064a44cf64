#include "app/store/store.h"

#include <stdio.h>

#include "replay/recorder.h"

enum { RETRY_INTERVAL = 2000000 };

static const char NO_ROOM[] =
    "Storage is full or cannot be written, so keep Lander open: nothing is lost until it closes. "
    "To make room, go to Games on the title and delete some.";

void store_open(store *kept, const app_host *host, notices *board) {
    kept->io = (store_io){.host = host, .notices = board};
    kept->scores.io = kept->records.io = kept->games.io = &kept->io;
    settings_store_open(&kept->settings, &kept->io);
    score_store_sync(&kept->scores);
    record_store_sync(&kept->records);
}

// The smallest come first, so that whatever room there is goes to the scores.
static void retry(store *kept) {
    kept->since_retry = 0;
    kept->io.has_failed = false;
    if (kept->scores.unsaved.size > 0)
        score_store_sync(&kept->scores);
    if (kept->records.is_behind)
        record_store_sync(&kept->records);
    settings_store_save(&kept->settings);
    io_retry(&kept->io);
}

void store_advance(store *kept, uint32_t microseconds) {
    const storage *backend = &kept->io.host->store;
    kept->since_retry += microseconds;
    if (kept->since_retry >= RETRY_INTERVAL)
        retry(kept);
    bool is_failing = kept->io.has_failed || (backend->is_full && backend->is_full(backend->self));
    if (is_failing && !kept->is_failing)
        notices_report(kept->io.notices, NO_ROOM);
    if (!is_failing && kept->is_failing) {
        notices_withdraw(kept->io.notices, NO_ROOM);
        notices_remark(kept->io.notices, "There is room again, and everything is saved.");
    }
    kept->is_failing = is_failing;
    catalogue_look_further(&kept->games);
}

void store_delete_selected(store *kept) {
    catalogue_delete_selected(&kept->games);
    retry(kept);
}

bool store_keep_rival(store *kept, const tape *run) {
    if (!run->is_finished)
        return false;
    char name[REPLAY_NAME_SIZE];
    snprintf(name, sizeof name, "friend-%08x.replay",
             (unsigned)tape_check(run, tape_check_count(run) - 1).check.checksum);
    stored_path path = replay_path(name);
    if (io_glimpse(&kept->io, path.text, &(storage_glimpse){0}) != STORAGE_MISSING ||
        !io_claim(&kept->io, path.text, false))
        return false;
    buffer text = {0};
    recorder_write_whole(&text, run, true);
    io_replace_or_hold(&kept->io, path.text, &text);
    io_release(&kept->io, path.text);
    buffer_free(&text);
    return true;
}

void store_close(store *kept) {
    retry(kept);
    if (kept->io.has_failed && !kept->is_failing)
        notices_report(kept->io.notices,
                       "storage is full or cannot be written, so not everything was saved");
    catalogue_free(&kept->games);
    buffer_free(&kept->scores.unsaved);
    buffer_free(&kept->records.list.entries);
    io_free(&kept->io);
}
