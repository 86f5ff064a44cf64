// Long games and snapshots, which are loaded a little in each frame, behind a screen.
#include <string.h>

#include "app/parts.h"

// Puts the screen up or takes it down, as need be.
static void show_loading(app *self) {
    if (is_loading(self) && app_is_flying(self)) { // so that stopping leads to a game that waits
        screen_context context = context_of(self);
        stack_push(&self->screens, &context, SCREEN_PAUSE);
    }
    if (is_loading(self) && !shows(self, SCREEN_LOADING))
        open_screen(self, SCREEN_LOADING);
    else if (!is_loading(self) && shows(self, SCREEN_LOADING))
        go_back(self);
    if (shows(self, SCREEN_LOADING))
        stack_top(&self->screens)->argument =
            (int32_t)(100 * (awaits_snapshot(self) ? past_progress(&self->search.past)
                                                   : request_progress(&self->request)));
}

void heed_request(app *self, activity_news news) {
    if (news == NEWS_NONE)
        show_loading(self);
    else if (shows(self, SCREEN_LOADING))
        stack_pop(&self->screens);
    change_screen_for(self, news);
}

// Frames that are run again are heard but once, so they need no splice. Nor does a game with no
// music, which goes on sample for sample.
static bool restore(app *self, const app_snapshot *snapshot, bool is_rerun, fault *why) {
    mixer own = self->seat.sound;
    mixer friend = friend_of(self)->sound;
    music_player music = self->activities.music;
    sound_output old = output_of(self);
    if (!snapshot_restore(snapshot, &self->search, &self->activities, &self->screens, is_rerun,
                          why))
        return false;
    if (!is_rerun && memcmp(&music, &snapshot->music, sizeof music) != 0)
        splice_begin(&self->splice, (sound_output){&own, old.friend ? &friend : NULL, &music,
                                                   old.volume, old.music_volume});
    return true;
}

// The player may have let go of a control meanwhile, and the platform will not say so again.
static void restore_awaited(app *self) {
    control_state *then = &self->awaited.controls;
    const control_state *now = &self->seat.input.controls;
    memcpy(then->level, now->level, sizeof then->level);
    memcpy(then->state, now->state, sizeof then->state);
    self->awaited.repeat = self->seat.input.repeat;
    restore(self, &self->awaited, false, &(fault){0});
}

static void advance_search(app *self) {
    if (past_search_advance(&self->search, &self->awaited, &self->store))
        restore_awaited(self);
    else
        show_loading(self);
}

void advance_loading(app *self) {
    if (awaits_snapshot(self))
        self->advance_search(self);
    else
        heed_request(self, request_run(&self->request, &self->activities));
}

void app_finish_loading(app *self) {
    while (is_loading(self))
        advance_loading(self);
}

size_t app_snapshot_size(void) {
    return SNAPSHOT_SIZE;
}

void app_snapshot_save(app *self, uint8_t *bytes) {
    if (!awaits_snapshot(self))
        snapshot_take(&self->snapshot, &self->activities, &self->screens);
    snapshot_write(bytes, awaits_snapshot(self) ? &self->awaited : &self->snapshot);
}

bool app_snapshot_load(app *self, const uint8_t *bytes, size_t size, bool is_rerun,
                       lander_error *error) {
    fault why;
    self->advance_search = advance_search;
    bool is_sound = snapshot_read(&self->snapshot, bytes, size, &why);
    if (is_sound && self->snapshot.activity == ACTIVITY_PLAY)
        stop_loading(self);
    if (is_sound && !is_rerun && snapshot_prepare_search(&self->snapshot, &self->activities) &&
        !past_search_advance(&self->search, &self->snapshot, &self->store)) {
        self->awaited = self->snapshot;
        show_loading(self);
        return true;
    }
    if (!is_sound || !restore(self, &self->snapshot, is_rerun, &why)) {
        *error = why.error;
        return false;
    }
    stop_loading(self);
    return true;
}
