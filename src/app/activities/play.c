#include "app/activities/play.h"

#include "maths/random.h"

enum {
    REWIND_RATE = 3,
    ADVICE_TICKS = 12 * LANDER_TICKS_PER_SECOND,
    UNDONE_TICKS = 5 * LANDER_TICKS_PER_SECOND, // two of them are of the wreck burning
    HIT_RUMBLE = LONGEST_RUMBLE / 3,
};

static void begin(play_activity *play, activity_services *services, tape past,
                  session_keeping keeping) {
    session_begin(&play->game, past, keeping);
    play->state = (play_state){.lesson.number = NO_LESSON};
    controls_centre_mouse(services->hands);
}

static lander_replay_info as_in_1987(void) {
    return (lander_replay_info){.start = lander_original_start(), .speed = LANDER_TICKS_PER_SECOND};
}

void play_begin_game(play_activity *play, activity_services *services, game_kind kind) {
    lander_replay_info info = as_in_1987();
    if (kind == GAME_FREE_FLIGHT) {
        info.start.seed.a = random_draw(&services->seeds) | 1; // it would stay at zero for ever
        info.start.seed.b = random_draw(&services->seeds) ^ (uint32_t)services->host->entropy;
        info.speed = services->chosen->value[SETTING_SPEED];
        info.assist = (lander_assist)services->chosen->value[SETTING_ASSIST];
    }
    begin(play, services, (tape){.info = info, .is_1987 = kind == GAME_1987}, KEEP_STORED);
}

void play_begin_lesson(play_activity *play, activity_services *services, int number) {
    lander_replay_info info = as_in_1987();
    info.assist = LESSONS[number].assist;
    info.practice = true;
    begin(play, services, (tape){.info = info}, KEEP_REPLAY);
    play->state.lesson.number = number;
}

void play_begin_after(play_activity *play, activity_services *services, tape past) {
    begin(play, services, past, KEEP_STORED);
    play->state.has_flown = true;
}

game_kind play_kind(const play_activity *play) {
    return play->game.line.tape.is_1987 ? GAME_1987 : GAME_FREE_FLIGHT;
}

static intent steer(const play_activity *play, helm *wheel, const controls *hands,
                    const settings *chosen) {
    return controls_intent(hands, chosen, play->game.line.tape.info.assist, wheel,
                           play->game.assist.homing);
}

intent play_intent(const play_activity *play, const controls *hands, const settings *chosen) {
    helm wheel = play->state.wheel;
    return steer(play, &wheel, hands, chosen);
}

// The yaw is that of the whole tick, so that the rate of pictures changes nothing.
static void face_camera(const play_activity *play, activity_services *services, view_kind view) {
    instant now = instant_at(&play->game.line.now);
    float yaw = picture_yaw((picture_style){.view = view}, &now);
    controls_face(services->hands, yaw);
    mixer_face(services->sound, yaw);
}

static intent guessed_intent(const play_state *state) {
    return (intent){(int16_t)state->guessed_x, (int16_t)state->guessed_y,
                    (uint8_t)state->guessed_buttons};
}

static instant guess(const play_activity *play, activity_services *services, intent wish) {
    return pace_look_ahead(&play->state.time, &play->game.line.now,
                           session_preview(&play->game, wish), &services->scratch);
}

instant play_instant(const play_activity *play, activity_services *services) {
    if (play->state.is_rewinding)
        return instant_at(&play->game.line.now);
    return pace_shown(&play->state.time, guess(play, services, guessed_intent(&play->state)));
}

static activity_news judge_lesson(play_activity *play, activity_services *services,
                                  const simulation_status *status) {
    int number = play->state.lesson.number;
    if (status_count_events(status, LANDER_EVENT_NEW_LIFE) > 0 ||
        status->phase == LANDER_PHASE_OVER) {
        play_begin_lesson(play, services, number);
        return NEWS_RUNNING;
    }
    lesson_outcome outcome = lesson_judge(&play->state.lesson, status);
    if (outcome != LESSON_GOES_ON)
        mixer_play(services->sound, outcome == LESSON_PASSED ? CUE_SUCCESS : CUE_CHOOSE);
    if (outcome != LESSON_PASSED)
        return NEWS_NONE;
    settings_store_pass_lesson(&services->kept->settings, number);
    return NEWS_LESSON_PASSED;
}

