#include "app/activities/activities.h"

#include "formats/bell.h"
#include "formats/challenge_text.h"
#include "maths/random.h"
#include "modes/challenge/daily.h"

// The game that flies itself behind the title.

enum {
    LONGEST_DEMO = 150 * LANDER_TICKS_PER_SECOND,
    LONGEST_SKIP = 120 * LANDER_TICKS_PER_SECOND,
};

static lander_input next_input(demo_state *state, const simulation *now) {
    simulation_status status = simulation_status_of(now);
    intent wish = autopilot_fly(&state->pilot, &status);
    return assist_choose(LANDER_ASSIST_FULL, &state->assist, &status, wish);
}

static bool is_worth_watching(const simulation *now) {
    simulation_status status = simulation_status_of(now);
    const mode_script *script = MODE_SCRIPTS[now->mode];
    return !script->is_worth_watching || script->is_worth_watching(&status);
}

// The modes take turns, as far as the view can show them.
static game_mode next_demo(game_mode mode, bool is_classic) {
    do
        mode = (mode + 1) % MODE_COUNT;
    while (!MODE_PLAYS[mode]->new_setup || (is_classic && !MODE_PLAYS[mode]->suits_classic_view));
    return mode;
}

static void start_over(demo_activity *demo, activity_services *services) {
    lander_random seed = {lander_original_start().seed.a, random_draw(&services->seeds)};
    // A snapshot of a game does not hold whose turn it is.
    game_mode mode = next_demo(is_shared(services) ? MODE_ORIGINAL : demo->now.mode,
                               services->settings->value[SETTING_VIEW] == VIEW_CLASSIC);
    demo->state = (demo_state){.time = demo->state.time};
    simulation_start(&demo->now,
                     MODE_PLAYS[mode]->new_setup((game_setup){0}, seed, DIFFICULTY_NORMAL));
    for (int tick = 0; tick < LONGEST_SKIP && !is_worth_watching(&demo->now); tick++)
        simulation_tick(&demo->now, next_input(&demo->state, &demo->now));
}

static bool has_ended(const simulation_status *status) {
    bool is_at_rest = MODE_SCRIPTS[status->mode]->is_at_rest(status);
    return (status->clock > LONGEST_DEMO && is_at_rest) || status->phase == LANDER_PHASE_OVER;
}

static void demo_advance(demo_activity *demo, activity_services *services, uint32_t microseconds) {
    uint32_t due = tick_clock_advance(&demo->state.time, microseconds, 4 * LANDER_TICKS_PER_SECOND);
    for (; due > 0; due--) {
        simulation_tick(&demo->now, next_input(&demo->state, &demo->now));
        simulation_status status = simulation_status_of(&demo->now);
        if (has_ended(&status))
            start_over(demo, services);
    }
}

static instant demo_instant(const demo_activity *demo, activity_services *services) {
    demo_state guess = demo->state;
    return tick_clock_look_ahead(&demo->state.time, &demo->now,
                                 first_seat_alone(next_input(&guess, &demo->now)),
                                 &services->scratch);
}

// Which game is on show: the title's demonstration, one being played, or one being watched.

// Spreads a few changing bits, such as a clock's, over the whole seed. This is SplitMix64's step.
static lander_random stirred(uint64_t bits) {
    bits += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    bits ^= bits >> 31;
    return (lander_random){(uint32_t)bits | 1, (uint32_t)(bits >> 32)};
}

void activities_open(activity_set *activities, player_store *store, player_seat *seat) {
    activity_services *services = &activities->services;
    services->host = store->io.host;
    services->settings = &store->settings.in_force;
    services->store = activities->play.session.store = store;
    activities->seat = services->seat = activities->play.session.seat = seat;
    services->notices = store->io.notices;
    services->seeds = stirred(services->host->entropy);
    course_index_build(&services->courses);
    activities->play.origin = course_origin_of(&services->courses, NULL);
}

