// The app's parts, and the wiring between them. No other file sees them all.
#include "app/app.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/activities/caption.h"
#include "app/activities/errand.h"
#include "app/hud/guides.h"
#include "app/inspect.h"
#include "app/snapshot/capture.h"
#include "app/ui/banner.h"
#include "app/ui/text.h"
#include "formats/challenge_read.h"
#include "formats/challenge_write.h"
#include "formats/file_kind.h"
#include "formats/pack.h"

enum {
    LONGEST_STEP = 2 * SECOND, // a longer gap means that the machine slept
    FINGER_POINTS = 44,
};

struct app {
    app_host host;
    notices board;
    store kept;
    input_devices input;
    mixer sound;
    activities doing;
    errand task;
    screen_stack screens;
    unsigned asks;

    picture *painter;
    const lander_shapes *shapes;
    lander_shapes enemy_shapes;
    struct glyph_cache *glyphs;
    overlay apart;
    minimap map;
    int width, height; // of the last canvas
    float density;
    box notice_plate; // where the last picture had one

    char status[2 * MENU_LABEL_SIZE + 2];
    snapshot shot; // room to build or read one in
};

static const settings *settings_of(const app *self) {
    return &self->kept.settings.in_force;
}

static const screen_type *top_screen(app *self) {
    return screen_type_of(stack_top(&self->screens)->id);
}

static bool is_flying(app *self) {
    return stack_top(&self->screens)->id == SCREEN_FLYING;
}

static screen_context context_of(const app *self) {
    const controls *hands = &self->input.hands;
    float finger = hands->last_device == DEVICE_TOUCH ? FINGER_POINTS * self->density : 0;
    return (screen_context){
        .host = &self->host,
        .chosen = settings_of(self),
        .kept = &self->kept,
        .doing = &self->doing,
        .input = &self->input,
        .terms = {&self->host, hands, settings_of(self), activities_buttons(&self->doing)},
        .layout = sheet_over((lander_canvas){NULL, self->width, self->height, self->width}, finger,
                             self->glyphs),
        .has_other_shapes = self->shapes != NULL,
    };
}

// Moving between screens

// Other copies of the game may have stored something since it was last looked at.
static void freshen(app *self, screen_subject subject) {
    if (subject == SHOWS_SCORES)
        score_store_sync(&self->kept.scores);
    if (subject == SHOWS_RECORDS)
        record_store_sync(&self->kept.records);
    if (subject == SHOWS_LATEST_GAME || subject == SHOWS_GAMES)
        catalogue_refresh(&self->kept.games);
    if (subject == SHOWS_GAMES || subject == SHOWS_SELECTED_GAME)
        catalogue_look_at_all(&self->kept.games);
}

static void change_screen(app *self) {
    input_change_screen(&self->input);
    mixer_hush(&self->sound);
    self->doing.play.state.rumble = 0;
}

static void open_screen(app *self, screen_id id) {
    freshen(self, screen_type_of(id)->subject);
    screen_context context = context_of(self);
    stack_push(&self->screens, &context, id);
    change_screen(self);
}

static void go_back(app *self) {
    if (self->screens.trail.depth == 1)
        return;
    stack_pop(&self->screens);
    if (top_screen(self)->subject == SHOWS_LATEST_GAME)
        freshen(self, SHOWS_LATEST_GAME);
    change_screen(self);
}

static screen_id bottom_screen(const app *self) {
    static const screen_id OWN[] = {[ACTIVITY_DEMO] = SCREEN_TITLE,
                                    [ACTIVITY_PLAY] = SCREEN_FLYING,
                                    [ACTIVITY_WATCH] = SCREEN_WATCHING};
    return OWN[self->doing.current];
}

