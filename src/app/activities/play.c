#include "app/activities/play.h"

#include <string.h>

#include "maths/random.h"
#include "pilot/flight.h"
#include "pilot/hazards.h"

enum {
    REWIND_RATE = 3,
    HURRY_RATE = 6,
    ADVICE_TICKS = 12 * LANDER_TICKS_PER_SECOND,
    UNDONE_FLIGHT = 3 * LANDER_TICKS_PER_SECOND,
    VICTORY_EPILOGUE = LANDER_TICKS_PER_SECOND,
};

static game_setup new_flight(game_setup like, lander_random seed, difficulty_level difficulty) {
    (void)like, (void)difficulty;
    return setup_original((lander_start){seed, LANDER_START_SCORE});
}

static const mode_play ORIGINAL_PLAY = {new_flight, LANDER_START_SCORE, .suits_classic_view = true,
                                        .can_hurry = true};
static const mode_play CHALLENGE_PLAY = {.touch_extras = TOUCH_RETRY};

static unsigned modern_touch(const simulation *sim) {
    const modern_game *game = &sim->modern;
    return touch_of_craft(&game->own.ship, handling_of(&sim->course),
                          load_burden(&game->load).mass > 0) |
           (sim->progress.ticks > 0 ? TOUCH_RETRY : 0);
}

static int32_t modern_rumble(const simulation_status *status) {
    return status->modern->own.news & (HAD_BLOW | HAD_HOOKING) ? HIT_RUMBLE : 0;
}

static const mode_play MODERN_PLAY = {.touch_in_use = modern_touch, .rumble = modern_rumble};

const mode_play *const MODE_PLAYS[MODE_COUNT] = {
    [MODE_ORIGINAL] = &ORIGINAL_PLAY,
    [MODE_CHALLENGE] = &CHALLENGE_PLAY,
    [MODE_INVASION] = &INVASION_PLAY,
    [MODE_MODERN] = &MODERN_PLAY,
};

// After a win the ship brakes by itself, so that it cannot spoil the moment.
static lander_input epilogue_input(const simulation *now) {
    simulation_status status = simulation_status_of(now);
    return assist_choose(LANDER_ASSIST_FULL, &(assist_memory){.nose = (int32_t)status.ship.heading},
                         &status, (intent){0});
}

void play_choose_rival(play_activity *play, activity_services *services) {
    bool has_no_rival = play_is_trial(play) || play_seats(play) > 1;
    rival_choose(&play->ghost, services, has_no_rival ? NULL : play_course(play),
                 play_is_lesson(play));
}

void play_take_bearings(play_activity *play, activity_services *services) {
    const challenge *course = play_course(play);
    uint32_t identity = course ? record_identity(course, play_seats(play)) : 0;
    if (identity != play->identity || !course) {
        play->origin = course_origin_of(&services->courses, course);
        play->origin.day = play_seats(play) > 1 ? NOT_DAILY : play->origin.day;
        play_choose_rival(play, services);
    }
    play->identity = identity;
    if (play->state.epilogue > 0)
        play->afterwards = play->session.timeline.now;
    for (int32_t tick = 1; tick < play->state.epilogue; tick++)
        simulation_tick(&play->afterwards, epilogue_input(&play->afterwards));
}

static void settle_in(play_activity *play, activity_services *services) {
    play->state = (play_state){0};
    services->seat->flying = (seat_flight){0};
    play->identity = 0; // so that the rival is chosen afresh
    play_take_bearings(play, services);
    const challenge_record *best =
        records_find(&services->store->records.list, play->identity, false);
    play->state.has_best = best != NULL;
    play->state.best = best ? best->value : 0;
    controls_centre_mouse(seat_controls(services));
}

static void begin(play_activity *play, activity_services *services, game_replay replay,
                  session_keeping keeping) {
    session_begin(&play->session, replay, is_shared(services) ? KEEP_NOTHING : keeping);
    settle_in(play, services);
}