static activity_news enter(activity_set *activities, activity_kind kind) {
    if (kind != ACTIVITY_PLAY)
        session_end(&activities->play.session);
    activities->current = kind;
    activities->seat->orbit = (camera_orbit){0};
    activities->seat->own_view = kind == ACTIVITY_PLAY && play_kind(&activities->play) == GAME_1987
                                     ? VIEW_CLASSIC
                                     : VIEW_AS_SET;
    return NEWS_RUNNING;
}

activity_news activities_show_demo(activity_set *activities) {
    if (!is_shared(&activities->services))
        activities->services.friend = (friends_seat){0};
    activities->demo.state.time = (tick_clock){0};
    start_over(&activities->demo, &activities->services);
    return enter(activities, ACTIVITY_DEMO);
}

static activity_news activities_play_like(activity_set *activities, game_setup like) {
    play_begin_like(&activities->play, &activities->services, like);
    return enter(activities, ACTIVITY_PLAY);
}

activity_news activities_play(activity_set *activities, game_kind kind) {
    if (kind == GAME_FREE_FLIGHT)
        return activities_play_like(activities, (game_setup){.mode = MODE_ORIGINAL});
    play_begin_1987(&activities->play, &activities->services);
    return enter(activities, ACTIVITY_PLAY);
}

activity_news activities_play_in_seats(activity_set *activities, const challenge *course,
                                       int32_t seats) {
    play_begin_challenge(&activities->play, &activities->services, course, seats);
    return enter(activities, ACTIVITY_PLAY);
}

activity_news activities_play_trial(activity_set *activities, const challenge *course,
                                    const simulation *midway) {
    play_begin_trial(&activities->play, &activities->services, course, midway);
    return enter(activities, ACTIVITY_PLAY);
}

activity_news activities_play_challenge(activity_set *activities, const challenge *course) {
    return activities_play_in_seats(activities, course, 1 + course_needs_two(course));
}

// The scratch simulation has room for a course, and is not in use until that has been copied.
static activity_news play_listed(activity_set *activities, app_command command) {
    challenge *course = &activities->services.scratch.course;
    if (command.kind == DO_DAILY || command.kind == DO_PAIR_DAILY)
        challenge_daily(course, command.argument);
    else if (command.argument == THE_BELL)
        bell_load(course);
    else
        builtin_load(&BUILTINS[command.argument], course);
    rival_free(&activities->play.ghost);
    return activities_play_in_seats(
        activities, course,
        1 + (command.kind == DO_PAIR_CHALLENGE || command.kind == DO_PAIR_DAILY));
}

// The run that is given up is finished, so that it is never offered to be continued.
static activity_news retry(activity_set *activities, int32_t seats) {
    int32_t view = activities->seat->own_view;
    play_end_game(&activities->play);
    activities_play_in_seats(activities, play_course(&activities->play), seats);
    activities->seat->own_view = view;
    return NEWS_RUNNING;
}

activity_news activities_race(activity_set *activities) {
    const game_replay *run = &activities->watch.timeline.replay;
    if (!run->setup.course)
        return NEWS_NONE;
    if (run->setup.seats > 1)
        return activities_play_in_seats(activities, run->setup.course, run->setup.seats);
    rival_from_run(&activities->play.ghost, &activities->services, run,
                   activities->watch.is_stored ? activities->watch.name : "",
                   activities->watch.is_own);
    return activities_play_challenge(activities, run->setup.course);
}

activity_news activities_play_after(activity_set *activities, game_past *past) {
    play_begin_after(&activities->play, &activities->services, past);
    return enter(activities, ACTIVITY_PLAY);
}

activity_news activities_watch(activity_set *activities, const char *name, game_replay replay) {
    watch_open(&activities->watch, &activities->services, name, replay);
    return enter(activities, ACTIVITY_WATCH);
}

bool activities_watch_text(activity_set *activities, const char *name, slice text, fault *why) {
    game_replay replay = {0};
    if (!replay_read(&replay, text.start, text.size, why)) {
        replay_free(&replay);
        return false;
    }
    activities_watch(activities, name, replay);
    game_notes notes = game_notes_read(text);
    activities->watch.is_own = notes.flight && store_owns(activities->services.store, &notes, name);
    if (activities->services.host->abilities & (APP_CAN_SAVE | APP_CAN_LINK))
        buffer_add(&activities->watch.text, text.start, text.size);
    return true;
}

