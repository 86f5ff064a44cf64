// The app's parts, and the wiring between them. No other file sees them all.
#include "app/app.h"

#include <stdlib.h>
#include <string.h>

#include "app/activities/game_request.h"
#include "app/hud/gauges.h"
#include "app/hud/split.h"
#include "app/inspect.h"
#include "app/screens/editor/editor_screens.h"
#include "app/snapshot/past_search.h"
#include "formats/file_kind.h"
#include "formats/file_label.h"
#include "pilot/review.h"
#include "sound/mode_sounds.h"
#include "sound/output.h"

enum { LONGEST_STEP = 2 * SECOND }; // a longer gap means that the machine slept

enum { FINGER_POINTS = 44 };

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
};

static const player_settings *settings_of(const app *self) {
    return &self->store.settings.in_force;
}

static friends_seat *friend_of(app *self) {
    return &self->activities.services.friend;
}

static bool has_two_seats(const app *self) {
    return self->activities.current == ACTIVITY_PLAY && play_seats(&self->activities.play) > 1;
}

static sound_output output_of(app *self) {
    return (sound_output){&self->seat.sound, has_two_seats(self) ? &friend_of(self)->sound : NULL,
                          &self->activities.music, app_volume(self),
                          settings_of(self)->value[SETTING_MUSIC]};
}

static const screen_type *top_screen(app *self) {
    return stack_top_type(&self->screens);
}

bool app_is_flying(app *self) {
    return stack_top(&self->screens)->id == SCREEN_FLYING;
}

// It has no pixels, and serves to lay out what the device in use must hit.
static ui_canvas layout_of(const app *self) {
    const display_state *display = &self->display;
    bool is_touched = self->seat.input.controls.last_device == DEVICE_TOUCH;
    return ui_canvas_over((lander_canvas){NULL, display->width, display->height, display->width},
                          is_touched ? FINGER_POINTS * display->density : 0, display->glyphs);
}

static screen_context context_of(app *self) {
    const control_state *controls = &self->seat.input.controls;
    return (screen_context){
        .frame = stack_top(&self->screens),
        .host = &self->host,
        .settings = settings_of(self),
        .store = &self->store,
        .backup = &self->backup,
        .activities = &self->activities,
        .editor = &self->editor,
        .input = &self->seat.input,
        .words = {&self->host, controls, settings_of(self), activities_buttons(&self->activities)},
        .layout = layout_of(self),
    };
}

// Moving between screens

static bool shows_loading(app *self) {
    return stack_top(&self->screens)->id == SCREEN_LOADING;
}

static bool awaits_snapshot(const app *self) {
    return self->search.stage != SEARCH_IDLE;
}

static bool is_loading(const app *self) {
    return awaits_snapshot(self) || request_is_loading(&self->request);
}

static void stop_loading(app *self) {
    past_search_free(&self->search);
    request_drop(&self->request);
}

// Loading goes on only for as long as its screen is on show.
static void change_screen(app *self) {
    if (is_loading(self) && !shows_loading(self))
        stop_loading(self);
    input_change_screen(&self->seat.input);
    mixer_hush(&self->seat.sound);
    mixer_hush(&friend_of(self)->sound);
    self->seat.flying.rumble = friend_of(self)->rumble = friend_of(self)->controls.taps = 0;
}

static void open_screen(app *self, screen_id id) {
    refresh_store(&self->store, screen_type_of(id)->content);
    screen_context context = context_of(self);
    stack_push(&self->screens, &context, trial_screen_for(&context, id));
    change_screen(self);
}

static void go_back(app *self) {
    if (self->screens.trail.depth == 1)
        return;
    stack_pop(&self->screens);
    if (top_screen(self)->content == SHOWS_LATEST_GAME)
        refresh_store(&self->store, SHOWS_LATEST_GAME);
    change_screen(self);
}

static void show_activity(app *self) {
    request_drop(&self->request);
    stack_reset(&self->screens, self->activities.current);
    refresh_store(&self->store, top_screen(self)->content);
    change_screen(self);
}

static void show_over_activity(app *self, screen_id id) {
    show_activity(self);
    open_screen(self, id);
}