static lander_random new_seed(activity_services *services) {
    uint32_t a = random_draw(&services->seeds) | 1; // it would stay at zero for ever
    return (lander_random){a, random_draw(&services->seeds) ^ (uint32_t)services->host->entropy};
}

static play_terms chosen_terms(const activity_services *services) {
    const int32_t *value = services->settings->value;
    return (play_terms){.speed = value[SETTING_SPEED],
                        .assist = (lander_assist)value[SETTING_ASSIST]};
}

void play_begin_1987(play_activity *play, activity_services *services) {
    game_replay replay = {.setup = setup_original(lander_original_start()),
                          .terms.speed = LANDER_TICKS_PER_SECOND,
                          .is_1987 = true};
    begin(play, services, replay, KEEP_STORED);
}

void play_begin_like(play_activity *play, activity_services *services, game_setup like) {
    difficulty_level difficulty = (difficulty_level)services->settings->value[SETTING_DIFFICULTY];
    game_setup setup = MODE_PLAYS[like.mode]->new_setup(like, new_seed(services), difficulty);
    play_terms terms = chosen_terms(services);
    terms.assist = setup.ship == SHIP_MODERN ? LANDER_ASSIST_OFF : terms.assist;
    begin(play, services, (game_replay){.setup = setup, .terms = terms}, KEEP_STORED);
}

void play_begin_challenge(play_activity *play, activity_services *services, const challenge *course,
                          int32_t seats) {
    course_origin origin = course_origin_of(&services->courses, course);
    bool is_lesson = course_is_lesson(origin);
    play_terms terms = chosen_terms(services);
    terms.speed = is_lesson ? LANDER_TICKS_PER_SECOND : terms.speed;
    terms.assist =
        course->asks_assist || course->ship == SHIP_MODERN ? course->assist : terms.assist;
    terms.practice = is_lesson;
    game_setup setup = setup_challenge(course);
    setup.seats = seats;
    game_replay run;
    if (!replay_create(&run, setup, terms)) {
        notices_report(services->notices, "There is not enough memory for this challenge.");
        play_begin_like(play, services, (game_setup){.mode = MODE_ORIGINAL});
        return;
    }
    record_store_follow_medals(&services->store->records, run.setup.course);
    begin(play, services, run, is_lesson ? KEEP_REPLAY : KEEP_STORED);
    game_notes *notes = &play->session.autosave.notes;
    if (rival_is_chosen(&play->ghost))
        memcpy(notes->rival, play->ghost.name, sizeof notes->rival);
    if (play->origin.day == NOT_DAILY)
        return;
    notes->day = record_store_today(&services->store->records);
    if (notes->day != origin.day)
        notices_remark(services->notices,
                       "This is not today's course, so this run will not count for a streak.");
}

void play_begin_trial(play_activity *play, activity_services *services, const challenge *course,
                      const simulation *midway) {
    play_terms terms = {.speed = LANDER_TICKS_PER_SECOND};
    game_replay run = {0};
    game_setup setup = setup_challenge(course);
    setup.seats = 1 + course_needs_two(course);
    if (midway) {
        session_begin_midway(&play->session, course->start, terms, midway);
    } else if (replay_create(&run, setup, terms)) {
        session_begin(&play->session, run, KEEP_REPLAY);
    } else {
        replay_free(&run);
        notices_report(services->notices, "There is not enough memory for this challenge.");
        return;
    }
    play->trial = ++play->session.number;
    settle_in(play, services);
}

bool play_counts_for_streak(const play_activity *play) {
    const play_session *session = &play->session;
    return !session->timeline.replay.terms.practice &&
           (play->origin.day == session->autosave.notes.day ||
            play->origin.day == record_store_today(&session->store->records));
}

void play_begin_after(play_activity *play, activity_services *services, game_past *past) {
    session_begin_after(&play->session, past, KEEP_STORED);
    settle_in(play, services);
    play->state.has_flown = true;
}

