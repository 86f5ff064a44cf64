#include "app/activities/activities.h"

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
    game_mode mode =
        next_demo(demo->now.mode, services->chosen->value[SETTING_VIEW] == VIEW_CLASSIC);
    demo->state = (demo_state){.time = demo->state.time};
    simulation_start(&demo->now,
                     MODE_PLAYS[mode]->new_setup((game_setup){0}, seed, DIFFICULTY_NORMAL));
    for (int tick = 0; tick < LONGEST_SKIP && !is_worth_watching(&demo->now); tick++)
        simulation_tick(&demo->now, next_input(&demo->state, &demo->now));
}

static void demo_begin(demo_activity *demo, activity_services *services) {
    demo->state.time = (pace){0};
    start_over(demo, services);
}

static bool has_ended(const simulation_status *status) {
    bool is_at_rest = MODE_SCRIPTS[status->mode]->is_at_rest(status);
    return (status->clock > LONGEST_DEMO && is_at_rest) || status->phase == LANDER_PHASE_OVER;
}

static void demo_advance(demo_activity *demo, activity_services *services, uint32_t microseconds) {
    uint32_t due = pace_advance(&demo->state.time, microseconds, 4 * LANDER_TICKS_PER_SECOND);
    for (; due > 0; due--) {
        simulation_tick(&demo->now, next_input(&demo->state, &demo->now));
        simulation_status status = simulation_status_of(&demo->now);
        if (has_ended(&status))
            start_over(demo, services);
    }
}