static void show_activity(app *self) {
    errand_drop(&self->task);
    stack_reset(&self->screens, bottom_screen(self));
    freshen(self, top_screen(self)->subject);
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

// Carrying out commands

static void bind(app *self, control which) {
    action what = (action)clamp32(stack_top(&self->screens)->argument, 0, ACTION_COUNT - 1);
    rebinding effect = settings_store_bind(&self->kept.settings, what, which);
    screen_context context = context_of(self);
    char text[NOTICE_SIZE];
    if (wording_rebinding(&context.terms, which, effect, text, sizeof text))
        notices_remark(&self->board, "%s", text);
    go_back(self);
}

static void continue_latest(app *self) {
    catalogue *games = &self->kept.games;
    freshen(self, SHOWS_GAMES);
    catalogue_select(games, games->latest);
    if (games->latest != NO_GAME)
        errand_begin(&self->task, ERRAND_CONTINUE, games->selected);
    else
        notices_remark(&self->board,
                       "That game has been finished, or is open in another window or tab.");
}

static bool obey_for_games(app *self, app_command order) {
    catalogue *games = &self->kept.games;
    switch (order.kind) {
    case DO_CONTINUE: continue_latest(self); break;
    case DO_USE_GAME:
        errand_begin(&self->task, (errand_kind)order.argument, games->selected);
        break;
    case DO_WATCH_SCORE: {
        const score_entry *score = &self->kept.scores.list.entries[order.argument];
        errand_begin_watching(&self->task, score->replay, score->checksum);
        break;
    }
    case DO_WATCH_RECORD: {
        const challenge_record *record = records_nth(&self->kept.records.list, order.argument);
        errand_begin_watching(&self->task, record->replay, record->checksum);
        break;
    }
    case DO_SHARE_COURSE:
        challenge_write(&self->task.text, play_course(&self->doing.play));
        self->asks |= APP_ASK_LINK;
        break;
    case DO_SELECT_GAME:
        catalogue_select(games, order.argument);
        open_screen(self, SCREEN_GAME);
        break;
    case DO_DELETE_GAME:
        store_delete_selected(&self->kept);
        go_back(self);
        go_back(self);
        break;
    default: return false;
    }
    follow(self, errand_run(&self->task, &self->doing));
    return true;
}

static bool obey_for_settings(app *self, app_command order) {
    settings_store *stored = &self->kept.settings;
    switch (order.kind) {
    case DO_STEP_UP: settings_store_step(stored, (setting)order.argument, 1); break;
    case DO_STEP_DOWN: settings_store_step(stored, (setting)order.argument, -1); break;
    case DO_BIND: bind(self, order.argument); break;
    case DO_RESET_BINDINGS: settings_store_reset_bindings(stored); break;
    case DO_BUILTIN_SHAPES: app_use_shapes(self, NULL, ""); break;
    case DO_MUTE:
        settings_store_step(stored, SETTING_MUTE, 1);
        notices_remark(&self->board,
                       stored->in_force.value[SETTING_MUTE] ? "Sound off" : "Sound on");
        break;
    default: return false;
    }
    if (self->doing.current == ACTIVITY_PLAY && !session_is_finished(&self->doing.play.game))
        play_choose_rival(&self->doing.play, &self->doing.services);
    return true;
}

static void obey(app *self, app_command order) {
    controls *hands = &self->input.hands;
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
    default:
        if (!obey_for_games(self, order) && !obey_for_settings(self, order))
            follow(self, activities_obey(&self->doing, order));
        break;
    }
}

static void answer(app *self, gesture made) {
    screen_context context = context_of(self);
    bool is_on_notice =
        notices_current(&self->board) && box_holds(self->notice_plate, made.position);
    if (made.kind != GESTURE_NONE && top_screen(self)->orbit)
        activities_orbit(&self->doing, top_screen(self)->orbit(&context, made), 1);
    if (made.kind == GESTURE_CLICK && is_on_notice)
        notices_dismiss(&self->board);
    else
        obey(self, stack_answer(&self->screens, &context, made, &self->sound));
}

// The platform's calls

// Spreads a few changing bits, such as a clock's, over the whole seed. This is SplitMix64's step.
static lander_random stirred(uint64_t bits) {
    bits += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    bits ^= bits >> 31;
    return (lander_random){(uint32_t)bits | 1, (uint32_t)(bits >> 32)};
}