game_kind play_kind(const play_activity *play) {
    return play->session.timeline.replay.is_1987 ? GAME_1987 : GAME_FREE_FLIGHT;
}

static intent steer_craft(const simulation_status *status, int32_t seat,
                          const control_state *controls, const player_settings *settings) {
    const mode_play *mode = MODE_PLAYS[status->mode];
    intent wish =
        controls_modern_intent(controls, settings, status->craft->turn, mode->has_aim != NULL);
    if (controls_fire_by_themselves(controls) && mode->has_aim && mode->has_aim(status, seat))
        wish.buttons |= INTENT_FIRE;
    return wish;
}

static lander_input friends_input(const play_activity *play, const activity_services *services) {
    simulation_status status = simulation_status_of(&play->session.timeline.now);
    if (!status.friend)
        return HANDS_OFF;
    player_settings settings = friends_settings(&services->friend.seats, services->settings);
    return input_of(steer_craft(&status, 1, &services->friend.controls, &settings));
}

static intent steer(const play_activity *play, stick_latch *latch, const control_state *controls,
                    const player_settings *settings) {
    simulation_status status = simulation_status_of(&play->session.timeline.now);
    if (status.craft)
        return steer_craft(&status, 0, controls, settings);
    intent wish = controls_intent(controls, settings, play->session.timeline.replay.terms.assist,
                                  latch, play->session.seat->assist.homing);
    if (wish.buttons & INTENT_MISSILE &&
        !(MODE_RULES[play->session.timeline.replay.setup.mode]->buttons & LANDER_MISSILE))
        wish.buttons |= INTENT_FIRE;
    return wish;
}

intent play_intent(const play_activity *play, const control_state *controls,
                   const player_settings *settings) {
    stick_latch latch = play->session.seat->flying.latch;
    return steer(play, &latch, controls, settings);
}

// The yaw is that of the whole tick, so that the rate of pictures changes nothing.
static void face_camera(const play_activity *play, activity_services *services, view_kind view) {
    instant now = instant_at(&play->session.timeline.now);
    float yaw = picture_yaw((picture_style){.view = view}, &now);
    controls_face(seat_controls(services), yaw);
    mixer_face(&services->seat->sound, yaw);
}

static intent guessed_intent(const seat_flight *flying) {
    return (intent){(int16_t)flying->guessed_x, (int16_t)flying->guessed_y,
                    (uint16_t)flying->guessed_buttons};
}

static instant guess(const play_activity *play, activity_services *services, intent wish) {
    seat_inputs inputs = {{session_preview(&play->session, wish), friends_input(play, services)}};
    return tick_clock_look_ahead(&play->state.time, &play->session.timeline.now, inputs,
                                 &services->scratch);
}

instant play_instant(const play_activity *play, activity_services *services) {
    if (play->state.epilogue > 0)
        return tick_clock_look_ahead(&play->state.time, &play->afterwards,
                                     first_seat_alone(epilogue_input(&play->afterwards)),
                                     &services->scratch);
    if (play->state.is_rewinding)
        return instant_at(&play->session.timeline.now);
    instant shown = tick_clock_shown(
        &play->state.time, guess(play, services, guessed_intent(&play->session.seat->flying)));
    // The view answers the mouse at once, and the nose comes round after it.
    simulation_status status = simulation_status_of(shown.now);
    int32_t owed;
    if (status.craft && status.phase == LANDER_PHASE_FLY &&
        controls_mouse_turn(seat_controls(services), services->settings, &owed))
        shown.camera.yaw += (angle)part_of(
            (int32_t)(status.ship.heading + (angle)owed - chase_heading(&shown.camera)),
            linearstep(0, QUARTER_TURN / 24.0F, fabsf((float)owed)));
    return shown;
}

