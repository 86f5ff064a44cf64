// The screens that end a game, a challenge or a lesson, and the one that shows a friend's result.
#include <string.h>

#include "app/hud/split.h"
#include "app/screens/award.h"
#include "app/screens/cups.h"
#include "app/screens/items.h"
#include "pilot/hazards.h"
#include "render/describe/describe.h"

// The side of a results screen: the large figure, the medal, statistics and the route.

static const float FIGURE_SIZE = 22, FIGURE_HEIGHT = 40, AWARD_WIDTH = 100, GAP = 10, LINE = 15;

typedef struct {
    int count;
    int32_t penalty;
} crash_total;

static crash_total total_crashes(const flight_track *track) {
    crash_total total = {0};
    for (uint32_t i = 1; i < track_length(track); i++) {
        if (track_at(track, i).is_crash) {
            total.count++;
            total.penalty += track_at(track, i).penalty - track_at(track, i - 1).penalty;
        }
    }
    return total;
}

static void add_pace(statistics *list, const play_session *session) {
    track_point totals = track_totals(&session->track);
    int speed = session->timeline.replay.terms.speed;
    ADD_LINE(list, "Flown", "%d %s", (int)totals.distance,
             (int)totals.distance == 1 ? "tile" : "tiles");
    ADD_LINE(list, "Top speed", "%.1f tiles/s", (double)totals.top_speed * speed);
}

static void add_flight(statistics *list, const play_session *session) {
    track_point totals = track_totals(&session->track);
    crash_total crashes = total_crashes(&session->track);
    if (crashes.count > 0 && session->timeline.now.mode == MODE_MODERN)
        ADD_LINE(list, "Crashes", crashes.penalty > 0 ? "%d (%d s added)" : "%d", crashes.count,
                 (int)crashes.penalty / HUNDREDTHS);
    if (totals.penalty > crashes.penalty)
        ADD_LINE(list, "Wide rings", "%d s added",
                 (int)(totals.penalty - crashes.penalty) / HUNDREDTHS);
    if (totals.shots > 0)
        ADD_LINE(list, "Hits", "%d in %d shots", (int)totals.hits, (int)totals.shots);
}

static void add_value(statistics *list, const char *label, const challenge *course, int32_t value) {
    char text[VALUE_SIZE];
    challenge_write_value(text, course->measure, value);
    ADD_LINE(list, label, "%s", text);
}

// There are none unless one player has raced a ghost for time.
static leg_losses legs_of(const play_activity *play, const simulation_status *end) {
    bool is_raced = end->course && end->course->measure == MEASURE_TIME &&
                    end->course->step_count > 1 && !end->friend;
    return is_raced ? rival_losses(&play->ghost, end->progress, &play->session.track)
                    : (leg_losses){.worst = NO_LEG};
}

static void add_worst_leg(statistics *list, const leg_losses *legs) {
    char loss[VALUE_SIZE];
    if (legs->worst == NO_LEG)
        return;
    challenge_write_value(loss, MEASURE_TIME, legs->losses[legs->worst]);
    list->lines[list->count].is_bad = true;
    ADD_LINE(list, "Worst leg", "%s lost", loss);
}

static void add_rivals(statistics *list, const play_activity *play, const challenge *course) {
    const rival *ghost = &play->ghost;
    if (play->state.has_best)
        add_value(list, "Best before", course, play->state.best);
    if (rival_is_chosen(ghost) && ghost->result.outcome == OUTCOME_WON)
        add_value(list, rival_name(ghost), course, challenge_value(course, &ghost->result));
}

static medal medal_before(const play_activity *play) {
    return play->state.has_best ? challenge_medal(play_course(play), play->state.best) : MEDAL_NONE;
}

static bool is_for_medals(const play_activity *play, const simulation_status *end) {
    return end->course && end->course->has_medals && end->progress->outcome == OUTCOME_WON &&
           run_is_fair(play->session.timeline.replay.terms);
}