static activity_news watch_own_game(activity_set *activities) {
    buffer text = {0};
    fault why;
    game_autosave autosave = activities->play.session.autosave; // watching ends it
    int32_t view = activities->seat->own_view;
    bool is_open = session_write_replay(&activities->play.session, &text) &&
                   activities_watch_text(activities, autosave.name[0] ? autosave.name : "This game",
                                         (slice){text.bytes, text.size}, &why);
    buffer_free(&text);
    if (!is_open)
        return NEWS_NONE;
    activities->watch.is_stored = autosave.name[0] != '\0';
    activities->watch.is_own = true;
    activities->seat->own_view = view;
    return NEWS_RUNNING;
}

// The classic view can show neither gates nor enemies.
static bool lacks_classic_view(const activity_set *activities) {
    return !MODE_PLAYS[activities_simulation(activities)->mode]->suits_classic_view;
}

// A replay and 1987 each keep a view of their own, and leave the setting be.
static void switch_view(activity_set *activities, int direction) {
    int32_t next = setting_stepped(SETTING_VIEW, (int32_t)activities_view(activities), direction);
    if (lacks_classic_view(activities))
        activities->seat->own_view =
            next == VIEW_CLASSIC ? setting_stepped(SETTING_VIEW, next, direction) : next;
    else if (activities->current == ACTIVITY_WATCH || activities->seat->own_view != VIEW_AS_SET)
        activities->seat->own_view = next;
    else
        settings_store_step(&activities->services.store->settings, SETTING_VIEW, direction);
}

static activity_news restart(activity_set *activities) {
    if (play_course(&activities->play))
        return retry(activities, play_seats(&activities->play));
    return play_kind(&activities->play) == GAME_1987
               ? activities_play(activities, GAME_1987)
               : activities_play_like(activities, activities->play.session.timeline.replay.setup);
}

static activity_news restart_at(activity_set *activities, int32_t island) {
    game_setup like = activities->play.session.timeline.replay.setup;
    like.invasion.island = island;
    like.invasion.gains =
        island > 0 ? activities->play.session.timeline.now.invasion.gains_brought : 0;
    return activities_play_like(activities, like);
}

static activity_news obey_in_play(activity_set *activities, app_command command) {
    play_activity *play = &activities->play;
    switch (command.kind) {
    case DO_RESTART: return restart(activities);
    case DO_RESTART_AT: return restart_at(activities, command.argument);
    case DO_RETRY: return play_course(play) ? retry(activities, play_seats(play)) : NEWS_NONE;
    case DO_RETRY_AS_PAIR: return play_course(play) ? retry(activities, MAX_SEATS) : NEWS_NONE;
    case DO_END_GAME: play_end_game(play); return play_ending(play);
    case DO_UNDO_ENDING: session_undo_ending(&play->session); return NEWS_PAUSED;
    case DO_UNDO_LAST_CRASH:
        play_undo_last_crash(play, &activities->services);
        return command.argument ? NEWS_PAUSED : NEWS_RUNNING;
    case DO_WATCH_OWN: return watch_own_game(activities);
    default: return NEWS_NONE;
    }
}

static activity_news obey_in_watch(activity_set *activities, app_command command) {
    if (command.kind == DO_TRANSPORT)
        watch_press(&activities->watch, (transport_button)command.argument);
    else if (command.kind == DO_SEEK)
        watch_seek(&activities->watch, command.argument);
    else if (command.kind == DO_CLIP)
        return watch_mark_clip(&activities->watch) ? NEWS_CLIP : NEWS_RUNNING;
    return command.kind == DO_RACE ? activities_race(activities) : NEWS_NONE;
}

