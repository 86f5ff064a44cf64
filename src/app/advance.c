// The passing of time: ticks for whichever game is on show, and the instant to draw.
#include "app/state.h"
#include "maths/fixed.h"
#include "maths/random.h"
#include "modes/original/scene.h"

enum {
    LONGEST_STEP = 2 * SECOND, // a longer gap means that the machine slept
    REWIND_RATE = 3,
    DEMO_TICKS = 180 * LANDER_TICKS_PER_SECOND,
    ADVICE_TICKS = 12 * LANDER_TICKS_PER_SECOND,
    HIT_RUMBLE = LONGEST_RUMBLE / 3,
};

void start_demo(app *self) {
    lander_start start = lander_original_start();
    start.seed.b = random_draw(&self->live.seeds);
    lander_game_start(&self->demo.now.game, &self->demo.now.scene, start);
    self->demo.pilot = (autopilot){0};
    self->demo.assist = (assist_memory){0};
}

const world *world_on_show(const app *self) {
    if (self->live.stage == STAGE_DEMO)
        return &self->demo.now;
    return self->live.stage == STAGE_PLAY ? &self->game.line.now : &self->watch.line.now;
}

intent current_intent(const app *self) {
    return controls_intent(&self->live.hands, &self->chosen, current_assist(self));
}

static intent guessed_intent(const live_state *live) {
    return (intent){(int16_t)live->guessed_x, (int16_t)live->guessed_y,
                    (uint8_t)live->guessed_buttons};
}

static lander_input demo_input(autopilot *pilot, assist_memory *assist, const lander_game *game) {
    const simulation_status *status = status_of(game, NULL);
    return assist_choose(LANDER_ASSIST_FULL, assist, status, autopilot_fly(pilot, status));
}

static lander_moment guess_with(app *self, lander_input input) {
    float fraction = (float)self->live.time.progress / WHOLE_TICK;
    return pace_look_ahead(world_on_show(self), input, fraction, &self->scratch);
}

lander_moment current_moment(app *self) {
    const live_state *live = &self->live;
    const world *now = world_on_show(self);
    const timeline *replay = &self->watch.line;
    if (live->stage == STAGE_DEMO) {
        autopilot pilot = self->demo.pilot;
        assist_memory assist = self->demo.assist;
        return guess_with(self, demo_input(&pilot, &assist, &now->game));
    }
    if (live->stage == STAGE_PLAY && !live->is_rewinding)
        return pace_shown(&live->time,
                          guess_with(self, session_preview(&self->game, guessed_intent(live))));
    if (live->stage == STAGE_WATCH && !self->watch.is_paused && replay->tick < replay->tape.ticks)
        return guess_with(self, tape_input(&replay->tape, replay->tick));
    return lander_moment_between(&now->game, &now->scene, NULL, 0);
}

static void advance_demo(app *self, uint32_t microseconds) {
    demonstration *demo = &self->demo;
    for (uint32_t due = pace_advance(&self->live.time, microseconds, 4 * LANDER_TICKS_PER_SECOND);
         due > 0; due--) {
        lander_game_tick(&demo->now.game, &demo->now.scene,
                         demo_input(&demo->pilot, &demo->assist, &demo->now.game));
        bool has_run_long =
            demo->now.game.clock > DEMO_TICKS && status_of(&demo->now.game, NULL)->is_parked;
        if (has_run_long || demo->now.game.phase == LANDER_PHASE_OVER)
            start_demo(self);
    }
}

static void advance_replay(app *self, uint32_t microseconds) {
    viewer *watch = &self->watch;
    viewer_scout(watch);
    uint32_t due = watch->is_paused ? 0
                                    : pace_advance(&self->live.time, microseconds,
                                                   watch->rate * watch->line.tape.info.speed);
    for (; due > 0 && viewer_step(watch); due--)
        if (watch->rate <= 2 * NORMAL_RATE)
            mixer_hear(&self->live.sound, status_of(&watch->line.now.game, &watch->line.now.scene));
    if (watch->is_paused || watch->rate > 2 * NORMAL_RATE)
        mixer_hush(&self->live.sound);
}

