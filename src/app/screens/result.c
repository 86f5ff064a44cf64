// The end of a challenge.
#include <string.h>

#include "app/pilot/debrief.h"
#include "app/screens/items.h"
#include "app/screens/tally.h"

static const char *praise(const play_activity *play, const simulation_status *end) {
    const rival *ghost = &play->ghost;
    int32_t value = challenge_value(end->course, end->progress);
    int32_t theirs = challenge_value(end->course, &ghost->result);
    if (play->game.line.tape.info.practice)
        return "Done. A run that was taken over earns no medal and no record.";
    if (!run_is_fair(play->game.line.tape.info))
        return "Done. A run that was rewound or slowed ranks apart, and earns no medal.";
    if (ghost->kind == RIVAL_FRIEND && ghost->result.outcome == OUTCOME_WON) {
        if (theirs == value)
            return "You are level with your friend.";
        return challenge_is_as_good(end->course, theirs, value) ? "Your friend is still ahead."
                                                                : "You beat your friend!";
    }
    if (play->game.record.place == 1 && play->state.has_best && value != play->state.best)
        return "That is your best yet!";
    bool needs_more = play->origin.builtin != NOT_BUILT_IN &&
                      challenge_medal(end->course, value) == MEDAL_GOLD &&
                      play->game.line.tape.info.assist == LANDER_ASSIST_FULL;
    return needs_more ? "Done. Ace takes more than the full assist can give: see Flight school."
                      : "Done.";
}

static void describe_outcome(const play_activity *play, const simulation_status *end, menu *list) {
    char cause[CRASH_CAUSE_SIZE] = "You crashed.";
    crash_explain(end, cause);
    switch (end->progress->outcome) {
    case OUTCOME_WON: SET_TEXT(list->body, "%s", praise(play, end)); break;
    case OUTCOME_CRASHED: SET_TEXT(list->body, "%s", cause); break;
    case OUTCOME_OUT_OF_TIME: SET_TEXT(list->body, "The time ran out."); break;
    case OUTCOME_TOO_HIGH: SET_TEXT(list->body, "You were above the ceiling for too long."); break;
    case OUTCOME_UNFINISHED: SET_TEXT(list->body, "You gave up."); break;
    }
}

static void describe_streak(const screen_context *context, menu *list) {
    const play_activity *play = &context->doing->play;
    size_t length = strlen(list->body);
    int streak = record_store_streak(&context->kept->records);
    if (play->origin.day != NOT_DAILY)
        snprintf(list->body + length, sizeof list->body - length, "\n%sYour streak is %d %s.",
                 play_counts_for_streak(play) ? "" : "This run does not count for a streak. ",
                 streak, streak == 1 ? "day" : "days");
}

static void add_next(const screen_context *context, menu *list) {
    int32_t next = context->doing->play.origin.builtin + 1;
    if (next <= BUILTIN_LESSONS || next >= BUILTIN_COUNT)
        return;
    const course_summary *course = &context->doing->services.courses.builtins[next];
    menu_item *item = add_item(list, "", course->about, DO_CHALLENGE, next);
    SET_TEXT(item->label, "Next: %.40s", course->name);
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

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    const play_activity *play = &context->doing->play;
    simulation_status end = simulation_status_of(&play->game.line.now);
    bool is_won = end.course && end.progress->outcome == OUTCOME_WON;
    begin_menu(list, MENU_WITH_ASIDE, course_title(end.course));
    if (end.course)
        describe_outcome(play, &end, list);
    if (is_won)
        describe_streak(context, list);
    add_retry(context, list);
    if (is_won)
        add_next(context, list);
    if (play->game.keeping != KEEP_NOTHING) {
        add_item(list, "Watch the replay", "Step through it, or take over.", DO_WATCH_OWN, 0);
        add_ways_to_share(context, list, is_won);
    }
    add_item(list, "Challenges", "", DO_OPEN, SCREEN_CHALLENGES);
    add_item(list, "Title", "", DO_TITLE, 0);
    list->has_close_button = true;
}

// The control for a retry does not wait for the menu to settle.
static app_command answer(const screen_context *context, const screen_frame *frame, gesture made) {
    (void)frame;
    bool retries = action_pressed(context, made) == ACTION_RETRY;
    return retries ? (app_command){DO_RETRY, 0} : NOTHING;
}

const screen_type RESULT_SCREEN = {.build = build,
                                   .draw_aside = tally_draw,
                                   .answer = answer,
                                   .back = {DO_TITLE, 0},
                                   .comes_unasked = true};
