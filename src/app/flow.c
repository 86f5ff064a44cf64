// Moving between the title, games, lessons and replays.
#include "app/state.h"
#include "maths/random.h"

void go_to_screen(app *self, screen_kind screen) {
    live_state *live = &self->live;
    live->screen = (int32_t)screen;
    live->age = live->scroll = live->rumble = 0;
    live->rebinding = NOT_REBINDING;
    live->repeating = CONTROL_NONE;
    live->hands.taps = 0;
    if (screen >= SCREEN_PAUSE && screen <= SCREEN_REPLAY)
        live->cursors[screen] = 0;
    self->is_pressing = false;
    self->stale_fingers = self->fingers_down;
    touch_release(&self->touch, &live->hands);
    mixer_hush(&live->sound);
}

static void enter_stage(app *self, stage_kind stage, screen_kind screen) {
    live_state *live = &self->live;
    if (stage != STAGE_PLAY)
        session_end(&self->game);
    live->stage = (int32_t)stage;
    live->time = (pace){0};
    live->lesson = (lesson_progress){NO_LESSON, 0, 0};
    live->starts_classic = live->has_flown = live->is_rewinding = false;
    controls_centre_mouse(&live->hands);
    go_to_screen(self, screen);
}

void go_to_title(app *self) {
    start_demo(self);
    enter_stage(self, STAGE_DEMO, SCREEN_TITLE);
    self->live.cursors[SCREEN_TITLE] = 0;
    char name[REPLAY_NAME_SIZE];
    tape unfinished = {0};
    self->can_continue = archive_find_unfinished(&self->archive, name, &unfinished);
    self->is_newcomer = !name[0] && self->chosen.value[SETTING_LESSONS_PASSED] == 0;
    tape_free(&unfinished);
}

// The menu from which the others are reached on this stage.
static screen_kind home_screen(const app *self) {
    if (self->live.stage != STAGE_PLAY)
        return self->live.stage == STAGE_DEMO ? SCREEN_TITLE : SCREEN_REPLAY;
    return app_game(self)->phase == LANDER_PHASE_OVER ? SCREEN_OVER : SCREEN_PAUSE;
}

void go_back(app *self) {
    switch (self->live.screen) {
    case SCREEN_TITLE: break;
    case SCREEN_PAUSE: go_to_screen(self, SCREEN_FLYING); break;
    case SCREEN_REPLAY: go_to_screen(self, SCREEN_WATCHING); break;
    case SCREEN_CONTROLS: go_to_screen(self, SCREEN_SETTINGS); break;
    case SCREEN_OVER:
    case SCREEN_PASSED: go_to_title(self); break;
    default: go_to_screen(self, home_screen(self)); break;
    }
}

static void play_on(app *self, tape from, bool is_kept, const char *name) {
    session_begin(&self->game, from, is_kept, name);
    enter_stage(self, STAGE_PLAY, SCREEN_FLYING);
    if (app_game(self)->phase == LANDER_PHASE_OVER) {
        session_save(&self->game);
        go_to_screen(self, SCREEN_OVER);
    }
}

static lander_replay_info as_in_1987(void) {
    return (lander_replay_info){.start = lander_original_start(), .speed = LANDER_TICKS_PER_SECOND};
}

void start_game(app *self, game_kind kind) {
    lander_replay_info info = as_in_1987();
    if (kind == GAME_ORDINARY) {
        info.start.seed.a = random_draw(&self->live.seeds);
        info.start.seed.b = random_draw(&self->live.seeds) ^ (uint32_t)self->host.entropy;
        info.start.seed.a |= 1; // the generator would stay at zero for ever
        info.speed = self->chosen.value[SETTING_SPEED];
        info.assist = (lander_assist)self->chosen.value[SETTING_ASSIST];
    }
    play_on(self, (tape){.info = info}, true, NULL);
    self->live.starts_classic = kind == GAME_1987;
}