// It is news if it is a higher medal than the player had, or a better result.
static award award_of(const screen_context *context) {
    const play_activity *play = &context->activities->play;
    simulation_status end = simulation_status_of(&play->session.timeline.now);
    award won = {end.course, .news = ""};
    if (!end.course)
        return won;
    won.prize = challenge_award(end.course, end.progress, play->session.timeline.replay.terms);
    won.value = challenge_value(end.course, end.progress);
    won.counts = is_for_medals(play, &end);
    if (won.prize > medal_before(play))
        won.news = "NEW MEDAL";
    else if (won.prize != MEDAL_NONE &&
             !challenge_is_as_good(end.course, play->state.best, won.value))
        won.news = "NEW BEST";
    return won;
}

// The cup that the course counts towards, before this run and after it. Both are zeroed if there
// is none.
typedef struct {
    cup before, after;
} cup_change;

static cup_change cup_change_of(const screen_context *context) {
    const play_activity *play = &context->activities->play;
    int builtin = play->origin.builtin;
    if (!has_cup(builtin) || play_seats(play) > 1)
        return (cup_change){0};
    medal before = medal_before(play);
    medal prize = award_of(context).prize;
    return (cup_change){cup_with(context, builtin, before),
                        cup_with(context, builtin, prize > before ? prize : before)};
}

static void write_figure(const simulation_status *end, char figure[VALUE_SIZE]) {
    if (!end->course)
        snprintf(figure, VALUE_SIZE, "%d", (int)end->score);
    else if (end->progress->outcome == OUTCOME_WON)
        challenge_write_result(figure, end->course, end->progress);
    else
        snprintf(figure, VALUE_SIZE, "%d of %d", (int)end->progress->step,
                 (int)end->course->step_count);
}

static bool is_race(const simulation_status *end) {
    return end->modern && end->modern->is_race;
}

// Each seat's own result, the winner's first.
static void draw_places(const ui_canvas *ui, box area, const simulation *now) {
    const challenge_progress *runs[MAX_SEATS] = {&now->progress, &now->modern.friends_progress};
    simulation_status end = simulation_status_of(now);
    for (int place = 0; place < MAX_SEATS; place++) {
        int seat = place ^ run_beats(runs[1], runs[0]);
        char figure[VALUE_SIZE];
        char text[MENU_TEXT_SIZE];
        end.progress = runs[seat];
        write_figure(&end, figure);
        SET_TEXT(text, "%s  %s", SEAT_NAMES[seat], figure);
        speech_add(ui->voice, text);
        text_draw(
            ui, (vec2){area.x, area.y + 9 + 18 * (float)place}, text,
            (lettering){14, ink_of(SEAT_COLOURS[seat]), ALIGN_LEFT, area.width - AWARD_WIDTH});
    }
}

static void draw_statistics(const ui_canvas *ui, box area, const statistics *list) {
    float line = fminf(LINE, area.height / (float)list->count);
    for (int i = 0; i < list->count; i++) {
        float y = area.y + line * ((float)i + 0.5F);
        bool is_bad = list->lines[i].is_bad;
        float label = text_width(ui, list->lines[i].label, TEXT_SMALL);
        char spoken[MENU_TEXT_SIZE];
        SET_TEXT(spoken, "%s: %s", list->lines[i].label, list->lines[i].value);
        speech_add(ui->voice, spoken);
        text_draw(ui, (vec2){area.x, y}, list->lines[i].label,
                  (lettering){TEXT_SMALL, is_bad ? INK_DANGER : INK_QUIET, ALIGN_LEFT, 0});
        text_draw(ui, (vec2){area.x + area.width, y}, list->lines[i].value,
                  (lettering){TEXT_SMALL, is_bad ? INK_DANGER : INK_TEXT, ALIGN_RIGHT,
                              fmaxf(area.width - label - 4, 1)});
    }
}