static void judge_lesson(app *self) {
    lesson_progress *progress = &self->live.lesson;
    const world *now = &self->game.line.now;
    if (scene_reported(&now->scene, LANDER_EVENT_NEW_LIFE) ||
        now->game.phase == LANDER_PHASE_OVER) {
        start_lesson(self, progress->number);
        return;
    }
    lesson_outcome outcome = lesson_judge(progress, now);
    if (outcome != LESSON_GOES_ON)
        mixer_play(&self->live.sound, outcome == LESSON_PASSED ? CUE_SUCCESS : CUE_CHOOSE);
    if (outcome == LESSON_PASSED) {
        self->chosen.value[SETTING_LESSONS_PASSED] |= 1 << progress->number;
        archive_save_settings(&self->archive, &self->chosen, SETTING_LESSONS_PASSED,
                              SETTING_LESSONS_PASSED);
        go_to_screen(self, SCREEN_PASSED);
    }
}

static void play_tick(app *self) {
    live_state *live = &self->live;
    const world *now = &self->game.line.now;
    if (!session_tick(&self->game, current_intent(self))) {
        notices_report(&self->notices, "This game is as long as a replay can be, and has to stop.");
        pause_game(self);
        return;
    }
    live->hands.taps = 0;
    live->has_flown |=
        self->game.line.tick > ADVICE_TICKS && !status_of(&now->game, NULL)->is_parked;
    mixer_hear(&live->sound, status_of(&now->game, &now->scene));
    if (scene_reported(&now->scene, LANDER_EVENT_DESTROYED))
        live->rumble = max32(live->rumble, HIT_RUMBLE);
    if (scene_reported(&now->scene, LANDER_EVENT_CRASH))
        live->rumble = LONGEST_RUMBLE;
    // Throughout the crash, so that the first tick of the new life already has a centred stick.
    if (now->game.phase == LANDER_PHASE_CRASH)
        controls_centre_mouse(&live->hands);

    if (live->lesson.number != NO_LESSON)
        judge_lesson(self);
    else if (now->game.phase == LANDER_PHASE_OVER)
        go_to_screen(self, SCREEN_OVER);
}

static void rewind_ticks(app *self, uint32_t ticks) {
    uint32_t now = self->game.line.tick;
    session_rewind(&self->game, ticks < now ? now - ticks : 0, true);
    mixer_hush(&self->live.sound);
    controls_centre_mouse(&self->live.hands);
    self->live.hands.taps = 0;
}

// Keeps the ship on show from jumping when the input, and so the guess at the next tick, changes.
static void follow_change_of_mind(app *self) {
    live_state *live = &self->live;
    intent before = guessed_intent(live);
    intent now = current_intent(self);
    if (now.x == before.x && now.y == before.y && now.buttons == before.buttons)
        return;
    lander_moment old_guess = guess_with(self, session_preview(&self->game, before));
    lander_moment new_guess = guess_with(self, session_preview(&self->game, now));
    pace_correct(&live->time, &old_guess.ship, &new_guess.ship);
}

static void advance_play(app *self, uint32_t microseconds) {
    live_state *live = &self->live;
    int quarters = 4 * self->game.line.tape.info.speed;
    controls_age(&live->hands, &self->chosen, current_assist(self), microseconds);
    bool rewinding =
        self->game.is_recorded && controls_held(&live->hands, &self->chosen, ACTION_REWIND);
    if (rewinding != live->is_rewinding) {
        live->time = (pace){0};
        session_save(&self->game);
    }
    live->is_rewinding = rewinding;
    if (rewinding) {
        rewind_ticks(self, pace_advance(&live->time, microseconds, REWIND_RATE * quarters));
        return;
    }

    follow_change_of_mind(self);
    pace_ease(&live->time, microseconds);
    uint32_t due = pace_advance(&live->time, microseconds, quarters);
    for (; due > 0 && live->screen == SCREEN_FLYING; due--)
        play_tick(self);
    intent wish = current_intent(self);
    live->guessed_x = wish.x;
    live->guessed_y = wish.y;
    live->guessed_buttons = wish.buttons;
}

void app_advance(app *self, uint32_t microseconds) {
    live_state *live = &self->live;
    uint64_t elapsed = (uint64_t)self->part_second + microseconds;
    self->archive.date += (int64_t)(elapsed / SECOND);
    self->part_second = (uint32_t)(elapsed % SECOND);
    if (microseconds > LONGEST_STEP) {
        pause_game(self);
        microseconds = LONGEST_STEP;
    }
    live->age = min32(live->age + (int32_t)microseconds, LONGEST_AGE);
    live->rumble = max32(live->rumble - (int32_t)microseconds, 0);
    notices_age(&self->notices, microseconds);
    repeat_held_control(self, microseconds);

    if (live->stage == STAGE_DEMO)
        advance_demo(self, microseconds);
    else if (live->screen == SCREEN_FLYING)
        advance_play(self, microseconds);
    else if (live->screen == SCREEN_WATCHING)
        advance_replay(self, microseconds);
}