static void pause_activity(app *self) {
    if (self->activities.current == ACTIVITY_PLAY)
        session_save(&self->activities.play.session);
    show_over_activity(self,
                       self->activities.current == ACTIVITY_PLAY ? SCREEN_PAUSE : SCREEN_REPLAY);
}

static void change_screen_for(app *self, activity_news news) {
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

// Loading a long game

// Puts the screen up or takes it down, as need be.
static void show_loading(app *self) {
    if (is_loading(self) && app_is_flying(self)) { // so that stopping leads to a game that waits
        screen_context context = context_of(self);
        stack_push(&self->screens, &context, SCREEN_PAUSE);
    }
    if (is_loading(self) && !shows_loading(self))
        open_screen(self, SCREEN_LOADING);
    else if (!is_loading(self) && shows_loading(self))
        go_back(self);
    if (shows_loading(self))
        stack_top(&self->screens)->argument =
            (int32_t)(100 * (awaits_snapshot(self) ? past_progress(&self->search.past)
                                                   : request_progress(&self->request)));
}

static void heed_request(app *self, activity_news news) {
    if (news == NEWS_NONE)
        show_loading(self);
    else if (shows_loading(self))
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

static void advance_loading(app *self) {
    if (!awaits_snapshot(self))
        heed_request(self, request_run(&self->request, &self->activities));
    else if (past_search_advance(&self->search, &self->awaited, &self->store))
        restore_awaited(self);
    else
        show_loading(self);
}

void app_finish_loading(app *self) {
    while (is_loading(self))
        advance_loading(self);
}

// The editor

static bool shows_stage(const app *self) {
    return self->screens.trail.depth > 1 && self->screens.trail.frames[1].id == SCREEN_EDITING;
}

static void obey_in_editor(app *self, app_command command) {
    switch (editor_obey(&self->editor, command, &self->request.text)) {
    case EDITOR_STAYS: break;
    case EDITOR_GOES_BACK: go_back(self); break;
    case EDITOR_EDITS: show_over_activity(self, SCREEN_EDITING); break;
    case EDITOR_FLIES: show_activity(self); break;
    case EDITOR_SHOWS_COURSE: open_screen(self, SCREEN_COURSE); break;
    case EDITOR_LISTS: show_over_activity(self, SCREEN_COURSES); break;
    case EDITOR_ASKS_NAME: open_screen(self, SCREEN_NAMING); break;
    case EDITOR_OFFERS_LINK: self->asks |= APP_ASK_LINK; break;
    case EDITOR_OFFERS_QR: self->asks |= APP_ASK_QR; break;
    case EDITOR_OFFERS_FILE: self->asks |= APP_ASK_SAVE; break;
    }
}

// Handing out commands

static void bind(app *self, control which) {
    action what = (action)clamp32(stack_top(&self->screens)->argument, 0, ACTION_COUNT - 1);
    rebinding effect = settings_store_bind(&self->store.settings, what, which);
    screen_context context = context_of(self);
    char text[NOTICE_SIZE];
    if (wording_rebinding(&context.words, which, effect, text, sizeof text))
        notices_remark(&self->notices, "%s", text);
    go_back(self);
}

static bool obey_for_settings(app *self, app_command command) {
    switch (command.kind) {
    case DO_BIND: bind(self, command.argument); return true;
    case DO_BUILTIN_SHAPES:
        app_use_shapes(self, NULL, "");
        self->asks |= APP_ASK_FORGET_SHAPES;
        return true;
    case DO_TURN_MODEL:
        shape_store_turn(&self->store.shapes, (quarter_turn)command.argument);
        return true;
    default: return settings_store_obey(&self->store.settings, command);
    }
}

// Each of these passes over a command that is not its own.
static void pass_on(app *self, app_command command) {
    if (editor_takes(&self->editor, command)) {
        obey_in_editor(self, command);
        return;
    }
    if (obey_for_settings(self, command))
        activities_heed_settings(&self->activities, command);
    heed_request(self, request_obey(&self->request, &self->activities, command));
    change_screen_for(self, activities_obey(&self->activities, command));
}

static void run_command(app *self, app_command command) {
    control_state *controls = &self->seat.input.controls;
    if (command.kind == DO_NOTHING)
        return;
    // One of two cannot throw the other's run away with a single press.
    if (command.kind == DO_RETRY && app_is_flying(self) && has_two_seats(self))
        command.kind = DO_PAUSE;
    if (!shows_loading(self))
        request_drop(&self->request);
    if (top_screen(self)->build || command.kind == DO_PAUSE)
        notices_withdraw_remarks(&self->notices);
    switch (command.kind) {
    case DO_OPEN: open_screen(self, (screen_id)command.argument); break;
    case DO_BACK: go_back(self); break;
    case DO_PAUSE: pause_activity(self); break;
    case DO_ASK: self->asks |= (unsigned)command.argument; break;
    case DO_SHOW_TABLE: stack_top(&self->screens)->argument = command.argument; break;
    case DO_TAP: controls_tap(controls, (action)command.argument); break;
    case DO_CENTRE_MOUSE: controls_centre_mouse(controls); break;
    case DO_ASK_FOR_CONTROL:
        open_screen(self, SCREEN_BINDING);
        stack_top(&self->screens)->argument = command.argument;
        break;
    case DO_SHOW_TRIES:
        open_screen(self, SCREEN_TRIES);
        stack_top(&self->screens)->argument = command.argument;
        break;
    case DO_SELECT_GAME:
        catalogue_select(&self->store.games, command.argument);
        open_screen(self, SCREEN_GAME);
        break;
    case DO_DELETE_GAME:
        catalogue_delete_selected(&self->store.games);
        store_retry(&self->store);
        go_back(self); // from the question,
        go_back(self); // and from the game that is gone
        break;
    case DO_BACK_UP: backup_begin_making(&self->backup, &self->store); break;
    case DO_QUIT: app_ask_to_quit(self); break;
    default: pass_on(self, command); break;
    }
}

static void answer(app *self, input_gesture gesture) {
    screen_context context = context_of(self);
    bool is_on_notice =
        notices_current(&self->notices) && box_holds(self->display.notice_plate, gesture.position);
    if (gesture.kind != GESTURE_NONE && top_screen(self)->orbit)
        activities_orbit(&self->activities, top_screen(self)->orbit(&context, gesture), 1);
    if (gesture.kind == GESTURE_CLICK && is_on_notice) {
        notices_dismiss(&self->notices);
        return;
    }
    app_command command = stack_answer(&self->screens, &context, gesture, &self->seat.sound);
    if (command.kind == DO_POINT)
        editor_point(&self->editor, &context.layout, gesture);
    else
        run_command(self, command);
}

// The platform's calls

static void close_display(display_state *display) {
    picture_destroy(display->painter);
    glyph_cache_destroy(display->glyphs);
    overlay_free(&display->apart);
}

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
    free(self);
}

static storage_glimpse glimpse_of_game(app *self) {
    const char *name = self->activities.play.session.autosave.name;
    storage_glimpse ends = {0};
    if (name[0] && io_glimpse(&self->store.io, replay_path(name).text, &ends) != STORAGE_OK)
        ends.size = 0;
    return ends;
}

// A game that is over keeps its results on show.
static void pause_and_save(app *self) {
    if (app_is_flying(self))
        pause_activity(self);
    if (self->activities.current == ACTIVITY_PLAY)
        session_save(&self->activities.play.session);
    editor_save(&self->editor);
    store_retry(&self->store);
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

void app_ask_to_quit(app *self) {
    pause_and_save(self);
    if (!store_is_unsaved(&self->store))
        self->asks |= APP_ASK_QUIT;
    else if (stack_top(&self->screens)->id != SCREEN_QUITTING)
        open_screen(self, SCREEN_QUITTING);
}

// Nothing else writes while its screen is on show, so a job goes on only for that long.
static void advance_backup(app *self) {
    backup_job *job = &self->backup;
    if (stack_top(&self->screens)->id != SCREEN_BACKUP) {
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

bool app_override(app *self, const char *key, const char *value) {
    return settings_store_override(&self->store.settings, key, value);
}

void app_new_game(app *self) {
    change_screen_for(self, activities_play(&self->activities, GAME_FREE_FLIGHT));
}

void app_new_invasion(app *self) {
    change_screen_for(self, activities_obey(&self->activities, (app_command){DO_INVASION, 0}));
}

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

void app_watch_replay(app *self, const char *name, game_replay replay) {
    notices_withdraw_remarks(&self->notices);
    activities_watch(&self->activities, name, replay);
    show_opened_replay(self);
}

bool app_use_shapes(app *self, imported_shapes *shapes, const char *path) {
    if (!shape_store_use(&self->store.shapes, shapes))
        return false;
    if (stack_top(&self->screens)->id == SCREEN_MODEL)
        go_back(self);
    if (path && self->host.abilities & APP_CAN_NAME_SHAPES)
        settings_store_name_shapes(&self->store.settings, path);
    return true;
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

const char *app_shapes_path(const app *self) {
    return settings_of(self)->shapes;
}

bool app_use_letters(app *self, const uint8_t *bytes, size_t size) {
    return glyph_cache_use_letters(self->display.glyphs, bytes, size);
}

void app_notify(app *self, const char *message) {
    notices_add_remark(&self->notices, message);
}

bool app_can_go_back(const app *self) {
    return self->screens.trail.depth > 1 || self->activities.current != ACTIVITY_DEMO;
}

// Unlike Escape it never resumes, so that enough steps always lead out.
static app_command step_out(const app *self) {
    int depth = self->screens.trail.depth;
    if (depth > 2 || self->activities.current == ACTIVITY_DEMO)
        return (app_command){DO_BACK, 0};
    return (app_command){depth == 1 ? DO_PAUSE : DO_TITLE, 0};
}

// Two players

static void fill_seats(app *self) {
    if (has_two_seats(self) && app_is_flying(self) && !seating_is_full(&friend_of(self)->seats))
        open_screen(self, SCREEN_JOINING);
}

// In flight the second seat's device works only its own ship, but for pausing. In
// menus it counts as any other does. Returns what the first seat is to be told.
static app_event pass_to_friend(app *self, app_event event) {
    friends_seat *friend = friend_of(self);
    if (event.kind == APP_FOCUS_LOST)
        controls_release_all(&friend->controls);
    if (!seating_is_friends(&friend->seats, event))
        return event;
    player_settings settings = friends_settings(&friend->seats, settings_of(self));
    control pressed = controls_handle(&friend->controls, &settings, LANDER_ASSIST_OFF, event);
    action what = pressed == CONTROL_NONE ? ACTION_NONE : bindings_action(settings.bound, pressed);
    if (!app_is_flying(self) || !has_two_seats(self)) {
        friend->controls.state[pressed] = pressed == CONTROL_NONE ? CONTROL_UP : CONTROL_SPENT;
        return event;
    }
    if (what == ACTION_PAUSE || what == ACTION_RETRY)
        run_command(self, (app_command){DO_PAUSE, 0});
    else if (action_flies(what) && !(action_steers(what) && control_is_analogue(pressed)))
        controls_tap(&friend->controls, what);
    return (app_event){event.kind, event.device, event.code, .down = false};
}

void app_handle(app *self, app_event event) {
    seating *seats = &friend_of(self)->seats;
    if (stack_top(&self->screens)->id == SCREEN_JOINING && seating_join(seats, event)) {
        pass_to_friend(self, event);
        if (seating_is_full(seats))
            go_back(self);
        return;
    }
    event = pass_to_friend(self, event);
    bool has_lost_seat = seating_leave(seats, event);
    if (event.kind == APP_BACK)
        run_command(self, step_out(self));
    if (event.kind == APP_TEXT && stack_top(&self->screens)->id == SCREEN_NAMING)
        run_command(self, (app_command){DO_TYPE, event.code});
    const struct pad *pad = controls_pad(&self->seat.input.controls);
    bool is_unplugged =
        has_lost_seat || (event.kind == APP_PAD_REMOVED && pad && pad->device == event.device);
    if ((is_unplugged || event.kind == APP_FOCUS_LOST) && app_is_flying(self))
        pause_activity(self);
    if (is_unplugged)
        notices_remark(&self->notices, "The gamepad was unplugged.");
    control_state *controls = &self->seat.input.controls;
    if (event.kind == APP_TOUCH) // first, since the layout follows it
        controls->last_device = DEVICE_TOUCH;
    bool is_phones_keyboard = event.kind == APP_KEY && controls->last_device == DEVICE_TOUCH &&
                              stack_top(&self->screens)->id == SCREEN_NAMING;
    screen_context context = context_of(self);
    input_context input = {context.settings, context.layout, context.words.buttons,
                           app_is_flying(self), stack_top(&self->screens)->id == SCREEN_EDITING};
    answer(self, input_handle(&self->seat.input, &input, event));
    if (is_phones_keyboard)
        controls->last_device = DEVICE_TOUCH;
}

static bool is_running(app *self) {
    return self->screens.trail.depth == 1 &&
           !(app_is_flying(self) && input_awaits_mouse(&self->seat.input));
}

// Whether a game is being played or watched, and is not paused.
static bool is_under_way(app *self) {
    activity_kind current = self->activities.current;
    return is_running(self) && current != ACTIVITY_DEMO &&
           !(current == ACTIVITY_WATCH && self->activities.watch.state.is_paused);
}

// Under a menu, a game's music rests.
static music_cue cue_of(app *self) {
    if (self->activities.current == ACTIVITY_DEMO)
        return TITLE_CUE;
    simulation_status status = simulation_status_of(activities_simulation(&self->activities));
    music_cue cue = music_cue_of(&status);
    return is_under_way(self) ? cue : (music_cue){cue.piece, LAYERS_AT_REST};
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
    refresh_games_on_show(&self->store.games, &self->screens, microseconds);
    advance_loading(self);
    run_command(self, stack_advance(&self->screens, (int32_t)microseconds));
    answer(self, input_advance(&self->seat.input, (int32_t)microseconds));
    screen_context context = context_of(self);
    if (top_screen(self)->orbit)
        activities_orbit(&self->activities, top_screen(self)->orbit(&context, (input_gesture){0}),
                         (float)microseconds / SECOND);
    fill_seats(self);
    output_follow(output_of(self), cue_of(self));
    if (is_running(self) || self->activities.current == ACTIVITY_DEMO)
        change_screen_for(self, activities_advance(&self->activities, microseconds));
    editor_advance(&self->editor, microseconds, stack_top(&self->screens)->id == SCREEN_EDITING);
    context = context_of(self);
    if (is_shared(&self->activities.services) && top_screen(self)->build)
        stack_prepare(&self->screens, &context); // as drawing does, which one copy may skip
}

void app_set_density(app *self, float pixels_per_point) {
    self->display.density = pixels_per_point > 0 ? pixels_per_point : 1;
}

// The game on show, as it would be drawn now.
static game_view game_view_of(app *self) {
    activity_set *activities = &self->activities;
    bool is_playing = activities->current == ACTIVITY_PLAY;
    game_view game = {activities_instant(activities), .style = activities_style(activities),
                      .map = &self->seat.map, .scratch = &self->display.friends};
    game.status = simulation_status_of(game.shown.now);
    game.terms = is_playing ? activities->play.session.timeline.replay.terms
                            : activities->watch.timeline.replay.terms;
    const shape_store *shapes = &self->store.shapes;
    game.style.shapes = shapes->pack ? &shapes->pack->shapes : lander_builtin_shapes();
    game.style.enemy_shapes = &shapes->enemies;
    game.style.hides_game_over = top_screen(self)->build != NULL;
    if (is_playing)
        game.style.extras = guides_of(&activities->play);
    editor_dress(&self->editor, shows_stage(self), &game.shown, &game.style);
    return game;
}

static void draw_world(app *self, lander_canvas canvas, const game_view *game) {
    screen_context context = context_of(self);
    int portrait = top_screen(self)->portrait ? top_screen(self)->portrait(&context) : 0;
    const lander_shape_pack *pack = self->store.shapes.pack;
    game_view staged = *game;
    if (staged.style.has_camera)
        staged.style.camera = stage_camera(&self->editor.stage, canvas.width, canvas.height);
    if (top_screen(self)->shows_model && self->store.shapes.has_model)
        picture_draw_shape(self->display.painter, canvas, game->style, &game->shown,
                           (lander_shape){pack->vertices, pack->faces, pack->face_count});
    else if (portrait == 0)
        split_draw_world(self->display.painter, canvas, &staged);
    else
        picture_draw_enemy(self->display.painter, canvas, game->style, &game->shown, portrait,
                           (float)context.frame->age * LANDER_TICKS_PER_SECOND / SECOND);
}

// The top screen and any notice go over the world, or on a layer apart.
static void draw_screen(app *self, lander_canvas canvas, overlay *apart, const game_view *game) {
    self->display.width = canvas.width;
    self->display.height = canvas.height;
    screen_context context = context_of(self);
    ui_canvas ui = context.layout;
    ui.canvas = canvas;
    ui.apart = apart;
    ui.voice = &self->display.voice;
    speech_begin_picture(ui.voice);
    box room = stack_draw(&self->screens, &context, &ui, game);
    banner message = {"", notices_current(&self->notices), room.width, true};
    if (message.text) {
        self->display.notice_plate = banner_lay_out(&ui, &message, room.height);
        banner_draw(&ui, &message, self->display.notice_plate);
    }
}

void app_draw(app *self, lander_canvas canvas) {
    game_view game = game_view_of(self);
    draw_world(self, canvas, &game);
    draw_screen(self, canvas, NULL, &game);
}

void app_draw_world(app *self, lander_canvas canvas, bool red_first,
                    void (*progress)(int columns)) {
    game_view game = game_view_of(self);
    game.style.progress = progress;
    game.style.red_first = red_first;
    draw_world(self, canvas, &game);
}

bool app_draw_overlay(app *self, int width, int height, bool is_blank, overlay_sink *show) {
    overlay *apart = &self->display.apart;
    game_view game = game_view_of(self);
    overlay_begin(apart, width, height, is_blank);
    draw_screen(self, (lander_canvas){NULL, width, height, width}, apart, &game);
    return overlay_show_changes(apart, self->display.glyphs, show);
}

bool app_overlay_is_clear(const app *self, int left, int top, int width, int height) {
    return overlay_is_clear(&self->display.apart,
                            (pixel_area){left, top, left + width, top + height});
}

int32_t app_volume(const app *self) {
    const int32_t *value = settings_of(self)->value;
    return value[SETTING_MUTE] ? 0 : value[SETTING_VOLUME];
}

void app_mix(app *self, int16_t *samples, size_t frames) {
    output_render(output_of(self), samples, frames);
    splice_apply(&self->splice, samples, frames);
}

static struct app_rumble rumble_of(app *self, const control_state *controls, int32_t left) {
    const struct pad *pad = controls_pad(controls);
    bool rumbles = pad && controls->last_device == DEVICE_PAD && app_is_flying(self) &&
                   settings_of(self)->value[SETTING_RUMBLE];
    return (struct app_rumble){rumbles ? (float)left / LONGEST_RUMBLE : 0, pad ? pad->device : 0};
}

app_requests app_poll(app *self) {
    app_requests asked = {
        .asks = self->asks,
        .capture_mouse = app_is_flying(self) && input_wants_mouse(&self->seat.input),
        .keep_awake = is_under_way(self),
        .is_unsaved = store_is_unsaved(&self->store),
        .rumbles = {rumble_of(self, &self->seat.input.controls, self->seat.flying.rumble),
                    rumble_of(self, &friend_of(self)->controls, friend_of(self)->rumble)},
        .typed = stack_top(&self->screens)->id == SCREEN_NAMING ? self->editor.typed : NULL,
    };
    self->asks = 0;
    return asked;
}

const char *app_status(app *self) {
    screen_context context = context_of(self);
    stack_describe(&self->screens, &context, self->status, sizeof self->status);
    return self->status;
}

const char *app_take_speech(app *self) {
    return speech_take(&self->display.voice);
}

const char *app_watched_name(const app *self) {
    return self->activities.current == ACTIVITY_WATCH ? self->activities.watch.name : "";
}

bool app_is_key_bound(const app *self, int usage) {
    return usage > 0 && usage < CONTROL_MOUSE &&
           bindings_action(settings_of(self)->bound, usage) != ACTION_NONE;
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

uint32_t app_tick(const app *self) {
    return self->activities.current == ACTIVITY_WATCH ? self->activities.watch.timeline.tick
                                                      : self->activities.play.session.timeline.tick;
}

bool app_clip(app *self, film *reel) {
    const watch_activity *watch = &self->activities.watch;
    reel->font = self->host.font;
    return self->activities.current == ACTIVITY_WATCH &&
           film_cut(reel, &watch->timeline, watch->clip_first, watch->clip_last,
                    game_view_of(self).style, self->store.shapes.pack);
}

app_inspection app_inspect(app *self) {
    return (app_inspection){context_of(self), &self->screens, game_view_of(self)};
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