// Under the ghost's name each leg has a bar, which rises for time lost and hangs for time gained.
static void draw_legs(const ui_canvas *ui, box area, const leg_losses *legs, const rival *ghost) {
    static const float THINNEST = 0.6F, FILL = 0.7F;
    int32_t highest = HUNDREDTHS / 2; // so that a close race looks close
    int32_t lowest = 0;
    char caption[MENU_LABEL_SIZE];
    for (int32_t i = 0; i < legs->count; i++) {
        highest = max32(highest, legs->losses[i]);
        lowest = min32(lowest, legs->losses[i]);
    }
    SET_TEXT(caption, "%s, leg by leg", rival_name(ghost));
    text_draw(ui, (vec2){area.x, area.y + LINE / 2}, caption,
              (lettering){TEXT_SMALL, INK_QUIET, ALIGN_LEFT, area.width});
    float scale = (area.height - LINE) / (float)(highest - lowest);
    float level = area.y + LINE + scale * (float)highest;
    float pitch = area.width / (float)legs->count;
    paint_box(ui, (box){area.x, level, area.width, THINNEST}, 0, INK_QUIET);
    for (int32_t i = 0; i < legs->count; i++) {
        float rise = scale * (float)legs->losses[i];
        paint_box(ui,
                  (box){area.x + pitch * ((float)i + (1 - FILL) / 2), level - greater(rise, 0),
                        FILL * pitch, fabsf(rise) + THINNEST},
                  0,
                  i == legs->worst ? INK_DANGER
                  : rise > 0       ? INK_QUIET
                                   : INK_GOOD);
    }
}

static void draw_figure(const ui_canvas *ui, box area, const simulation_status *end) {
    char figure[VALUE_SIZE];
    write_figure(end, figure);
    speech_add(ui->voice, figure);
    text_draw(ui, (vec2){area.x, area.y + FIGURE_HEIGHT / 2 - 2}, figure,
              (lettering){FIGURE_SIZE, INK_TEXT, ALIGN_LEFT, area.width - AWARD_WIDTH});
}

static void draw_summary(const screen_context *context, const ui_canvas *ui, box area,
                         const game_view *hud) {
    const play_activity *play = &context->activities->play;
    const play_session *session = &play->session;
    simulation_status end = simulation_status_of(&session->timeline.now);
    const mode_screens *mode = MODE_SCREENS[end.mode];
    statistics list = {0};
    if (context->activities->current != ACTIVITY_PLAY)
        return;
    if (is_race(&end))
        draw_places(ui, area, &session->timeline.now);
    else
        draw_figure(ui, area, &end);
    cup_change cups = cup_change_of(context);
    leg_losses legs = legs_of(play, &end);
    add_worst_leg(&list, &legs);
    if (end.course) {
        add_rivals(&list, play, end.course);
    } else if (!mode->add_statistics) {
        add_time(&list, session);
        ADD_LINE(&list, "Landings", "%d", (int)track_totals(&session->track).landings);
    }
    if (mode->add_statistics) {
        mode->add_statistics(&list, session);
    } else if (!end.friend) {
        if (legs.count == 0)
            add_pace(&list, session);
        add_flight(&list, session);
    }
    play_terms terms = session->timeline.replay.terms;
    if (!end.craft)
        ADD_LINE(&list, "Assist", "%s%s", lander_assist_name(terms.assist),
                 terms.rewound ? ", rewound" : "");
    else if (terms.rewound)
        ADD_LINE(&list, "Rewound", "yes");
    const simulation *now = &session->timeline.now;
    float below = mode->draw_build ? mode->draw_build(ui, area, now, false) + GAP / 2 : 0;
    bool has_medals = end.course && end.course->has_medals;
    float head = has_medals ? AWARD_HEIGHT : FIGURE_HEIGHT;
    float side = fminf(area.height - head - below, area.width * 0.44F);
    if (mode->draw_build)
        mode->draw_build(ui, (box){area.x, area.y + head + side + GAP / 2, area.width, below}, now,
                         true);
    box picture = {area.x, area.y + head, side, side};
    box column = {area.x + side + GAP, area.y + head, area.width - side - GAP, side};
    draw_statistics(ui, column, &list);
    column.y += LINE * (float)list.count;
    column.height -= LINE * (float)list.count;
    if (legs.count > 0 && column.height > 1.5F * LINE)
        draw_legs(ui, column, &legs, &play->ghost);
    if (cups.after.held > cups.before.held)
        award_draw_cup(ui, picture, cup_name(cups.after.group), cups.after.held,
                       context->frame->age);
    else
        route_draw(ui, picture, &session->track, legs.worst, hud);
    award won = award_of(context);
    if (has_medals)
        award_draw(ui, area, &won, context->frame->age);
}