static activity_news tick(play_activity *play, activity_services *services) {
    play_state *state = &play->state;
    if (!session_tick(&play->game, steer(play, &state->wheel, services->hands, services->chosen))) {
        notices_report(services->notices,
                       "This game is as long as a replay can be, and has to stop.");
        return NEWS_PAUSED;
    }
    simulation_status status = simulation_status_of(&play->game.line.now);
    services->hands->taps = 0;
    state->has_flown |= status.clock > ADVICE_TICKS && !status.is_parked;
    mixer_hear(services->sound, &status);
    if (status_count_events(&status, LANDER_EVENT_DESTROYED) > 0)
        state->rumble = max32(state->rumble, HIT_RUMBLE);
    if (status_count_events(&status, LANDER_EVENT_CRASH) > 0)
        state->rumble = LONGEST_RUMBLE;
    // Throughout the crash, so that the first tick of the new life already has a centred stick.
    if (status.phase == LANDER_PHASE_CRASH)
        controls_centre_mouse(services->hands);
    if (play_is_lesson(play))
        return judge_lesson(play, services, &status);
    return status.phase == LANDER_PHASE_OVER ? NEWS_GAME_OVER : NEWS_NONE;
}

static void rewind_ticks(play_activity *play, activity_services *services, uint32_t ticks) {
    uint32_t now = play->game.line.tick;
    session_go_back(&play->game, ticks < now ? now - ticks : 0, NULL, WENT_BACK_BY_REWIND);
    mixer_hush(services->sound);
    controls_centre_mouse(services->hands);
    services->hands->taps = 0;
}

void play_undo_last_crash(play_activity *play, activity_services *services) {
    rewind_ticks(play, services, UNDONE_TICKS);
    play->state.time = (pace){0};
    controls_revive(services->hands, services->chosen, ACTION_REWIND);
}

void play_end_game(play_activity *play) {
    play->game.is_ended = true;
    session_save(&play->game);
}

// Keeps the ship on show from jumping when the input, and so the guess at the next tick, changes.
static void follow_change_of_mind(play_activity *play, activity_services *services) {
    intent before = guessed_intent(&play->state);
    intent now = play_intent(play, services->hands, services->chosen);
    if (now.x == before.x && now.y == before.y && now.buttons == before.buttons)
        return;
    instant old_guess = guess(play, services, before);
    instant new_guess = guess(play, services, now);
    pace_correct(&play->state.time, &old_guess.ship, &new_guess.ship);
}

static activity_news fly(play_activity *play, activity_services *services, view_kind view,
                         uint32_t microseconds, int quarters) {
    play_state *state = &play->state;
    activity_news news = NEWS_NONE;
    face_camera(play, services, view);
    follow_change_of_mind(play, services);
    pace_ease(&state->time, microseconds);
    for (uint32_t due = pace_advance(&state->time, microseconds, quarters);
         due > 0 && news == NEWS_NONE; due--) {
        news = tick(play, services);
        face_camera(play, services, view);
    }
    intent wish = play_intent(play, services->hands, services->chosen);
    state->guessed_x = wish.x;
    state->guessed_y = wish.y;
    state->guessed_buttons = wish.buttons;
    return news;
}

activity_news play_advance(play_activity *play, activity_services *services, view_kind view,
                           uint32_t microseconds) {
    play_state *state = &play->state;
    const lander_replay_info *info = &play->game.line.tape.info;
    if (session_is_finished(&play->game))
        return NEWS_GAME_OVER;
    state->rumble = max32(state->rumble - (int32_t)microseconds, 0);
    controls_age(services->hands, services->chosen, info->assist, microseconds);
    bool is_rewinding = controls_held(services->hands, services->chosen, ACTION_REWIND);
    if (is_rewinding != state->is_rewinding) {
        state->time = (pace){0};
        session_save(&play->game);
    }
    state->is_rewinding = is_rewinding;
    if (!is_rewinding)
        return fly(play, services, view, microseconds, 4 * info->speed);
    rewind_ticks(play, services,
                 pace_advance(&state->time, microseconds, REWIND_RATE * 4 * info->speed));
    return NEWS_NONE;
}