static instant demo_instant(const demo_activity *demo, activity_services *services) {
    demo_state guess = demo->state;
    return pace_look_ahead(&demo->state.time, &demo->now, next_input(&guess, &demo->now),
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

void activities_open(activities *all, store *kept, player_seat *seat) {
    activity_services *services = &all->services;
    services->host = kept->io.host;
    services->chosen = &kept->settings.in_force;
    services->kept = all->play.game.kept = kept;
    all->seat = services->seat = all->play.game.seat = seat;
    services->notices = kept->io.notices;
    services->seeds = stirred(services->host->entropy);
    course_index_build(&services->courses);
    all->play.origin = course_origin_of(&services->courses, NULL);
}

static activity_news enter(activities *all, activity_kind kind) {
    if (kind != ACTIVITY_PLAY)
        session_end(&all->play.game);
    all->current = kind;
    all->seat->orbit = (camera_orbit){0};
    all->seat->own_view =
        kind == ACTIVITY_PLAY && play_kind(&all->play) == GAME_1987 ? VIEW_CLASSIC : VIEW_AS_SET;
    return NEWS_RUNNING;
}

activity_news activities_show_demo(activities *all) {
    demo_begin(&all->demo, &all->services);
    return enter(all, ACTIVITY_DEMO);
}

activity_news activities_play(activities *all, game_kind kind) {
    play_begin_game(&all->play, &all->services, kind);
    return enter(all, ACTIVITY_PLAY);
}

activity_news activities_play_challenge(activities *all, const challenge *course) {
    play_begin_challenge(&all->play, &all->services, course);
    return enter(all, ACTIVITY_PLAY);
}

static activity_news activities_play_like(activities *all, game_setup like) {
    play_begin_like(&all->play, &all->services, like);
    return enter(all, ACTIVITY_PLAY);
}

// The scratch simulation has room for a course, and is not in use until that has been copied.
static activity_news play_listed(activities *all, app_command order) {
    challenge *course = &all->services.scratch.course;
    if (order.kind == DO_DAILY)
        challenge_daily(course, order.argument);
    else
        builtin_load(&BUILTINS[order.argument], course);
    rival_free(&all->play.ghost);
    return activities_play_challenge(all, course);
}

// The run that is given up is finished, so that it is never offered to be continued.
static activity_news retry(activities *all) {
    int32_t view = all->seat->own_view;
    play_end_game(&all->play);
    activities_play_challenge(all, play_course(&all->play));
    all->seat->own_view = view;
    return NEWS_RUNNING;
}

activity_news activities_race(activities *all) {
    const game_replay *run = &all->watch.line.replay;
    if (!run->setup.course)
        return NEWS_NONE;
    rival_from_run(&all->play.ghost, &all->services, run,
                   all->watch.is_stored ? all->watch.name : "", all->watch.is_own);
    return activities_play_challenge(all, run->setup.course);
}

activity_news activities_play_after(activities *all, game_replay past) {
    play_begin_after(&all->play, &all->services, past);
    return enter(all, ACTIVITY_PLAY);
}

activity_news activities_watch(activities *all, const char *name, game_replay replay) {
    watch_open(&all->watch, &all->services, name, replay);
    return enter(all, ACTIVITY_WATCH);
}

bool activities_watch_text(activities *all, const char *name, slice text, fault *why) {
    game_replay replay = {0};
    if (!replay_read(&replay, text.start, text.size, why)) {
        replay_free(&replay);
        return false;
    }
    activities_watch(all, name, replay);
    game_notes notes = game_notes_read(text);
    all->watch.is_own = notes.flight && store_owns(all->services.kept, &notes, name);
    if (all->services.host->abilities & (APP_CAN_SAVE | APP_CAN_LINK))
        buffer_add(&all->watch.text, text.start, text.size);
    return true;
}

static activity_news watch_own_game(activities *all) {
    buffer text = {0};
    fault why;
    recording record = all->play.game.record; // watching ends it
    int32_t view = all->seat->own_view;
    bool is_open = session_write_replay(&all->play.game, &text) &&
                   activities_watch_text(all, record.name[0] ? record.name : "This game",
                                         (slice){text.bytes, text.size}, &why);
    buffer_free(&text);
    if (!is_open)
        return NEWS_NONE;
    all->watch.is_stored = record.name[0] != '\0';
    all->watch.is_own = true;
    all->seat->own_view = view;
    return NEWS_RUNNING;
}

static activity_news take_over(activities *all) {
    const timeline *line = &all->watch.line;
    notices *board = all->services.notices;
    simulation_status status = simulation_status_of(&line->now);
    if (status.phase == LANDER_PHASE_OVER ||
        (status.progress && status.progress->outcome != OUTCOME_UNFINISHED)) {
        notices_remark(board, "The game is over here. Go back a little to take over.");
        return NEWS_NONE;
    }
    game_replay past;
    if (!replay_copy(&past, &line->replay, line->tick)) {
        replay_free(&past);
        notices_report(board, "There is not enough memory to fly on.");
        return NEWS_NONE;
    }
    past.terms.practice = true;
    past.terms.assist = activities_assist(all);
    int32_t view = all->seat->own_view;
    activities_play_after(all, past);
    all->seat->own_view = view;
    notices_remark(board, "You have the ship. This game cannot enter the high scores.");
    return NEWS_RUNNING;
}

// The classic view can show neither gates nor enemies.
static bool lacks_classic_view(const activities *all) {
    return !MODE_PLAYS[activities_simulation(all)->mode]->suits_classic_view;
}

// A replay and 1987 each keep a view of their own, and leave the setting be.
static void switch_view(activities *all, int direction) {
    int32_t next = setting_stepped(SETTING_VIEW, (int32_t)activities_view(all), direction);
    if (lacks_classic_view(all))
        all->seat->own_view =
            next == VIEW_CLASSIC ? setting_stepped(SETTING_VIEW, next, direction) : next;
    else if (all->current == ACTIVITY_WATCH || all->seat->own_view != VIEW_AS_SET)
        all->seat->own_view = next;
    else
        settings_store_step(&all->services.kept->settings, SETTING_VIEW, direction);
}

static activity_news restart(activities *all) {
    if (play_course(&all->play))
        return retry(all);
    return play_kind(&all->play) == GAME_1987
               ? activities_play(all, GAME_1987)
               : activities_play_like(all, all->play.game.line.replay.setup);
}

static activity_news obey_in_play(activities *all, app_command order) {
    play_activity *play = &all->play;
    switch (order.kind) {
    case DO_RESTART: return restart(all);
    case DO_RETRY: return play_course(play) ? retry(all) : NEWS_NONE;
    case DO_END_GAME: play_end_game(play); return play_ending(play);
    case DO_UNDO_ENDING: session_undo_ending(&play->game); return NEWS_PAUSED;
    case DO_UNDO_LAST_CRASH: play_undo_last_crash(play, &all->services); return NEWS_RUNNING;
    case DO_WATCH_OWN: return watch_own_game(all);
    default: return NEWS_NONE;
    }
}

static activity_news obey_in_watch(activities *all, app_command order) {
    if (order.kind == DO_TRANSPORT)
        watch_press(&all->watch, (transport_button)order.argument);
    else if (order.kind == DO_SEEK)
        watch_seek(&all->watch, order.argument);
    else if (order.kind == DO_CLIP)
        return watch_mark_clip(&all->watch) ? NEWS_CLIP : NEWS_RUNNING;
    else if (order.kind == DO_RACE)
        return activities_race(all);
    return order.kind == DO_TAKE_OVER ? take_over(all) : NEWS_NONE;
}

activity_news activities_obey(activities *all, app_command order) {
    switch (order.kind) {
    case DO_TITLE: return activities_show_demo(all);
    case DO_PLAY: return activities_play(all, (game_kind)order.argument);
    case DO_INVASION:
        return activities_play_like(all,
                                    (game_setup){MODE_INVASION, .invasion.island = order.argument});
    case DO_CHALLENGE:
    case DO_DAILY: return play_listed(all, order);
    case DO_SWITCH_VIEW: switch_view(all, order.argument); return NEWS_NONE;
    default: break;
    }
    if (all->current == ACTIVITY_PLAY)
        return obey_in_play(all, order);
    return all->current == ACTIVITY_WATCH ? obey_in_watch(all, order) : NEWS_NONE;
}

void activities_heed_settings(activities *all, app_command order) {
    bool is_step = order.kind == DO_STEP_UP || order.kind == DO_STEP_DOWN;
    if (is_step && order.argument == SETTING_VIEW) {
        all->seat->own_view = VIEW_AS_SET;
        if (all->current != ACTIVITY_DEMO &&
            (int32_t)activities_view(all) != all->services.chosen->value[SETTING_VIEW])
            notices_remark(all->services.notices,
                           "The classic view can show neither gates nor enemies, so this game "
                           "stays in the chase view.");
    }
    if (all->current == ACTIVITY_PLAY && !session_is_finished(&all->play.game))
        play_choose_rival(&all->play, &all->services);
}

static float activities_yaw(const activities *all) {
    instant now = instant_at(activities_simulation(all));
    return picture_yaw(activities_style(all), &now);
}

void activities_orbit(activities *all, camera_orbit change, float times) {
    camera_orbit *orbit = &all->seat->orbit;
    *orbit = orbit_limited((camera_orbit){orbit->yaw + change.yaw * times,
                                          orbit->pitch + change.pitch * times,
                                          orbit->distance + change.distance * times});
}

activity_news activities_advance(activities *all, uint32_t microseconds) {
    switch (all->current) {
    case ACTIVITY_PLAY:
        all->seat->orbit = (camera_orbit){0};
        return play_advance(&all->play, &all->services, activities_view(all), microseconds);
    case ACTIVITY_DEMO: demo_advance(&all->demo, &all->services, microseconds); break;
    case ACTIVITY_WATCH:
        mixer_face(&all->seat->sound, activities_yaw(all));
        watch_advance(&all->watch, &all->services, microseconds);
        break;
    }
    return NEWS_NONE;
}

instant activities_instant(activities *all) {
    if (all->current == ACTIVITY_DEMO)
        return demo_instant(&all->demo, &all->services);
    return all->current == ACTIVITY_PLAY ? play_instant(&all->play, &all->services)
                                         : watch_instant(&all->watch, &all->services);
}

const simulation *activities_simulation(const activities *all) {
    if (all->current == ACTIVITY_DEMO)
        return &all->demo.now;
    return all->current == ACTIVITY_PLAY ? &all->play.game.line.now : &all->watch.line.now;
}

view_kind activities_view(const activities *all) {
    int32_t view = all->seat->own_view == VIEW_AS_SET ? all->services.chosen->value[SETTING_VIEW]
                                                      : all->seat->own_view;
    return view == VIEW_CLASSIC && lacks_classic_view(all) ? VIEW_CHASE : (view_kind)view;
}

picture_style activities_style(const activities *all) {
    const int32_t *value = all->services.chosen->value;
    const score_store *scores = &all->services.kept->scores;
    score_table fair = activities_table(all);
    fair.terms.rewound = false;
    int32_t least = MODE_PLAYS[fair.setup.mode]->usual_score;
    return (picture_style){
        .view = activities_view(all),
        .distance = value[SETTING_DISTANCE],
        .orbit = all->seat->orbit,
        .is_calm = !value[SETTING_SHAKE],
        .has_sky = value[SETTING_SKY] > 0,
        .sky = (sky_kind)max32(value[SETTING_SKY] - 1, 0),
        .best_score = all->current == ACTIVITY_WATCH ? 0 : score_store_best(scores, fair, least),
    };
}

lander_assist activities_assist(const activities *all) {
    return all->current == ACTIVITY_PLAY
               ? all->play.game.line.replay.terms.assist
               : (lander_assist)all->services.chosen->value[SETTING_ASSIST];
}

game_mode activities_mode(const activities *all) {
    return all->current == ACTIVITY_PLAY ? all->play.game.line.now.mode : MODE_ORIGINAL;
}

touch_set activities_buttons(const activities *all) {
    return (touch_set){activities_assist(all), MODE_PLAYS[activities_mode(all)]->touch_extras};
}

score_table activities_table(const activities *all) {
    if (all->current == ACTIVITY_PLAY)
        return score_table_of(&all->play.game.line.replay);
    return (score_table){.terms = {.assist = activities_assist(all),
                                   .speed = all->services.chosen->value[SETTING_SPEED]}};
}

bool activities_write_replay(activities *all, buffer *out) {
    if (all->current != ACTIVITY_WATCH)
        return all->current == ACTIVITY_PLAY && session_write_replay(&all->play.game, out);
    buffer_add(out, all->watch.text.bytes, all->watch.text.size);
    return out->size > 0 && !out->failed;
}

void activities_close(activities *all) {
    session_end(&all->play.game);
    rival_free(&all->play.ghost);
    watch_close(&all->watch);
}

// A result as one line of text, to send to a friend.

void caption_write(const activities *all, buffer *out) {
    const play_activity *play = &all->play;
    simulation_status end = simulation_status_of(&play->game.line.now);
    if (all->current != ACTIVITY_PLAY || !end.course || end.progress->outcome != OUTCOME_WON)
        return;
    play_terms terms = play->game.line.replay.terms;
    medal prize = challenge_award(end.course, end.progress, terms);
    char value[VALUE_SIZE];
    challenge_write_result(value, end.course, end.progress);
    buffer_print(out, "Lander, %s: %s", end.course->name[0] ? end.course->name : "a challenge",
                 value);
    if (prize != MEDAL_NONE)
        buffer_print(out, ", %s", medal_name(prize));
    buffer_print(out, " (assist %s%s)", lander_assist_name(terms.assist),
                 run_is_fair(terms) ? "" : ", rewound or slowed");
    int streak = record_store_streak(&all->services.kept->records);
    if (play->origin.day != NOT_DAILY && play_counts_for_streak(play) && streak > 1)
        buffer_print(out, ", %d days in a row", streak);
}