// The end of a game.

// NULL if it is one that a table can take.
static const char *why_not_entered(const play_session *session) {
    const game_replay *replay = &session->timeline.replay;
    if (session->keeping == KEEP_NOTHING)
        return "This game is not recorded, so the score is not kept.";
    if (!session->is_worth_storing)
        return "Nothing was flown, so nothing is kept.";
    if (replay->terms.practice)
        return "This game was taken over, so it enters no table.";
    return replay->setup.score == MODE_PLAYS[replay->setup.mode]->usual_score
               ? NULL
               : "This game had a start of its own, so it enters no table.";
}

// A score that has fallen, or has not risen, earns no praise whatever its place.
static void describe_score(const play_session *session, const score_list *scores, menu *list) {
    const game_replay *replay = &session->timeline.replay;
    int score = (int)simulation_status_of(&session->timeline.now).score;
    int place = score > replay->setup.score ? session->autosave.place : 0;
    int32_t best = scores_best_on_any_terms(scores, score_table_of(replay));
    if (why_not_entered(session))
        SET_TEXT(list->body, "You scored %d. %s", score, why_not_entered(session));
    else if (place == 1 && score >= best)
        SET_TEXT(list->body, "You scored %d. That is the best yet!", score);
    else if (place > 0)
        SET_TEXT(list->body, "You scored %d. That is number %d %s.", score, place,
                 replay->terms.rewound ? "among rewound games" : "in its table");
    else
        SET_TEXT(list->body, "You scored %d.", score);
}

static const char *headline_of(const play_session *session) {
    simulation_status end = simulation_status_of(&session->timeline.now);
    const mode_screens *mode = MODE_SCREENS[end.mode];
    return mode->name_ending ? mode->name_ending(&end) : "Game over";
}

static bool can_rewind(const screen_context *context) {
    const play_session *session = &context->activities->play.session;
    return !is_shared(&context->activities->services) && !session->is_ended &&
           session->timeline.tick > 0;
}

static void build_over(const screen_context *context, menu *list) {
    const play_session *session = &context->activities->play.session;
    begin_menu(list, MENU_WITH_ASIDE, headline_of(session));
    describe_score(session, &context->store->scores.list, list);
    const mode_screens *mode = MODE_SCREENS[session->timeline.now.mode];
    if (!mode->add_restarts || !mode->add_restarts(context, list))
        add_item(list, "Play again", "A new game.", DO_RESTART, 0);
    if (session->is_ended && session->keeping != KEEP_NOTHING)
        add_item(list, "Fly on after all", "Take the ending back. A game's best score counts.",
                 DO_UNDO_ENDING, 0);
    if (can_rewind(context) && simulation_status_of(&session->timeline.now).outcome != LANDER_WON)
        add_item(list, "Rewind", "Go back to before it went wrong. Rewound games rank apart.",
                 DO_UNDO_LAST_CRASH, true);
    if (session->keeping != KEEP_NOTHING) {
        add_item(list, "Watch the replay", "Step through it, or take over.", DO_WATCH_OWN, 0);
        add_sharing(context, list);
    }
    if (!is_shared(&context->activities->services))
        add_item(list, "High scores", "", DO_OPEN, SCREEN_SCORES);
    add_item(list, "Title", "", DO_TITLE, 0);
    list->has_close_button = true;
}

static app_command answer_over(const screen_context *context, input_gesture gesture) {
    bool rewinds = action_pressed(context, gesture) == ACTION_REWIND;
    return rewinds && can_rewind(context) ? (app_command){DO_UNDO_LAST_CRASH, false} : NOTHING;
}

const screen_type OVER_SCREEN = {.build = build_over,
                                 .draw_aside = draw_summary,
                                 .answer = answer_over,
                                 .back = {DO_TITLE, 0},
                                 .comes_unasked = true};

// The end of a challenge.