app *app_create(const app_host *host) {
    app *self = calloc(1, sizeof *self);
    picture *painter = picture_create(host->threads);
    struct glyph_cache *glyphs = glyph_cache_create();
    if (!self || !painter || !glyphs) {
        free(self);
        picture_destroy(painter);
        glyph_cache_destroy(glyphs);
        return NULL;
    }
    self->host = *host;
    self->painter = painter;
    self->glyphs = glyphs;
    self->width = LANDER_HORIZON_MIN_LONG;
    self->height = LANDER_HORIZON_MIN_SHORT;
    self->density = 1;
    self->board.host = &self->host;
    store_open(&self->kept, &self->host, &self->board);
    input_open(&self->input, host->abilities & APP_HAS_RETROPAD ? DEVICE_PAD : DEVICE_KEYS);
    activities_open(&self->doing, &self->kept, &self->input.hands, &self->sound,
                    stirred(host->entropy));
    follow(self, activities_show_demo(&self->doing));
    return self;
}

void app_destroy(app *self) {
    if (!self)
        return;
    errand_drop(&self->task);
    activities_close(&self->doing);
    store_close(&self->kept);
    picture_destroy(self->painter);
    glyph_cache_destroy(self->glyphs);
    overlay_free(&self->apart);
    free(self);
}

bool app_override(app *self, const char *key, const char *value) {
    return settings_store_override(&self->kept.settings, key, value);
}

void app_new_game(app *self) {
    follow(self, activities_play(&self->doing, GAME_FREE_FLIGHT));
}

void app_new_invasion(app *self) {
    follow(self, activities_play_invasion(&self->doing, 0));
}