activity_news activities_obey(activity_set *activities, app_command command) {
    switch (command.kind) {
    case DO_TITLE: return activities_show_demo(activities);
    case DO_PLAY: return activities_play(activities, (game_kind)command.argument);
    case DO_INVASION:
        return activities_play_like(
            activities, (game_setup){MODE_INVASION, .invasion.island = command.argument});
    case DO_DAILY_RUN:
        return activities_play_like(
            activities, setup_daily_run(record_store_today(&activities->services.store->records)));
    case DO_PAIR_INVASION:
        return activities_play_like(
            activities, (game_setup){MODE_INVASION, .seats = MAX_SEATS,
                                     .invasion.difficulty = (difficulty_level)command.argument});
    case DO_PAIR_CHALLENGE:
    case DO_PAIR_DAILY:
    case DO_CHALLENGE:
    case DO_DAILY: return play_listed(activities, command);
    case DO_SWITCH_VIEW: switch_view(activities, command.argument); return NEWS_NONE;
    default: break;
    }
    if (activities->current == ACTIVITY_PLAY)
        return obey_in_play(activities, command);
    return activities->current == ACTIVITY_WATCH ? obey_in_watch(activities, command) : NEWS_NONE;
}

void activities_heed_settings(activity_set *activities, app_command command) {
    bool is_step = command.kind == DO_STEP_UP || command.kind == DO_STEP_DOWN;
    if (is_step && command.argument == SETTING_VIEW) {
        activities->seat->own_view = VIEW_AS_SET;
        if (activities->current != ACTIVITY_DEMO &&
            (int32_t)activities_view(activities) !=
                activities->services.settings->value[SETTING_VIEW])
            notices_remark(
                activities->services.notices,
                simulation_status_of(activities_simulation(activities)).craft
                    ? "The modern ship is always flown in the chase view."
                    : "The classic view can show neither gates nor enemies, so this game "
                      "stays in the chase view.");
    }
    if (activities->current == ACTIVITY_PLAY && !session_is_finished(&activities->play.session))
        play_choose_rival(&activities->play, &activities->services);
}

static float activities_yaw(const activity_set *activities) {
    instant now = instant_at(activities_simulation(activities));
    return picture_yaw(activities_style(activities), &now);
}

void activities_orbit(activity_set *activities, camera_orbit change, float times) {
    camera_orbit *orbit = &activities->seat->orbit;
    if (is_shared(&activities->services)) // a snapshot would round it
        return;
    *orbit = orbit_limited((camera_orbit){orbit->yaw + change.yaw * times,
                                          orbit->pitch + change.pitch * times,
                                          orbit->distance + change.distance * times});
}

activity_news activities_advance(activity_set *activities, uint32_t microseconds) {
    switch (activities->current) {
    case ACTIVITY_PLAY:
        activities->seat->orbit = (camera_orbit){0};
        return play_advance(&activities->play, &activities->services, activities_view(activities),
                            microseconds);
    case ACTIVITY_DEMO: demo_advance(&activities->demo, &activities->services, microseconds); break;
    case ACTIVITY_WATCH:
        mixer_face(&activities->seat->sound, activities_yaw(activities));
        watch_advance(&activities->watch, &activities->services, microseconds);
        break;
    }
    return NEWS_NONE;
}

instant activities_instant(activity_set *activities) {
    if (activities->current == ACTIVITY_DEMO)
        return demo_instant(&activities->demo, &activities->services);
    return activities->current == ACTIVITY_PLAY
               ? play_instant(&activities->play, &activities->services)
               : watch_instant(&activities->watch, &activities->services);
}

const simulation *activities_simulation(const activity_set *activities) {
    if (activities->current == ACTIVITY_DEMO)
        return &activities->demo.now;
    return activities->current == ACTIVITY_PLAY ? &activities->play.session.timeline.now
                                                : &activities->watch.timeline.now;
}

view_kind activities_view(const activity_set *activities) {
    if (simulation_status_of(activities_simulation(activities)).craft)
        return VIEW_CHASE;
    int32_t view = activities->seat->own_view == VIEW_AS_SET
                       ? activities->services.settings->value[SETTING_VIEW]
                       : activities->seat->own_view;
    return view == VIEW_CLASSIC && lacks_classic_view(activities) ? VIEW_CHASE : (view_kind)view;
}

static lander_assist assist_on_show(const activity_set *activities) {
    if (activities->current == ACTIVITY_WATCH)
        return activities->watch.timeline.replay.terms.assist;
    return activities->current == ACTIVITY_DEMO ? LANDER_ASSIST_FULL
                                                : activities_assist(activities);
}

