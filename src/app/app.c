// The app's parts, and the wiring between them. No other file sees them all.
#include "app/app.h"

#include <stdlib.h>
#include <string.h>

#include "app/activities/errand.h"
#include "app/hud/gauges.h"
#include "app/inspect.h"
#include "app/snapshot/capture.h"
#include "formats/challenge_text.h"
#include "formats/file_kind.h"
#include "formats/pack.h"

enum { LONGEST_STEP = 2 * SECOND }; // a longer gap means that the machine slept

enum { FINGER_POINTS = 44 };

typedef struct {
    picture_painter *painter;
    const lander_shapes *shapes; // NULL for the built-in ones
    enemy_shape_set enemy_shapes;
    struct glyph_cache *glyphs;
    overlay apart;
    int width, height; // of the last canvas that a screen was drawn on
    float density;     // pixels to a point
    box notice_plate;  // where the last picture had one
} display_state;

struct app {
    app_host host;
    notices board;
    store kept;
    backup_job backup;
    player_seat seat;
    activities doing;
    errand task;
    screen_stack screens;
    display_state display;

    unsigned asks;
    storage_glimpse suspended_game; // its file, as it was left
    char status[2 * MENU_LABEL_SIZE + 2];
    snapshot shot; // room to build or read one in
};

static const settings *settings_of(const app *self) {
    return &self->kept.settings.in_force;
}

static const screen_type *top_screen(app *self) {
    return stack_top_type(&self->screens);
}

static bool is_flying(app *self) {
    return stack_top(&self->screens)->id == SCREEN_FLYING;
}

// It has no pixels, and serves to lay out what the device in use must hit.
static ui_canvas layout_of(const app *self) {
    const display_state *display = &self->display;
    bool is_touched = self->seat.input.hands.last_device == DEVICE_TOUCH;
    return ui_canvas_over((lander_canvas){NULL, display->width, display->height, display->width},
                          is_touched ? FINGER_POINTS * display->density : 0, display->glyphs);
}

static screen_context context_of(app *self) {
    const controls *hands = &self->seat.input.hands;
    return (screen_context){
        .frame = stack_top(&self->screens),
        .host = &self->host,
        .chosen = settings_of(self),
        .kept = &self->kept,
        .backup = &self->backup,
        .doing = &self->doing,
        .input = &self->seat.input,
        .terms = {&self->host, hands, settings_of(self), activities_buttons(&self->doing)},
        .layout = layout_of(self),
        .has_other_shapes = self->display.shapes != NULL,
    };
}

// Moving between screens

static void change_screen(app *self) {
    input_change_screen(&self->seat.input);
    mixer_hush(&self->seat.sound);
    self->seat.flying.rumble = 0;
}

static void open_screen(app *self, screen_id id) {
    refresh_store(&self->kept, screen_type_of(id)->content);
    screen_context context = context_of(self);
    stack_push(&self->screens, &context, id);
    change_screen(self);
}

static void go_back(app *self) {
    if (self->screens.trail.depth == 1)
        return;
    stack_pop(&self->screens);
    if (top_screen(self)->content == SHOWS_LATEST_GAME)
        refresh_store(&self->kept, SHOWS_LATEST_GAME);
    change_screen(self);
}

static void show_activity(app *self) {
    errand_drop(&self->task);
    stack_reset(&self->screens, self->doing.current);
    refresh_store(&self->kept, top_screen(self)->content);
    change_screen(self);
}

static void show_over_activity(app *self, screen_id id) {
    show_activity(self);
    open_screen(self, id);
}

static void pause_activity(app *self) {
    if (self->doing.current == ACTIVITY_PLAY)
        session_save(&self->doing.play.game);
    show_over_activity(self, self->doing.current == ACTIVITY_PLAY ? SCREEN_PAUSE : SCREEN_REPLAY);
}

