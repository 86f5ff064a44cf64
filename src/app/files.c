// What a platform opens or is handed: replays, courses, shapes, backups and clips.
#include "app/parts.h"
#include "formats/file_kind.h"
#include "formats/file_label.h"
#include "pilot/review.h"

static void show_opened_replay(app *self) {
    show_activity(self);
    const game_replay *run = &self->activities.watch.timeline.replay;
    if (!self->activities.watch.is_own)
        editor_keep_friends(&self->editor, run->setup.course, run);
    if (run->setup.course)
        open_screen(self, SCREEN_INVITATION);
}

bool app_watch(app *self, const char *name, const char *text, size_t size, lander_error *error) {
    fault why;
    notices_withdraw_remarks(&self->notices);
    bool is_open = activities_watch_text(&self->activities, name, (slice){text, size}, &why);
    if (is_open)
        show_opened_replay(self);
    else
        *error = why.error;
    return is_open;
}

void app_watch_replay(app *self, const char *name, game_replay replay) {
    notices_withdraw_remarks(&self->notices);
    activities_watch(&self->activities, name, replay);
    show_opened_replay(self);
}

void app_play_challenge(app *self, const challenge *course) {
    notices_withdraw_remarks(&self->notices);
    change_screen_for(self, activities_play_challenge(&self->activities, course));
}

// The game in hand is put away, since the backup may hold more of it.
bool app_restore(app *self, const char *text, size_t size, lander_error *error) {
    if (!backup_begin_restoring(&self->backup, &self->store, (slice){text, size}, error))
        return false;
    notices_withdraw_remarks(&self->notices);
    change_screen_for(self, activities_show_demo(&self->activities));
    open_screen(self, SCREEN_BACKUP);
    return true;
}

bool app_open(app *self, const char *name, const char *text, size_t size, lander_error *error) {
    challenge *course = &self->activities.services.scratch.course;
    file_kind kind = file_kind_of(name, (slice){text, size});
    if (kind == FILE_BACKUP)
        return app_restore(self, text, size, error);
    if (kind != FILE_CHALLENGE)
        return app_watch(self, name, text, size, error);
    flaw_list flaws;
    if (!review_challenge(course, (slice){text, size}, &flaws, error))
        return false;
    editor_keep_friends(&self->editor, course, NULL);
    app_play_challenge(self, course);
    notices_list(&self->notices, name, flaws.found, flaws.count);
    return true;
}

bool app_use_shapes(app *self, imported_shapes *shapes, const char *path) {
    if (!shape_store_use(&self->store.shapes, shapes))
        return false;
    if (shows(self, SCREEN_MODEL))
        go_back(self);
    if (path && self->host.abilities & APP_CAN_NAME_SHAPES)
        settings_store_name_shapes(&self->store.settings, path);
    return true;
}

const char *app_shapes_path(const app *self) {
    return settings_of(self)->shapes;
}

// Nothing else writes while its screen is on show, so a job goes on only for that long.
void advance_backup(app *self) {
    backup_job *job = &self->backup;
    if (!shows(self, SCREEN_BACKUP)) {
        if (job->stage == BACKUP_RESTORING)
            notices_report(&self->notices,
                           "Restoring has stopped. Open the backup again to finish.");
        backup_free(job);
    } else if (backup_advance(job, &self->store) && job->made.text.size > 0) {
        self->asks |= APP_ASK_BACKUP;
    }
}

buffer app_take_backup(app *self) {
    buffer text = self->backup.made.text;
    self->backup.made.text = (buffer){0};
    return text;
}

bool app_finish_backup(app *self, const char **outcome) {
    while (self->backup.stage != BACKUP_IDLE)
        backup_advance(&self->backup, &self->store);
    *outcome = self->backup.outcome;
    return !self->backup.has_failed;
}

bool app_back_up_now(app *self, const char **outcome) {
    backup_begin_making(&self->backup, &self->store);
    return app_finish_backup(self, outcome);
}

const char *app_watched_name(const app *self) {
    return self->activities.current == ACTIVITY_WATCH ? self->activities.watch.name : "";
}

void app_caption(const app *self, buffer *out) {
    if (self->request.text.size == 0)
        caption_write(&self->activities, out);
}

bool app_replay_text(app *self, buffer *out) {
    if (self->request.text.size == 0)
        return activities_write_replay(&self->activities, out);
    buffer_add(out, self->request.text.bytes, self->request.text.size);
    return !out->failed;
}

void app_file_label(const app *self, buffer *out) {
    const screen_trail *trail = &self->screens.trail;
    if (screen_is_editors(trail->frames[trail->depth - 1].id))
        file_add_label(out, self->editor.draft.course.name);
}

bool app_clip(app *self, film *reel) {
    const watch_activity *watch = &self->activities.watch;
    reel->font = self->host.font;
    return self->activities.current == ACTIVITY_WATCH &&
           film_cut(reel, &watch->timeline, watch->clip_first, watch->clip_last,
                    game_view_of(self).style, self->store.shapes.pack);
}
