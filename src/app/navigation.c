// Moving between screens, and what the top one may see.
#include "app/parts.h"
#include "app/screens/editor/editor_screens.h"

enum { FINGER_POINTS = 44 };

bool app_is_flying(app *self) {
    return shows(self, SCREEN_FLYING);
}

bool is_running(app *self) {
    return self->screens.trail.depth == 1 &&
           !(app_is_flying(self) && input_awaits_mouse(&self->seat.input));
}

// Whether a game is being played or watched, and is not paused.
bool is_under_way(app *self) {
    activity_kind current = self->activities.current;
    return is_running(self) && current != ACTIVITY_DEMO &&
           !(current == ACTIVITY_WATCH && self->activities.watch.state.is_paused);
}

// It has no pixels, and serves to lay out what the device in use must hit.
static ui_canvas layout_of(const app *self) {
    const display_state *display = &self->display;
    bool is_touched = self->seat.input.controls.last_device == DEVICE_TOUCH;
    return ui_canvas_over((lander_canvas){NULL, display->width, display->height, display->width},
                          is_touched ? FINGER_POINTS * display->density : 0, display->glyphs);
}

screen_context context_of(app *self) {
    const control_state *controls = &self->seat.input.controls;
    touch_set buttons = activities_buttons(&self->activities);
    buttons.extras |= editor_is_scouting(&self->editor) ? TOUCH_GATE : 0U;
    return (screen_context){
        .frame = stack_top(&self->screens),
        .host = &self->host,
        .settings = settings_of(self),
        .store = &self->store,
        .backup = &self->backup,
        .activities = &self->activities,
        .editor = &self->editor,
        .input = &self->seat.input,
        .words = {&self->host, controls, settings_of(self), buttons},
        .layout = layout_of(self),
    };
}

bool is_loading(const app *self) {
    return awaits_snapshot(self) || request_is_loading(&self->request);
}

void stop_loading(app *self) {
    past_search_free(&self->search);
    request_drop(&self->request);
}

// Loading goes on only for as long as its screen is on show.
static void change_screen(app *self) {
    if (is_loading(self) && !shows(self, SCREEN_LOADING))
        stop_loading(self);
    input_change_screen(&self->seat.input);
    mixer_hush(&self->seat.sound);
    mixer_hush(&friend_of(self)->sound);
    self->seat.flying.rumble = friend_of(self)->rumble = friend_of(self)->controls.taps = 0;
}

void open_screen(app *self, screen_id id) {
    refresh_store(&self->store, screen_type_of(id)->content);
    screen_context context = context_of(self);
    stack_push(&self->screens, &context, trial_screen_for(&context, id));
    change_screen(self);
}

void go_back(app *self) {
    if (self->screens.trail.depth == 1)
        return;
    stack_pop(&self->screens);
    if (top_screen(self)->content == SHOWS_LATEST_GAME)
        refresh_store(&self->store, SHOWS_LATEST_GAME);
    change_screen(self);
}

void show_activity(app *self) {
    request_drop(&self->request);
    stack_reset(&self->screens, self->activities.current);
    refresh_store(&self->store, top_screen(self)->content);
    change_screen(self);
}

void show_over_activity(app *self, screen_id id) {
    show_activity(self);
    open_screen(self, id);
}

void pause_activity(app *self) {
    if (self->activities.current == ACTIVITY_PLAY)
        session_save(&self->activities.play.session);
    show_over_activity(self,
                       self->activities.current == ACTIVITY_PLAY ? SCREEN_PAUSE : SCREEN_REPLAY);
}

void change_screen_for(app *self, activity_news news) {
    switch (news) {
    case NEWS_NONE: break;
    case NEWS_RUNNING: show_activity(self); break;
    case NEWS_PAUSED: pause_activity(self); break;
    case NEWS_GAME_OVER: show_over_activity(self, SCREEN_OVER); break;
    case NEWS_LESSON_PASSED: show_over_activity(self, SCREEN_PASSED); break;
    case NEWS_CHALLENGE_DECIDED: show_over_activity(self, SCREEN_RESULT); break;
    case NEWS_DAMAGE: open_screen(self, SCREEN_DAMAGE); break;
    case NEWS_CLIP:
        self->asks |= APP_ASK_CLIP;
        show_activity(self);
        break;
    case NEWS_SAVE: self->asks |= APP_ASK_SAVE; break;
    case NEWS_LINK: self->asks |= APP_ASK_LINK; break;
    }
}

// A backup's job would stop under another screen.
void app_show_model(app *self, bool only_if_new) {
    shape_store *shapes = &self->store.shapes;
    if (!shapes->has_model || (only_if_new && shapes->is_known) ||
        self->backup.stage != BACKUP_IDLE)
        return;
    if (app_is_flying(self))
        pause_activity(self);
    shape_store_note(shapes);
    open_screen(self, SCREEN_MODEL);
}

bool app_can_go_back(const app *self) {
    return self->screens.trail.depth > 1 || self->activities.current != ACTIVITY_DEMO;
}