static void follow(app *self, activity_news news) {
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

// Handing out commands

static void bind(app *self, control which) {
    action what = (action)clamp32(stack_top(&self->screens)->argument, 0, ACTION_COUNT - 1);
    rebinding effect = settings_store_bind(&self->kept.settings, what, which);
    screen_context context = context_of(self);
    char text[NOTICE_SIZE];
    if (wording_rebinding(&context.terms, which, effect, text, sizeof text))
        notices_remark(&self->board, "%s", text);
    go_back(self);
}

static bool obey_for_settings(app *self, app_command order) {
    switch (order.kind) {
    case DO_BIND: bind(self, order.argument); return true;
    case DO_BUILTIN_SHAPES: app_use_shapes(self, NULL, ""); return true;
    default: return settings_store_obey(&self->kept.settings, order);
    }
}

// Each of these passes over a command that is not its own.
static void pass_on(app *self, app_command order) {
    if (obey_for_settings(self, order))
        activities_heed_settings(&self->doing, order);
    follow(self, errand_obey(&self->task, &self->doing, order));
    follow(self, activities_obey(&self->doing, order));
}

static void obey(app *self, app_command order) {
    controls *hands = &self->seat.input.hands;
    if (order.kind == DO_NOTHING)
        return;
    errand_drop(&self->task);
    if (top_screen(self)->build || order.kind == DO_PAUSE)
        notices_withdraw_remarks(&self->board);
    switch (order.kind) {
    case DO_OPEN: open_screen(self, (screen_id)order.argument); break;
    case DO_BACK: go_back(self); break;
    case DO_PAUSE: pause_activity(self); break;
    case DO_ASK: self->asks |= (unsigned)order.argument; break;
    case DO_SHOW_TABLE: stack_top(&self->screens)->argument = order.argument; break;
    case DO_TAP: controls_tap(hands, (action)order.argument); break;
    case DO_CENTRE_MOUSE: controls_centre_mouse(hands); break;
    case DO_ASK_FOR_CONTROL:
        open_screen(self, SCREEN_BINDING);
        stack_top(&self->screens)->argument = order.argument;
        break;
    case DO_SELECT_GAME:
        catalogue_select(&self->kept.games, order.argument);
        open_screen(self, SCREEN_GAME);
        break;
    case DO_DELETE_GAME:
        store_delete_selected(&self->kept);
        go_back(self); // from the question,
        go_back(self); // and from the game that is gone
        break;
    case DO_BACK_UP: backup_begin_making(&self->backup, &self->kept); break;
    case DO_QUIT: app_ask_to_quit(self); break;
    default: pass_on(self, order); break;
    }
}

static void answer(app *self, gesture made) {
    screen_context context = context_of(self);
    bool is_on_notice =
        notices_current(&self->board) && box_holds(self->display.notice_plate, made.position);
    if (made.kind != GESTURE_NONE && top_screen(self)->orbit)
        activities_orbit(&self->doing, top_screen(self)->orbit(&context, made), 1);
    if (made.kind == GESTURE_CLICK && is_on_notice)
        notices_dismiss(&self->board);
    else
        obey(self, stack_answer(&self->screens, &context, made, &self->seat.sound));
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
                                    .glyphs = glyph_cache_create(),
                                    .width = LANDER_HORIZON_MIN_LONG,
                                    .height = LANDER_HORIZON_MIN_SHORT,
                                    .density = 1};
    if (!self->display.painter || !self->display.glyphs) {
        close_display(&self->display);
        free(self);
        return NULL;
    }
    self->host = *host;
    self->board.host = &self->host;
    store_open(&self->kept, &self->host, &self->board);
    input_open(&self->seat.input, host->abilities & APP_HAS_RETROPAD ? DEVICE_PAD : DEVICE_KEYS);
    activities_open(&self->doing, &self->kept, &self->seat);
    follow(self, activities_show_demo(&self->doing));
    return self;
}

void app_destroy(app *self) {
    if (!self)
        return;
    errand_drop(&self->task);
    backup_free(&self->backup);
    activities_close(&self->doing);
    store_close(&self->kept);
    close_display(&self->display);
    free(self);
}

static storage_glimpse glimpse_of_game(app *self) {
    const char *name = self->doing.play.game.record.name;
    storage_glimpse ends = {0};
    if (name[0] && io_glimpse(&self->kept.io, replay_path(name).text, &ends) != STORAGE_OK)
        ends.size = 0;
    return ends;
}