picture_style activities_style(const activity_set *activities) {
    const int32_t *value = activities->services.settings->value;
    const score_store *scores = &activities->services.store->scores;
    score_table fair = activities_table(activities);
    fair.terms.rewound = false;
    int32_t least = MODE_PLAYS[fair.setup.mode]->usual_score;
    return (picture_style){
        .view = activities_view(activities),
        .distance = value[SETTING_DISTANCE],
        .orbit = activities->seat->orbit,
        .is_calm = !value[SETTING_SHAKE],
        .keeps_nose_forward = assist_flies_itself(assist_on_show(activities)),
        .has_sky = value[SETTING_SKY] > 0,
        .sky = (sky_kind)max32(value[SETTING_SKY] - 1, 0),
        .best_score =
            activities->current == ACTIVITY_WATCH ? 0 : score_store_best(scores, fair, least),
    };
}

lander_assist activities_assist(const activity_set *activities) {
    return activities->current == ACTIVITY_PLAY
               ? activities->play.session.timeline.replay.terms.assist
               : (lander_assist)activities->services.settings->value[SETTING_ASSIST];
}

game_mode activities_mode(const activity_set *activities) {
    return activities->current == ACTIVITY_PLAY ? activities->play.session.timeline.now.mode
                                                : MODE_ORIGINAL;
}

touch_set activities_buttons(const activity_set *activities) {
    const mode_play *mode = MODE_PLAYS[activities_mode(activities)];
    unsigned extras = mode->touch_extras;
    if (mode->touch_in_use)
        extras |= mode->touch_in_use(activities_simulation(activities));
    const int32_t *value = activities->services.settings->value;
    if (value[SETTING_TOUCH_MIRROR])
        extras |= TOUCH_MIRRORED;
    return (touch_set){activities_assist(activities), extras, value[SETTING_TOUCH_SIZE],
                       value[SETTING_TOUCH_SENSITIVITY]};
}

score_table activities_table(const activity_set *activities) {
    if (activities->current == ACTIVITY_PLAY)
        return score_table_of(&activities->play.session.timeline.replay);
    return (score_table){.terms = {.assist = activities_assist(activities),
                                   .speed = activities->services.settings->value[SETTING_SPEED]}};
}

bool activities_write_replay(activity_set *activities, buffer *out) {
    if (activities->current != ACTIVITY_WATCH)
        return activities->current == ACTIVITY_PLAY &&
               session_write_replay(&activities->play.session, out);
    buffer_add(out, activities->watch.text.bytes, activities->watch.text.size);
    return out->size > 0 && !out->failed;
}

void activities_close(activity_set *activities) {
    session_end(&activities->play.session);
    rival_free(&activities->play.ghost);
    watch_close(&activities->watch);
}

// A result as one line of text, to send to a friend.

void caption_write(const activity_set *activities, buffer *out) {
    const play_activity *play = &activities->play;
    simulation_status end = simulation_status_of(&play->session.timeline.now);
    if (activities->current != ACTIVITY_PLAY || !end.course || end.progress->outcome != OUTCOME_WON)
        return;
    play_terms terms = play->session.timeline.replay.terms;
    medal prize = challenge_award(end.course, end.progress, terms);
    char value[VALUE_SIZE];
    challenge_write_result(value, end.course, end.progress);
    buffer_print(out, "Lander, %s: %s", end.course->name[0] ? end.course->name : "a challenge",
                 value);
    if (prize != MEDAL_NONE)
        buffer_print(out, ", %s", medal_name(prize));
    buffer_print(out, " (%s%s%s)",
                 end.friend  ? "two players"
                 : end.craft ? "modern ship"
                             : "assist ",
                 end.craft ? "" : lander_assist_name(terms.assist),
                 run_is_fair(terms) ? "" : ", rewound or slowed");
    int streak = record_store_streak(&activities->services.store->records);
    if (play->origin.day != NOT_DAILY && play_counts_for_streak(play) && streak > 1)
        buffer_print(out, ", %d days in a row", streak);
}
