// The app's life: it is made, advanced, asked what it wants, suspended and destroyed.
#include <stdlib.h>
#include <string.h>

#include "app/inspect.h"
#include "app/parts.h"

enum { LONGEST_STEP = 2 * SECOND }; // a longer gap means that the machine slept

app *app_create(const app_host *host) {
    app *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->display = (display_state){.painter = picture_create(host->threads),
                                    .glyphs = glyph_cache_create(host->font),
                                    .width = LANDER_HORIZON_MIN_LONG,
                                    .height = LANDER_HORIZON_MIN_SHORT,
                                    .density = 1};
    if (!self->display.painter || !self->display.glyphs) {
        close_display(&self->display);
        free(self);
        return NULL;
    }
    self->host = *host;
    self->notices.host = &self->host;
    store_open(&self->store, &self->host, &self->notices);
    input_open(&self->seat.input, host->abilities & APP_HAS_RETROPAD ? DEVICE_PAD : DEVICE_KEYS);
    activities_open(&self->activities, &self->store, &self->seat);
    self->editor.activities = &self->activities;
    if (host->is_shared) {
        self->host.entropy = 0; // it has gone into the seeds, which snapshots carry
        self->store.io.is_read_only = true;
        friend_of(self)->seats = (seating){{{JOINED_BY_PAD, 0}, {JOINED_BY_PAD, 1}}};
    }
    change_screen_for(self, activities_show_demo(&self->activities));
    return self;
}

void app_destroy(app *self) {
    if (!self)
        return;
    stop_loading(self);
    backup_free(&self->backup);
    editor_free(&self->editor);
    activities_close(&self->activities);
    store_close(&self->store);
    close_display(&self->display);
    free(self->seat.map.shaded);
    free(self);
}

static storage_glimpse glimpse_of_game(app *self) {
    const char *name = self->activities.play.session.autosave.name;
    storage_glimpse ends = {0};
    if (name[0] && io_glimpse(&self->store.io, replay_path(name).text, &ends) != STORAGE_OK)
        ends.size = 0;
    return ends;
}

void app_suspend(app *self) {
    app_handle(self, (app_event){.kind = APP_FOCUS_LOST});
    pause_and_save(self);
    self->suspended_game = glimpse_of_game(self);
}

void app_resume(app *self) {
    storage_glimpse before = self->suspended_game;
    storage_glimpse now = glimpse_of_game(self);
    self->suspended_game.size = 0;
    store_reload(&self->store);
    refresh_store(&self->store, top_screen(self)->content);
    if (before.size == 0 ||
        (now.size == before.size && memcmp(now.tail, before.tail, now.size) == 0))
        return;
    self->activities.play.session.keeping = KEEP_NOTHING;
    change_screen_for(self, activities_show_demo(&self->activities));
    notices_remark(&self->notices, "That game was %s in another tab.",
                   now.size > 0 ? "played on" : "deleted");
}

bool app_override(app *self, const char *key, const char *value) {
    return settings_store_override(&self->store.settings, key, value);
}

void app_new_game(app *self) {
    change_screen_for(self, activities_play(&self->activities, GAME_FREE_FLIGHT));
}

void app_new_invasion(app *self) {
    change_screen_for(self, activities_obey(&self->activities, (app_command){DO_INVASION, 0}));
}

void app_notify(app *self, const char *message) {
    notices_add_remark(&self->notices, message);
}

static void fill_seats(app *self) {
    if (has_two_seats(self) && app_is_flying(self) && !seating_is_full(&friend_of(self)->seats))
        open_screen(self, SCREEN_JOINING);
}

void app_advance(app *self, uint32_t microseconds) {
    if (microseconds > LONGEST_STEP) {
        microseconds = LONGEST_STEP;
        if (app_is_flying(self))
            pause_activity(self);
    }
    notices_age(&self->notices, microseconds);
    store_advance(&self->store, microseconds);
    advance_backup(self);
    refresh_games_on_show(&self->store, &self->screens, microseconds);
    advance_loading(self);
    chime_if_due(self, (int32_t)microseconds);
    screen_context context = context_of(self);
    run_command(self, stack_advance(&self->screens, &context, (int32_t)microseconds));
    answer_gesture(self, input_advance(&self->seat.input, (int32_t)microseconds));
    context = context_of(self);
    if (top_screen(self)->orbit)
        activities_orbit(&self->activities, top_screen(self)->orbit(&context, (input_gesture){0}),
                         (float)microseconds / SECOND);
    fill_seats(self);
    output_follow(output_of(self), cue_of(self));
    if (is_running(self) || self->activities.current == ACTIVITY_DEMO)
        change_screen_for(self, activities_advance(&self->activities, microseconds));
    editor_advance(&self->editor, microseconds, shows(self, SCREEN_EDITING));
    context = context_of(self);
    if (is_shared(&self->activities.services) && top_screen(self)->build)
        stack_prepare(&self->screens, &context); // as drawing does, which one copy may skip
}

app_requests app_poll(app *self) {
    app_requests asked = {
        .asks = self->asks,
        .capture_mouse = app_is_flying(self) && input_wants_mouse(&self->seat.input),
        .keep_awake = is_under_way(self),
        .is_unsaved = store_is_unsaved(&self->store),
        .rumbles = {rumble_of(self, &self->seat.input.controls, self->seat.flying.rumble),
                    rumble_of(self, &friend_of(self)->controls, friend_of(self)->rumble)},
        .typed = top_screen(self)->takes_text ? self->editor.typed : NULL,
    };
    self->asks = 0;
    return asked;
}

uint32_t app_tick(const app *self) {
    return self->activities.current == ACTIVITY_WATCH ? self->activities.watch.timeline.tick
                                                      : self->activities.play.session.timeline.tick;
}

app_inspection app_inspect(app *self) {
    return (app_inspection){context_of(self), &self->screens, game_view_of(self)};
}