// A game that is over keeps its results on show.
static void pause_and_save(app *self) {
    if (is_flying(self))
        pause_activity(self);
    if (self->doing.current == ACTIVITY_PLAY)
        session_save(&self->doing.play.game);
    store_retry(&self->kept);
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
    store_reload(&self->kept);
    refresh_store(&self->kept, top_screen(self)->content);
    if (before.size == 0 ||
        (now.size == before.size && memcmp(now.tail, before.tail, now.size) == 0))
        return;
    self->doing.play.game.keeping = KEEP_NOTHING;
    follow(self, activities_show_demo(&self->doing));
    notices_remark(&self->board, "That game was %s in another tab.",
                   now.size > 0 ? "played on" : "deleted");
}

void app_ask_to_quit(app *self) {
    pause_and_save(self);
    if (!store_is_unsaved(&self->kept))
        self->asks |= APP_ASK_QUIT;
    else if (stack_top(&self->screens)->id != SCREEN_QUITTING)
        open_screen(self, SCREEN_QUITTING);
}

// Nothing else writes while its screen is on show, so a job goes on only for that long.
static void advance_backup(app *self) {
    backup_job *job = &self->backup;
    if (stack_top(&self->screens)->id != SCREEN_BACKUP) {
        if (job->stage == BACKUP_RESTORING)
            notices_report(&self->board, "Restoring has stopped. Open the backup again to finish.");
        backup_free(job);
    } else if (backup_advance(job, &self->kept) && job->made.text.size > 0) {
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
        backup_advance(&self->backup, &self->kept);
    *outcome = self->backup.outcome;
    return !self->backup.has_failed;
}

bool app_back_up_now(app *self, const char **outcome) {
    backup_begin_making(&self->backup, &self->kept);
    return app_finish_backup(self, outcome);
}

bool app_override(app *self, const char *key, const char *value) {
    return settings_store_override(&self->kept.settings, key, value);
}

void app_new_game(app *self) {
    follow(self, activities_play(&self->doing, GAME_FREE_FLIGHT));
}

void app_new_invasion(app *self) {
    follow(self, activities_obey(&self->doing, (app_command){DO_INVASION, 0}));
}

static void show_opened_replay(app *self) {
    show_activity(self);
    if (self->doing.watch.line.replay.setup.course)
        open_screen(self, SCREEN_INVITATION);
}

bool app_watch(app *self, const char *name, const char *text, size_t size, lander_error *error) {
    fault why;
    notices_withdraw_remarks(&self->board);
    bool is_open = activities_watch_text(&self->doing, name, (slice){text, size}, &why);
    if (is_open)
        show_opened_replay(self);
    else
        *error = why.error;
    return is_open;
}

void app_play_challenge(app *self, const challenge *course) {
    notices_withdraw_remarks(&self->board);
    follow(self, activities_play_challenge(&self->doing, course));
}

// The game in hand is put away, since the backup may hold more of it.
bool app_restore(app *self, const char *text, size_t size, lander_error *error) {
    if (!backup_begin_restoring(&self->backup, &self->kept, (slice){text, size}, error))
        return false;
    notices_withdraw_remarks(&self->board);
    follow(self, activities_show_demo(&self->doing));
    open_screen(self, SCREEN_BACKUP);
    return true;
}

bool app_open(app *self, const char *name, const char *text, size_t size, lander_error *error) {
    challenge *course = &self->doing.services.scratch.course;
    file_kind kind = file_kind_of(name, (slice){text, size});
    if (kind == FILE_BACKUP)
        return app_restore(self, text, size, error);
    if (kind != FILE_CHALLENGE)
        return app_watch(self, name, text, size, error);
    if (!challenge_read(course, text, size, error))
        return false;
    app_play_challenge(self, course);
    return true;
}

void app_watch_replay(app *self, const char *name, game_replay replay) {
    notices_withdraw_remarks(&self->board);
    activities_watch(&self->doing, name, replay);
    show_opened_replay(self);
}

void app_use_shapes(app *self, const lander_shape_pack *pack, const char *path) {
    self->display.shapes = pack ? &pack->shapes : NULL;
    self->display.enemy_shapes = pack_enemies(pack);
    if (path && self->host.abilities & APP_CAN_NAME_SHAPES)
        settings_store_name_shapes(&self->kept.settings, path);
}

const char *app_shapes_path(const app *self) {
    return settings_of(self)->shapes;
}

void app_notify(app *self, const char *message) {
    notices_add_remark(&self->board, message);
}

void app_handle(app *self, app_event event) {
    const struct pad *pad = controls_pad(&self->seat.input.hands);
    bool is_unplugged = event.kind == APP_PAD_REMOVED && pad && pad->device == event.device;
    if ((is_unplugged || event.kind == APP_FOCUS_LOST) && is_flying(self))
        pause_activity(self);
    if (is_unplugged)
        notices_remark(&self->board, "The gamepad was unplugged.");
    if (event.kind == APP_TOUCH) // first, since the layout follows it
        self->seat.input.hands.last_device = DEVICE_TOUCH;
    screen_context context = context_of(self);
    input_context terms = {context.chosen, context.layout, context.terms.buttons, is_flying(self)};
    answer(self, input_handle(&self->seat.input, &terms, event));
}

static bool is_running(app *self) {
    return self->screens.trail.depth == 1 &&
           !(is_flying(self) && input_awaits_mouse(&self->seat.input));
}

void app_advance(app *self, uint32_t microseconds) {
    if (microseconds > LONGEST_STEP) {
        microseconds = LONGEST_STEP;
        if (is_flying(self))
            pause_activity(self);
    }
    notices_age(&self->board, microseconds);
    store_advance(&self->kept, microseconds);
    advance_backup(self);
    refresh_games_on_show(&self->kept.games, &self->screens, microseconds);
    follow(self, errand_run(&self->task, &self->doing));
    obey(self, stack_advance(&self->screens, (int32_t)microseconds));
    answer(self, input_advance(&self->seat.input, (int32_t)microseconds));
    screen_context context = context_of(self);
    if (top_screen(self)->orbit)
        activities_orbit(&self->doing, top_screen(self)->orbit(&context, (gesture){0}),
                         (float)microseconds / SECOND);
    if (is_running(self) || self->doing.current == ACTIVITY_DEMO)
        follow(self, activities_advance(&self->doing, microseconds));
}

void app_set_density(app *self, float pixels_per_point) {
    self->display.density = pixels_per_point > 0 ? pixels_per_point : 1;
}

// The game on show, as it would be drawn now.
static hud_view hud_of(app *self) {
    activities *all = &self->doing;
    bool is_playing = all->current == ACTIVITY_PLAY;
    hud_view hud = {activities_instant(all), .style = activities_style(all),
                    .map = &self->seat.map};
    hud.status = simulation_status_of(hud.shown.now);
    hud.terms = is_playing ? all->play.game.line.replay.terms : all->watch.line.replay.terms;
    hud.style.shapes = self->display.shapes ? self->display.shapes : lander_builtin_shapes();
    hud.style.enemy_shapes = &self->display.enemy_shapes;
    hud.style.hides_game_over = top_screen(self)->build != NULL;
    if (is_playing)
        hud.style.extras = guides_of(&all->play);
    return hud;
}

static void draw_world(app *self, lander_canvas canvas, const hud_view *hud) {
    screen_context context = context_of(self);
    int portrait = top_screen(self)->portrait ? top_screen(self)->portrait(&context) : 0;
    if (portrait == 0)
        picture_draw(self->display.painter, canvas, hud->style, &hud->shown);
    else
        picture_draw_enemy(self->display.painter, canvas, hud->style, &hud->shown, portrait,
                           (float)context.frame->age * LANDER_TICKS_PER_SECOND / SECOND);
}

// The top screen and any notice go over the world, or on a layer apart.
static void draw_screen(app *self, lander_canvas canvas, overlay *apart, const hud_view *hud) {
    self->display.width = canvas.width;
    self->display.height = canvas.height;
    screen_context context = context_of(self);
    ui_canvas ui = context.layout;
    ui.canvas = canvas;
    ui.apart = apart;
    box room = stack_draw(&self->screens, &context, &ui, hud);
    banner message = {"", notices_current(&self->board), room.width, true};
    if (message.text) {
        self->display.notice_plate = banner_lay_out(&ui, &message, room.height);
        banner_draw(&ui, &message, self->display.notice_plate);
    }
}

void app_draw(app *self, lander_canvas canvas) {
    hud_view hud = hud_of(self);
    draw_world(self, canvas, &hud);
    draw_screen(self, canvas, NULL, &hud);
}

void app_draw_world(app *self, lander_canvas canvas, bool red_first) {
    hud_view hud = hud_of(self);
    hud.style.red_first = red_first;
    draw_world(self, canvas, &hud);
}

bool app_draw_overlay(app *self, int width, int height, bool is_blank, overlay_sink *show) {
    overlay *apart = &self->display.apart;
    hud_view hud = hud_of(self);
    overlay_begin(apart, width, height, is_blank);
    draw_screen(self, (lander_canvas){NULL, width, height, width}, apart, &hud);
    return overlay_show_changes(apart, self->display.glyphs, show);
}

void app_mix(app *self, int16_t *samples, size_t frames) {
    const int32_t *value = settings_of(self)->value;
    mixer_render(&self->seat.sound, value[SETTING_MUTE] ? 0 : value[SETTING_VOLUME], samples,
                 frames);
}

app_requests app_poll(app *self) {
    const struct pad *pad = controls_pad(&self->seat.input.hands);
    bool rumbles = pad && self->seat.input.hands.last_device == DEVICE_PAD &&
                   settings_of(self)->value[SETTING_RUMBLE];
    bool is_paused_replay =
        self->doing.current == ACTIVITY_WATCH && self->doing.watch.state.is_paused;
    app_requests asked = {
        .asks = self->asks,
        .capture_mouse = is_flying(self) && input_wants_mouse(&self->seat.input),
        .keep_awake = is_running(self) && self->doing.current != ACTIVITY_DEMO && !is_paused_replay,
        .is_unsaved = store_is_unsaved(&self->kept),
        .rumble = rumbles && is_flying(self) ? (float)self->seat.flying.rumble / LONGEST_RUMBLE : 0,
        .rumble_device = pad ? pad->device : 0,
    };
    self->asks = 0;
    return asked;
}

const char *app_status(app *self) {
    screen_context context = context_of(self);
    stack_describe(&self->screens, &context, self->status, sizeof self->status);
    return self->status;
}

const char *app_watched_name(const app *self) {
    return self->doing.current == ACTIVITY_WATCH ? self->doing.watch.name : "";
}

bool app_is_key_bound(const app *self, int usage) {
    return usage > 0 && usage < CONTROL_MOUSE &&
           bindings_action(settings_of(self)->bound, usage) != ACTION_NONE;
}

void app_caption(const app *self, buffer *out) {
    if (self->task.text.size == 0)
        caption_write(&self->doing, out);
}

bool app_replay_text(app *self, buffer *out) {
    if (self->task.text.size == 0)
        return activities_write_replay(&self->doing, out);
    buffer_add(out, self->task.text.bytes, self->task.text.size);
    return !out->failed;
}

uint32_t app_tick(const app *self) {
    return self->doing.current == ACTIVITY_WATCH ? self->doing.watch.line.tick
                                                 : self->doing.play.game.line.tick;
}

bool app_clip(app *self, film *reel) {
    const watch_activity *watch = &self->doing.watch;
    return self->doing.current == ACTIVITY_WATCH &&
           film_cut(reel, &watch->line, watch->clip_first, watch->clip_last, hud_of(self).style);
}

app_inspection app_inspect(app *self) {
    return (app_inspection){context_of(self), &self->screens, hud_of(self)};
}

size_t app_snapshot_size(void) {
    return SNAPSHOT_SIZE;
}

void app_snapshot_save(app *self, uint8_t *bytes) {
    snapshot *shot = &self->shot;
    snapshot_take_activities(shot, &self->doing);
    snapshot_take_screens(shot, &self->screens, &self->kept.games);
    snapshot_take_seat(shot, &self->seat);
    snapshot_take_mirror(shot, &self->kept);
    snapshot_write(bytes, shot);
}

bool app_snapshot_load(app *self, const uint8_t *bytes, size_t size, bool is_rerun,
                       lander_error *error) {
    snapshot *shot = &self->shot;
    fault why;
    bool is_read = snapshot_read(shot, bytes, size, &why);
    if (is_read)
        snapshot_restore_mirror(shot, &self->kept, &self->doing.play.game, is_rerun);
    if (!is_read || !snapshot_restore_activities(shot, &self->doing, is_rerun, &why)) {
        *error = why.error;
        return false;
    }
    errand_drop(&self->task);
    snapshot_restore_screens(shot, &self->screens, &self->kept);
    snapshot_restore_seat(shot, &self->seat);
    return true;
}