static void write_gap(char out[VALUE_SIZE], const simulation_status *end, int32_t other) {
    challenge_write_value(
        out, end->course->measure,
        (int32_t)magnitude(wrap_sub(challenge_value(end->course, end->progress), other)));
}

static bool is_best_with_assist(const play_activity *play, medal prize) {
    return play->origin.builtin != NOT_BUILT_IN && prize == MEDAL_GOLD &&
           play->session.timeline.replay.terms.assist == LANDER_ASSIST_FULL;
}

// A "%s" in it stands for the gap to the player's best.
static const char *praise(const play_activity *play, const simulation_status *end) {
    const rival *ghost = &play->ghost;
    int32_t ours = challenge_value(end->course, end->progress);
    int32_t theirs = challenge_value(end->course, &ghost->result);
    if (play->session.timeline.replay.terms.practice)
        return "Done. A run that was taken over earns no medal and no record.";
    if (!run_is_fair(play->session.timeline.replay.terms))
        return "Done. A run that was rewound or slowed ranks apart, and earns no medal.";
    if (ghost->kind == RIVAL_FRIEND && ghost->result.outcome == OUTCOME_WON) {
        if (theirs == ours)
            return "You are level with your friend.";
        return challenge_is_as_good(end->course, theirs, ours) ? "Your friend is still ahead."
                                                               : "You beat your friend!";
    }
    if (play->state.has_best && challenge_medal(end->course, ours) <= medal_before(play))
        return ours == play->state.best ? "That equals your best."
               : challenge_is_as_good(end->course, ours, play->state.best)
                   ? "That is your best yet, by %s!"
               : end->course->measure == MEASURE_TIME ? "That is %s slower than your best."
                                                      : "That is %s short of your best.";

    static const char *const WORDS[] = {[MEDAL_NONE] = "Done.",
                                        [MEDAL_BRONZE] = "Bronze is yours!",
                                        [MEDAL_SILVER] = "Silver is yours!",
                                        [MEDAL_GOLD] = "Gold is yours! Only ace is left.",
                                        [MEDAL_ACE] = "Ace! There is no higher medal."};
    return is_best_with_assist(play, challenge_medal(end->course, ours))
               ? "Gold! Ace takes less help than the full assist: see Flight school."
               : WORDS[challenge_medal(end->course, ours)];
}

static void describe_outcome(const play_activity *play, const simulation_status *end, menu *list) {
    char cause[CRASH_CAUSE_SIZE] = "You crashed.";
    char gap[VALUE_SIZE];
    write_gap(gap, end, play->state.best);
    crash_explain(&play->session.timeline.now, cause);
    switch (end->progress->outcome) {
    case OUTCOME_WON: SET_TEXT(list->body, praise(play, end), gap); break;
    case OUTCOME_CRASHED: SET_TEXT(list->body, "%s", cause); break;
    case OUTCOME_OUT_OF_TIME: SET_TEXT(list->body, "The time ran out."); break;
    case OUTCOME_TOO_HIGH: SET_TEXT(list->body, "You were above the ceiling for too long."); break;
    case OUTCOME_UNFINISHED: SET_TEXT(list->body, "You gave up."); break;
    }
}

static void describe_race(const simulation *now, menu *list) {
    const challenge_progress *first = &now->progress;
    const challenge_progress *second = &now->modern.friends_progress;
    bool green_won = run_beats(second, first);
    char gap[VALUE_SIZE];
    challenge_write_value(gap, MEASURE_TIME, (int32_t)magnitude(first->time - second->time));
    SET_TEXT(list->heading, "%s wins!", SEAT_NAMES[green_won]);
    if (first->outcome != second->outcome)
        SET_TEXT(list->body, "%s. %s did not finish in time.", course_title(&now->course),
                 SEAT_NAMES[!green_won]);
    else
        SET_TEXT(list->body, "%s. The gap was %s.", course_title(&now->course), gap);
    if (!green_won && !run_beats(first, second))
        SET_TEXT(list->heading, "A dead heat!");
}