// A lesson that has gone wrong says why, and starts again.
static activity_news conclude(play_activity *play, activity_services *services) {
    simulation_status end = simulation_status_of(&play->session.timeline.now);
    session_save(&play->session);
    if (!play_is_lesson(play))
        return NEWS_CHALLENGE_DECIDED;
    if (end.progress->outcome == OUTCOME_WON)
        return NEWS_LESSON_PASSED;
    char cause[CRASH_CAUSE_SIZE];
    if (crash_explain(&play->session.timeline.now, cause))
        notices_remark(services->notices, "%s Try again.", cause);
    play_begin_challenge(play, services, end.course, 1);
    return NEWS_RUNNING;
}

static activity_news tick_epilogue(play_activity *play, activity_services *services) {
    simulation_tick(&play->afterwards, epilogue_input(&play->afterwards));
    simulation_status status = simulation_status_of(&play->afterwards);
    mixer_hear(&services->seat->sound, &status);
    mixer_hush(&services->friend.sound);
    // A wreck has to burn out, and the modern ship's confetti to fall.
    int32_t length = status.progress->outcome == OUTCOME_CRASHED || status.craft ? LONGEST_EPILOGUE
                                                                                 : VICTORY_EPILOGUE;
    if (play->state.epilogue >= length)
        return conclude(play, services);
    play->state.epilogue++;
    return NEWS_NONE;
}

static void begin_epilogue(play_activity *play, activity_services *services,
                           challenge_outcome outcome) {
    play->state.epilogue = 1;
    play->afterwards = play->session.timeline.now;
    if (outcome == OUTCOME_WON && play_is_lesson(play))
        settings_store_progress(&services->store->settings, SETTING_LESSONS_PASSED,
                                BUILTINS[play->origin.builtin].lesson_bit);
}

static int32_t rumble_after(int32_t rumble, const simulation_status *status) {
    const mode_play *mode = MODE_PLAYS[status->mode];
    if (status_count_events(status, LANDER_EVENT_CRASH) > 0)
        return LONGEST_RUMBLE;
    if (status_count_events(status, LANDER_EVENT_DESTROYED) > 0)
        rumble = max32(rumble, HIT_RUMBLE);
    return mode->rumble ? max32(rumble, mode->rumble(status)) : rumble;
}

static void let_friend_feel(simulation *now, friends_seat *friend) {
    simulation_turn_seats(now);
    simulation_status status = simulation_status_of(now);
    mixer_face(&friend->sound, chase_yaw(&now->visuals.camera));
    mixer_hear(&friend->sound, &status);
    friend->rumble = rumble_after(friend->rumble, &status);
    friend->controls.taps = 0;
    simulation_turn_seats(now);
}

static activity_news tick(play_activity *play, activity_services *services) {
    seat_flight *flying = &services->seat->flying;
    play_state *state = &play->state;
    if (state->epilogue > 0)
        return tick_epilogue(play, services);
    angle heading = simulation_status_of(&play->session.timeline.now).ship.heading;
    if (!session_tick(&play->session,
                      steer(play, &flying->latch, seat_controls(services), services->settings),
                      friends_input(play, services))) {
        notices_report(services->notices,
                       "This game is as long as a replay can be, and has to stop.");
        return NEWS_PAUSED;
    }
    simulation_status status = simulation_status_of(&play->session.timeline.now);
    if (status.craft)
        controls_note_turn(seat_controls(services), services->settings,
                           (int32_t)(status.ship.heading - heading));
    services->seat->input.controls.taps = 0;
    state->has_flown |= status.clock > ADVICE_TICKS && !status.is_parked;
    mixer_hear(&services->seat->sound, &status);
    flying->rumble = rumble_after(flying->rumble, &status);
    if (status.friend)
        let_friend_feel(&play->session.timeline.now, &services->friend);
    const mode_play *mode = MODE_PLAYS[status.mode];
    if (mode->note_progress && !is_shared(services))
        mode->note_progress(&status, &services->store->settings,
                            play->session.timeline.replay.terms.practice);
    // Throughout the crash, so that the first tick of the new life already has a centred stick.
    if (status.phase == LANDER_PHASE_CRASH)
        controls_centre_mouse(seat_controls(services));
    if (status.phase == LANDER_PHASE_CRASH && !status.craft &&
        play->session.timeline.replay.terms.assist == LANDER_ASSIST_OFF)
        controls_spend_steering(seat_controls(services),
                                services->settings); // a tilt on the pad is fatal
    if (status.progress && status.outcome != LANDER_UNFINISHED)
        begin_epilogue(play, services, status.progress->outcome);
    return status.phase == LANDER_PHASE_OVER ? NEWS_GAME_OVER : NEWS_NONE;
}