void start_lesson(app *self, int number) {
    lander_replay_info info = as_in_1987();
    info.assist = LESSONS[number].assist;
    info.practice = true;
    play_on(self, (tape){.info = info}, false, NULL);
    self->live.lesson.number = number;
}

// The game waits, paused, until the player has found the ship and the controls.
void continue_game(app *self) {
    char name[REPLAY_NAME_SIZE];
    tape unfinished = {0};
    if (!archive_find_unfinished(&self->archive, name, &unfinished) ||
        !archive_claim_replay(&self->archive, name)) {
        tape_free(&unfinished);
        self->can_continue = false;
        notices_show(&self->notices, "That game is no longer there to continue.");
        return;
    }
    play_on(self, unfinished, true, name);
    self->live.starts_classic = plays_as_in_1987(self);
    self->live.has_flown = true;
    pause_game(self);
}

void app_watch_tape(app *self, const char *name, tape from) {
    buffer_free(&self->watched_text);
    viewer_open(&self->watch, name, from);
    enter_stage(self, STAGE_WATCH, SCREEN_WATCHING);
}

static void watch_text(app *self, const char *name, const buffer *text) {
    lander_error error;
    if (!app_watch(self, name, text->bytes, text->size, &error))
        notices_report(&self->notices, "%s:%u: %s", name, (unsigned)error.line, error.message);
}

void watch_stored(app *self, const char *name) {
    buffer text = {0};
    if (archive_load_replay(&self->archive, name, &text))
        watch_text(self, name, &text);
    else
        notices_report(&self->notices, "%s: this replay is missing, or cannot be read", name);
    buffer_free(&text);
}

void watch_own_game(app *self) {
    watch_text(self, self->game.name[0] ? self->game.name : "This game", &self->game.record.text);
}

void take_over(app *self) {
    const timeline *line = &self->watch.line;
    if (line->now.game.phase == LANDER_PHASE_OVER) {
        notices_show(&self->notices, "The game is over here. Go back a little to take over.");
        return;
    }
    tape past = {.info = line->tape.info};
    past.info.practice = true;
    past.info.assist = (lander_assist)self->chosen.value[SETTING_ASSIST];
    bool copied = true;
    for (uint32_t tick = 0; tick < line->tick && copied; tick++)
        copied = tape_add(&past, tape_input(&line->tape, tick));
    if (!copied) {
        tape_free(&past);
        notices_report(&self->notices, "There is not enough memory to take over.");
        return;
    }
    play_on(self, past, true, NULL);
    self->live.has_flown = true;
    notices_show(&self->notices, "You have the ship. This game cannot enter the high scores.");
}

void pause_game(app *self) {
    if (self->live.screen != SCREEN_FLYING)
        return;
    session_save(&self->game);
    go_to_screen(self, SCREEN_PAUSE);
}

void change_setting(app *self, setting which, int direction) {
    settings_step(&self->chosen, which, direction);
    archive_save_settings(&self->archive, &self->chosen, which, which);
}

void switch_view(app *self) {
    if (self->live.lesson.number != NO_LESSON)
        return;
    view_kind before = current_view(self);
    self->live.starts_classic = false;
    if (current_view(self) == before)
        change_setting(self, SETTING_VIEW, 1);
}

// Every other game has a seed of its own.
bool plays_as_in_1987(const app *self) {
    const lander_replay_info *info = &self->game.line.tape.info;
    lander_random original = lander_original_start().seed;
    return !info->practice && info->start.seed.a == original.a && info->start.seed.b == original.b;
}

// Lessons speak of the gauges, which only the horizon view has.
view_kind current_view(const app *self) {
    if (self->live.lesson.number != NO_LESSON)
        return VIEW_HORIZON;
    return self->live.starts_classic ? VIEW_CLASSIC : (view_kind)self->chosen.value[SETTING_VIEW];
}

lander_assist current_assist(const app *self) {
    return self->live.stage == STAGE_PLAY ? self->game.line.tape.info.assist
                                          : (lander_assist)self->chosen.value[SETTING_ASSIST];
}