static void describe_streak(const screen_context *context, menu *list) {
    const play_activity *play = &context->activities->play;
    size_t length = strlen(list->body);
    int streak = record_store_streak(&context->store->records);
    if (play->origin.day != NOT_DAILY)
        snprintf(list->body + length, sizeof list->body - length, "\n%sYour streak is %d %s.",
                 play_counts_for_streak(play) ? "" : "This run does not count for a streak. ",
                 streak, streak == 1 ? "day" : "days");
}

static void describe_cup(const screen_context *context, menu *list) {
    cup_change cups = cup_change_of(context);
    cup now = cups.after;
    size_t length = strlen(list->body);
    if (now.held > cups.before.held)
        snprintf(list->body + length, sizeof list->body - length,
                 "\nYou have won the %s Cup in %s!", cup_name(now.group), medal_name(now.held));
    else if (now.count > 0 && now.held < MEDAL_GOLD)
        snprintf(list->body + length, sizeof list->body - length,
                 "\n%s Cup: %d of %d courses towards %s.", cup_name(now.group), now.towards_next,
                 now.count, medal_name(now.held + 1));
}

static void add_next(const screen_context *context, menu *list) {
    int32_t next = context->activities->play.origin.builtin + 1;
    if (next <= BUILTIN_LESSONS || next == BUILTIN_1987 || next >= BUILTIN_COUNT)
        return;
    const course_summary *course = &context->activities->services.courses.builtins[next];
    bool is_pair = play_seats(&context->activities->play) > 1;
    menu_item *item =
        add_item(list, "", course->about, is_pair ? DO_PAIR_CHALLENGE : DO_CHALLENGE, next);
    SET_TEXT(item->label, "Next: %s", course->name);
}

// It holds out the next medal that the player lacks, and how far this run was from it.
static void add_next_try(const screen_context *context, menu *list, const simulation_status *end,
                         medal prize) {
    medal held = (medal)max32((int32_t)prize, (int32_t)medal_before(&context->activities->play));
    menu_item *item = add_retry(context, list);
    char gap[VALUE_SIZE];
    if (!is_for_medals(&context->activities->play, end) || held == MEDAL_ACE)
        return;
    write_gap(gap, end, challenge_threshold(end->course, held + 1));
    SET_TEXT(item->value, "%s to %s", gap, medal_name(held + 1));
}

static void add_ways_to_share(const screen_context *context, menu *list, bool is_won) {
    add_request(context, list, is_won ? "Share the result" : "Share a link",
                "A line of text, and a link in which a friend can race this run.", APP_CAN_LINK,
                APP_ASK_LINK);
    if (is_won)
        add_request(context, list, "Copy the result", "A line of text, to send to a friend.",
                    APP_CAN_COPY, APP_ASK_COPY);
    add_request(context, list, "Save replay", "A file in which a friend can race this run.",
                APP_CAN_SAVE, APP_ASK_SAVE);
}

static void build_result(const screen_context *context, menu *list) {
    const play_activity *play = &context->activities->play;
    simulation_status end = simulation_status_of(&play->session.timeline.now);
    bool is_won = end.course && end.progress->outcome == OUTCOME_WON;
    begin_menu(list, MENU_WITH_ASIDE, course_title(end.course));
    if (end.course)
        describe_outcome(play, &end, list);
    if (is_won && is_race(&end))
        describe_race(&play->session.timeline.now, list);
    if (is_won) {
        describe_streak(context, list);
        describe_cup(context, list);
    }
    medal prize = award_of(context).prize;
    bool leads_on = prize == MEDAL_ACE || is_best_with_assist(play, prize) ||
                    (is_won && play->origin.builtin == FIRST_FLIGHT);
    if (leads_on)
        add_next(context, list);
    add_next_try(context, list, &end, prize);
    if (is_won && !leads_on)
        add_next(context, list);
    add_other_courses(play, list);
    if (play->session.keeping != KEEP_NOTHING) {
        add_item(list, "Watch the replay", "Step through it, or take over.", DO_WATCH_OWN, 0);
        add_ways_to_share(context, list, is_won);
    }
    add_item(list, "Title", "", DO_TITLE, 0);
    list->has_close_button = true;
}