static void show_opened_replay(app *self) {
    show_activity(self);
    if (self->doing.watch.line.tape.course)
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

bool app_open(app *self, const char *name, const char *text, size_t size, lander_error *error) {
    challenge *course = &self->doing.services.scratch.course;
    if (file_kind_of(name, (slice){text, size}) != FILE_CHALLENGE)
        return app_watch(self, name, text, size, error);
    if (!challenge_read(course, text, size, error))
        return false;
    app_play_challenge(self, course);
    return true;
}

void app_watch_tape(app *self, const char *name, tape replay) {
    notices_withdraw_remarks(&self->board);
    activities_watch(&self->doing, name, replay);
    show_opened_replay(self);
}

void app_use_shapes(app *self, const lander_shape_pack *pack, const char *path) {
    self->shapes = pack ? &pack->shapes : NULL;
    self->enemy_shapes = pack_enemies(pack);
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
    const struct pad *pad = controls_pad(&self->input.hands);
    bool is_unplugged = event.kind == APP_PAD_REMOVED && pad && pad->device == event.device;
    if ((is_unplugged || event.kind == APP_FOCUS_LOST) && is_flying(self))
        pause_activity(self);
    if (is_unplugged)
        notices_remark(&self->board, "The gamepad was unplugged.");
    if (event.kind == APP_TOUCH) // first, since the layout follows it
        self->input.hands.last_device = DEVICE_TOUCH;
    screen_context context = context_of(self);
    input_context terms = {context.chosen, context.layout, context.terms.buttons, is_flying(self)};
    answer(self, input_handle(&self->input, &terms, event));
}

static void follow_games_on_show(app *self, uint32_t microseconds) {
    catalogue *games = &self->kept.games;
    if (top_screen(self)->subject == SHOWS_LATEST_GAME)
        catalogue_await_busy(games, microseconds);
    else if (top_screen(self)->subject == SHOWS_GAMES)
        catalogue_run_listed(games, stack_top(&self->screens)->scroll, MAX_MENU_ROWS);
    else if (top_screen(self)->subject == SHOWS_SELECTED_GAME &&
             catalogue_selected_position(games) != NO_GAME)
        catalogue_run_listed(games, catalogue_selected_position(games), 1);
}

static bool is_running(app *self) {
    return self->screens.trail.depth == 1 && !(is_flying(self) && input_awaits_mouse(&self->input));
}

void app_advance(app *self, uint32_t microseconds) {
    if (microseconds > LONGEST_STEP) {
        microseconds = LONGEST_STEP;
        if (is_flying(self))
            pause_activity(self);
    }
    notices_age(&self->board, microseconds);
    store_advance(&self->kept, microseconds);
    follow_games_on_show(self, microseconds);
    follow(self, errand_run(&self->task, &self->doing));
    obey(self, stack_advance(&self->screens, (int32_t)microseconds));
    answer(self, input_advance(&self->input, (int32_t)microseconds));
    screen_context context = context_of(self);
    if (top_screen(self)->orbit)
        activities_orbit(&self->doing, top_screen(self)->orbit(&context, (gesture){0}),
                         (float)microseconds / SECOND);
    if (is_running(self) || self->doing.current == ACTIVITY_DEMO)
        follow(self, activities_advance(&self->doing, microseconds));
}

void app_set_density(app *self, float pixels_per_point) {
    self->density = pixels_per_point > 0 ? pixels_per_point : 1;
}

static hud_subject subject_of(app *self) {
    hud_subject subject = {.shown = activities_instant(&self->doing)};
    subject.status = simulation_status_of(subject.shown.now);
    subject.style = activities_style(&self->doing);
    subject.style.shapes = self->shapes ? self->shapes : lander_builtin_shapes();
    subject.style.enemy_shapes = &self->enemy_shapes;
    subject.style.hides_game_over = top_screen(self)->build != NULL;
    if (self->doing.current == ACTIVITY_PLAY)
        subject.style.extras = guides_of(&self->doing.play);
    return subject;
}

static void draw_world(app *self, lander_canvas canvas, const hud_subject *subject) {
    const screen_frame *frame = stack_top(&self->screens);
    screen_context context = context_of(self);
    enemy_kind exhibit =
        top_screen(self)->exhibit ? top_screen(self)->exhibit(&context, frame) : ENEMY_NONE;
    if (exhibit == ENEMY_NONE)
        picture_draw(self->painter, canvas, subject->style, &subject->shown);
    else
        picture_draw_enemy(self->painter, canvas, subject->style, &subject->shown, exhibit,
                           (float)frame->age * LANDER_TICKS_PER_SECOND / SECOND);
}

static void paint_screen(app *self, lander_canvas canvas, overlay *apart,
                         const hud_subject *subject) {
    self->width = canvas.width;
    self->height = canvas.height;
    screen_context context = context_of(self);
    sheet layer = context.layout;
    layer.canvas = canvas;
    layer.apart = apart;
    box room = stack_draw(&self->screens, &context, &layer, &self->map, subject);
    if (notices_current(&self->board)) {
        banner message = {"", notices_current(&self->board), room.width, true};
        self->notice_plate = banner_lay_out(&layer, &message, room.height);
        banner_draw(&layer, &message, self->notice_plate);
    }
}

void app_draw(app *self, lander_canvas canvas) {
    hud_subject subject = subject_of(self);
    draw_world(self, canvas, &subject);
    paint_screen(self, canvas, NULL, &subject);
}

void app_draw_world(app *self, lander_canvas canvas, bool red_first) {
    hud_subject subject = subject_of(self);
    subject.style.red_first = red_first;
    draw_world(self, canvas, &subject);
}

bool app_draw_overlay(app *self, int width, int height, bool is_blank, overlay_sink *show) {
    hud_subject subject = subject_of(self);
    overlay_begin(&self->apart, width, height, is_blank);
    paint_screen(self, (lander_canvas){NULL, width, height, width}, &self->apart, &subject);
    return overlay_show_changes(&self->apart, self->glyphs, show);
}

void app_mix(app *self, int16_t *samples, size_t frames) {
    const int32_t *value = settings_of(self)->value;
    mixer_render(&self->sound, value[SETTING_MUTE] ? 0 : value[SETTING_VOLUME], samples, frames);
}

app_requests app_poll(app *self) {
    const struct pad *pad = controls_pad(&self->input.hands);
    bool rumbles = pad && self->input.hands.last_device == DEVICE_PAD &&
                   settings_of(self)->value[SETTING_RUMBLE];
    bool is_paused_replay =
        self->doing.current == ACTIVITY_WATCH && self->doing.watch.state.is_paused;
    app_requests asked = {
        .asks = self->asks,
        .capture_mouse = is_flying(self) && input_wants_mouse(&self->input),
        .keep_awake = is_running(self) && self->doing.current != ACTIVITY_DEMO && !is_paused_replay,
        .rumble =
            rumbles && is_flying(self) ? (float)self->doing.play.state.rumble / LONGEST_RUMBLE : 0,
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

bool app_clip(app *self, film *reel) {
    const watch_activity *watch = &self->doing.watch;
    tape copy = {.info = watch->line.tape.info};
    if (self->doing.current != ACTIVITY_WATCH || watch->clip_last > watch->line.tape.ticks ||
        !tape_set_game_of(&copy, &watch->line.now) ||
        !tape_extend(&copy, &watch->line.tape, watch->clip_last)) {
        tape_free(&copy);
        return false;
    }
    timeline_begin(&reel->line, copy);
    reel->first_tick = watch->clip_first;
    reel->last_tick = watch->clip_last;
    reel->style = subject_of(self).style;
    reel->enemy_shapes = self->enemy_shapes;
    reel->style.enemy_shapes = &reel->enemy_shapes;
    reel->has_gauges = true;
    return true;
}

app_inspection app_inspect(app *self) {
    return (app_inspection){context_of(self), &self->screens, subject_of(self)};
}

// Snapshots

static int32_t instance_of(const app *self) {
    return (int32_t)(self->host.entropy ^ self->host.entropy >> 32);
}

size_t app_snapshot_size(void) {
    return SNAPSHOT_SIZE;
}

void app_snapshot_save(app *self, uint8_t *bytes) {
    snapshot *shot = &self->shot;
    snapshot_take_activities(shot, &self->doing);
    shot->instance = instance_of(self);
    shot->screens = self->screens.trail;
    snprintf(shot->selected_game, sizeof shot->selected_game, "%s", self->kept.games.selected);
    shot->hands = self->input.hands;
    shot->repeat = self->input.repeat;
    shot->sound = self->sound;
    shot->mirror = (snapshot_mirror){true, *settings_of(self), self->board};
    snapshot_write(bytes, shot);
}

// A copy that only runs ahead of another shows what that one would, and stores nothing.
static void become_shadow(app *self, bool is_shadow) {
    if (is_shadow != self->kept.io.is_read_only)
        session_end(&self->doing.play.game);
    self->kept.io.is_read_only = is_shadow;
    if (is_shadow && self->shot.mirror.is_present) {
        self->kept.settings.in_force = self->shot.mirror.in_force;
        self->board = self->shot.mirror.board;
        self->board.host = &self->host;
    }
}

bool app_snapshot_load(app *self, const uint8_t *bytes, size_t size, bool is_rerun,
                       lander_error *error) {
    snapshot *shot = &self->shot;
    screen_id screen_before = stack_top(&self->screens)->id;
    fault why;
    bool is_read = snapshot_read(shot, bytes, size, &why);
    if (is_read)
        become_shadow(self, is_rerun && shot->instance != instance_of(self));
    if (!is_read || !snapshot_restore_activities(shot, &self->doing, is_rerun, &why)) {
        *error = why.error;
        return false;
    }
    errand_drop(&self->task);
    self->screens.trail = shot->screens;
    self->screens.trail.frames[0].id = bottom_screen(self);
    snprintf(self->kept.games.selected, sizeof self->kept.games.selected, "%s",
             shot->selected_game);
    controls_restore(&self->input.hands, &shot->hands);
    self->input.repeat = shot->repeat;
    self->sound = shot->sound;
    if (stack_top(&self->screens)->id != screen_before)
        freshen(self, top_screen(self)->subject);
    return true;
}