static void rewind_ticks(play_activity *play, activity_services *services, uint32_t ticks) {
    uint32_t now = play->session.timeline.tick;
    session_go_back(&play->session, ticks < now ? now - ticks : 0, NULL, WENT_BACK_BY_REWIND);
    play->state.epilogue = ticks > 0 ? 0 : play->state.epilogue;
    mixer_hush(&services->seat->sound);
    mixer_hush(&services->friend.sound);
    controls_centre_mouse(seat_controls(services));
    services->seat->input.controls.taps = 0;
}

static bool is_wreck_at(const play_session *session, uint32_t tick) {
    return tick > 0 && track_at(&session->track, tick - 1).is_wreck;
}

// It stops at the start of the last life, and never inside an earlier crash.
static uint32_t tick_before_ending(const play_activity *play) {
    simulation_status end = simulation_status_of(&play->session.timeline.now);
    const mode_play *mode = MODE_PLAYS[end.mode];
    uint32_t undone = mode->ticks_to_undo ? mode->ticks_to_undo(&end) : 0;
    uint32_t tick = play->session.timeline.tick > undone ? play->session.timeline.tick - undone : 0;
    while (is_wreck_at(&play->session, tick))
        tick--;
    for (int i = 0; i < UNDONE_FLIGHT && tick > 0 && !is_wreck_at(&play->session, tick - 1); i++)
        tick--;
    return tick;
}

void play_undo_last_crash(play_activity *play, activity_services *services) {
    rewind_ticks(play, services, play->session.timeline.tick - tick_before_ending(play));
    play->state.time = (tick_clock){0};
    controls_revive(seat_controls(services), services->settings, ACTION_REWIND);
}

activity_news play_ending(const play_activity *play) {
    return play_course(play) ? NEWS_CHALLENGE_DECIDED : NEWS_GAME_OVER;
}

void play_end_game(play_activity *play) {
    play->session.is_ended |= !session_is_finished(&play->session);
    session_save(&play->session);
}

// Keeps the ship on show from jumping when the input, and so the guess at the next tick, changes.
static void follow_change_of_mind(play_activity *play, activity_services *services) {
    intent before = guessed_intent(&play->session.seat->flying);
    intent now = play_intent(play, seat_controls(services), services->settings);
    if (now.x == before.x && now.y == before.y && now.buttons == before.buttons)
        return;
    instant old_guess = guess(play, services, before);
    instant new_guess = guess(play, services, now);
    tick_clock_correct(&play->state.time, &old_guess.ship, &new_guess.ship);
}

static activity_news run_due_ticks(play_activity *play, activity_services *services, view_kind view,
                                   uint32_t microseconds, int quarter_rate) {
    play_state *state = &play->state;
    seat_flight *flying = &services->seat->flying;
    activity_news news = NEWS_NONE;
    face_camera(play, services, view);
    follow_change_of_mind(play, services);
    tick_clock_ease(&state->time, microseconds);
    for (uint32_t due = tick_clock_advance(&state->time, microseconds, quarter_rate);
         due > 0 && news == NEWS_NONE; due--) {
        news = tick(play, services);
        face_camera(play, services, view);
    }
    intent wish = play_intent(play, seat_controls(services), services->settings);
    flying->guessed_x = wish.x;
    flying->guessed_y = wish.y;
    flying->guessed_buttons = wish.buttons;
    return news;
}