// The control for a retry does not wait for the menu to settle.
static app_command answer_result(const screen_context *context, input_gesture gesture) {
    bool retries = action_pressed(context, gesture) == ACTION_RETRY;
    return retries ? (app_command){DO_RETRY, 0} : NOTHING;
}

static int32_t chime_for_news(const screen_context *context) {
    return award_of(context).news[0] ? AWARD_TIME : 0;
}

static void celebrate(const screen_context *context, const ui_canvas *ui, box panel) {
    if (award_of(context).news[0] && context->settings->value[SETTING_SHAKE])
        award_draw_confetti(ui, panel, context->frame->age);
}

const screen_type RESULT_SCREEN = {.build = build_result,
                                   .chime_time = chime_for_news,
                                   .draw_behind = celebrate,
                                   .draw_aside = draw_summary,
                                   .answer = answer_result,
                                   .back = {DO_TITLE, 0},
                                   .comes_unasked = true};

// A run of a challenge has just been opened, and may be raced or watched.

static void build_invitation(const screen_context *context, menu *list) {
    const watch_activity *watch = &context->activities->watch;
    simulation_status end = simulation_status_of(&watch->scout.now);
    begin_menu(list, MENU_WITH_ASIDE, course_title(end.course));
    SET_TEXT(list->body, "Can you beat this run%s%s?", end.craft ? "" : ", flown with assist ",
             end.craft ? "" : lander_assist_name(watch->timeline.replay.terms.assist));
    add_race(list, DO_RACE, 0);
    add_item(list, "Watch it", "Its menu lets you race it later.", DO_BACK, 0);
    add_item(list, "Title", "", DO_TITLE, 0);
}

static void draw_invitation(const screen_context *context, const ui_canvas *ui, box area,
                            const game_view *hud) {
    const watch_activity *watch = &context->activities->watch;
    simulation_status end = simulation_status_of(&watch->scout.now);
    if (!end.course)
        return;
    award won = {end.course,
                 challenge_award(end.course, end.progress, watch->timeline.replay.terms),
                 challenge_value(end.course, end.progress), "", false};
    draw_figure(ui, area, &end);
    if (end.course->has_medals)
        award_draw(ui, area, &won, context->frame->age);
    float side = area.height - AWARD_HEIGHT;
    course_map_draw(ui, (box){area.x, area.y + AWARD_HEIGHT, side, side}, end.course, hud->map);
    speech_add(ui->voice, end.course->about);
    text_paragraph(ui, (vec2){area.x + side + GAP, area.y + AWARD_HEIGHT}, end.course->about,
                   (lettering){TEXT_SMALL, INK_TEXT, ALIGN_LEFT, area.width - side - GAP});
}

const screen_type INVITATION_SCREEN = {.build = build_invitation, .draw_aside = draw_invitation};

// The end of a lesson.

static void build_passed(const screen_context *context, menu *list) {
    const course_summary *lessons = context->activities->services.courses.builtins;
    int next = clamp32(context->activities->play.origin.builtin + 1, 1, BUILTIN_LESSONS);
    bool is_last = next == BUILTIN_LESSONS;
    bool has_basics = is_last || (lessons[next - 1].assist == LANDER_ASSIST_FULL &&
                                  lessons[next].assist != LANDER_ASSIST_FULL);
    begin_menu(list, MENU_NARROW, "Lesson passed");
    if (has_basics)
        SET_TEXT(list->body, "%s",
                 is_last
                     ? "You can fly the raw ship. That is what the ace medals take."
                     : "You know all that you need to play. The next lesson takes some help away.");
    if (!is_last) {
        menu_item *item = add_item(list, "", lessons[next].about, DO_CHALLENGE, next);
        SET_TEXT(item->label, "Next: %s", lessons[next].name);
    }
    add_item(list, "Challenges", "Short courses, with medals and ghosts.", DO_OPEN,
             SCREEN_COURSES_1987);
    add_free_flight(list);
    add_item(list, "Title", "", DO_TITLE, 0);
}

const screen_type PASSED_SCREEN = {
    .build = build_passed, .back = {DO_TITLE, 0}, .comes_unasked = true};
