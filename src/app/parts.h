// The app's parts, and the wiring between them. Only the files beside this one see them all.
#ifndef LANDER_APP_PARTS_H
#define LANDER_APP_PARTS_H

#include "app/activities/game_request.h"
#include "app/app.h"
#include "app/screens/stack.h"
#include "app/snapshot/past_search.h"
#include "sound/output.h"

typedef struct {
    picture_painter *painter;
    struct glyph_cache *glyphs;
    overlay apart;
    speech voice;
    int width, height;  // of the last canvas that a screen was drawn on
    float density;      // pixels to a point
    box notice_plate;   // where the last picture had one
    simulation friends; // the game from the second seat
} display_state;

struct app {
    app_host host;
    notice_queue notices;
    player_store store;
    backup_job backup;
    player_seat seat;
    activity_set activities;
    course_editor editor;
    game_request request;
    screen_stack screens;
    display_state display;
    sound_splice splice;

    unsigned asks;
    storage_glimpse suspended_game; // its file, as it was left
    char status[2 * MENU_LABEL_SIZE + 2];
    app_snapshot snapshot; // room to build or read one in
    app_snapshot awaited;  // the one that is being loaded, while `search` is not idle
    past_search search;
    // Only loading a snapshot sets it, so that the page, which has none, links none of their code.
    void (*advance_search)(app *self);
};

static inline const player_settings *settings_of(const app *self) {
    return &self->store.settings.in_force;
}

static inline friends_seat *friend_of(app *self) {
    return &self->activities.services.friend;
}

static inline bool has_two_seats(const app *self) {
    return self->activities.current == ACTIVITY_PLAY && play_seats(&self->activities.play) > 1;
}

static inline const screen_type *top_screen(app *self) {
    return stack_top_type(&self->screens);
}

static inline bool shows(app *self, screen_id id) {
    return stack_top(&self->screens)->id == id;
}

static inline bool awaits_snapshot(const app *self) {
    return self->search.stage != SEARCH_IDLE;
}

// Each file calls only those that are listed before it, and app.c calls them all.

// navigation.c
bool is_running(app *self);
bool is_under_way(app *self);
bool is_loading(const app *self);
void stop_loading(app *self);
screen_context context_of(app *self);
void open_screen(app *self, screen_id id);
void go_back(app *self);
void show_activity(app *self);
void show_over_activity(app *self, screen_id id);
void pause_activity(app *self);
void change_screen_for(app *self, activity_news news);

// feedback.c
sound_output output_of(app *self);
music_cue cue_of(app *self);
void chime_if_due(app *self, int32_t microseconds);
struct app_rumble rumble_of(app *self, const control_state *controls, int32_t left);

// loading.c
void heed_request(app *self, activity_news news);
void advance_loading(app *self);

// display.c
void close_display(display_state *display);
game_view game_view_of(app *self);

// files.c
void advance_backup(app *self);

// commands.c
void run_command(app *self, app_command command);
void pause_and_save(app *self);

// events.c
void answer_gesture(app *self, input_gesture gesture);

#endif