bool play_can_hurry(const play_activity *play) {
    simulation_status status = simulation_status_of(&play->session.timeline.now);
    flight_state ship = flight_state_of(&status);
    if (!MODE_PLAYS[status.mode]->can_hurry || status.phase != LANDER_PHASE_FLY ||
        !assist_flies_itself(play->session.timeline.replay.terms.assist))
        return false;
    bool has_landed = play->session.timeline.now.visuals.recent.landed != 0;
    return status.is_parked ? has_landed && !home_has_filled_tank(&ship)
                            : play->session.seat->assist.homing;
}

// In quarters of a tick a second.
static int hurried_rate(play_activity *play, const activity_services *services,
                        uint32_t microseconds) {
    int32_t *hurry = &play->state.hurry;
    bool hurries = controls_held(seat_controls(services), services->settings, ACTION_LAND) &&
                   play_can_hurry(play);
    *hurry = hurries ? min32(*hurry + (int32_t)microseconds, HURRY_PEAKS) : 0;
    int usual = 4 * play->session.timeline.replay.terms.speed;
    return usual + usual * (HURRY_RATE - 1) * max32(*hurry - HURRY_BEGINS, 0) /
                       (HURRY_PEAKS - HURRY_BEGINS);
}

int play_count_rewinders(const play_activity *play, const activity_services *services) {
    player_settings friends = friends_settings(&services->friend.seats, services->settings);
    if (is_shared(services))
        return 0;
    return controls_held(seat_controls(services), services->settings, ACTION_REWIND) +
           (play_seats(play) > 1 &&
            controls_held(&services->friend.controls, &friends, ACTION_REWIND));
}

static bool heeds_rewind(play_activity *play, const activity_services *services,
                         uint32_t microseconds) {
    const play_terms *terms = &play->session.timeline.replay.terms;
    bool is_asked = play_count_rewinders(play, services) == play_seats(play);
    bool is_costly =
        play->session.has_begun && !terms->rewound && !terms->practice && !play->state.is_rewinding;
    int32_t held = play->state.rewind_wait + (int32_t)microseconds;
    bool waits = is_asked && is_costly && held < REWIND_HOLD;
    play->state.rewind_wait = waits ? held : 0;
    return is_asked && !waits;
}

activity_news play_advance(play_activity *play, activity_services *services, view_kind view,
                           uint32_t microseconds) {
    play_state *state = &play->state;
    seat_flight *flying = &services->seat->flying;
    const play_terms *terms = &play->session.timeline.replay.terms;
    if (session_is_finished(&play->session) && state->epilogue == 0)
        return play_ending(play);
    seat_controls(services)->is_for_modern =
        play->session.timeline.replay.setup.ship == SHIP_MODERN;
    seat_controls(services)->is_one_of_two = services->friend.controls.is_one_of_two =
        play_seats(play) > 1;
    services->friend.rumble = max32(services->friend.rumble - (int32_t)microseconds, 0);
    rival_fetch(&play->ghost, services, play_course(play));
    flying->rumble = max32(flying->rumble - (int32_t)microseconds, 0);
    controls_age(seat_controls(services), services->settings, terms->assist, microseconds);
    bool is_rewinding = heeds_rewind(play, services, microseconds);
    if (is_rewinding != state->is_rewinding) {
        state->time = (tick_clock){0};
        session_save(&play->session);
    }
    state->is_rewinding = is_rewinding;
    if (!is_rewinding)
        return run_due_ticks(play, services, view, microseconds,
                             hurried_rate(play, services, microseconds));
    rewind_ticks(play, services,
                 tick_clock_advance(&state->time, microseconds, REWIND_RATE * 4 * terms->speed));
    return NEWS_NONE;
}
