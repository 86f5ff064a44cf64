// The end of a game.
#include "app/screens/items.h"
#include "app/screens/tally.h"

// NULL if it is one that a table can take.
static const char *why_not_entered(const session *game) {
    const tape *replay = &game->line.tape;
    if (game->keeping == KEEP_NOTHING)
        return "This game is not recorded, so the score is not kept.";
    if (!game->is_worth_storing)
        return "Nothing was flown, so nothing is kept.";
    if (replay->info.practice)
        return "This game was taken over, so it enters no table.";
    return replay->is_invasion || replay->info.start.score == LANDER_START_SCORE
               ? NULL
               : "This game had a start of its own, so it enters no table.";
}

// A score that has fallen, or has not risen, earns no praise whatever its place.
static void describe_score(const session *game, const score_list *scores, menu *list) {
    const tape *replay = &game->line.tape;
    int score = (int)simulation_status_of(&game->line.now).score;
    int place = score > replay->info.start.score ? game->record.place : 0;
    int32_t best = scores_best_on_any_terms(scores, score_table_of(replay));
    if (why_not_entered(game))
        SET_TEXT(list->body, "You scored %d. %s", score, why_not_entered(game));
    else if (place == 1 && score >= best)
        SET_TEXT(list->body, "You scored %d. That is the best yet!", score);
    else if (place > 0)
        SET_TEXT(list->body, "You scored %d. That is number %d %s.", score, place,
                 replay->info.rewound ? "among rewound games" : "in its table");
    else
        SET_TEXT(list->body, "You scored %d.", score);
}

static const char *heading_of(const session *game) {
    const invasion *war = simulation_status_of(&game->line.now).invasion;
    if (war && war->is_won)
        return "The islands are saved";
    return war && war->stage == STAGE_OVERRUN ? "The blight has won" : "Game over";
}

static bool can_rewind(const session *game) {
    return !game->is_ended && game->line.tick > 0;
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    const session *game = &context->doing->play.game;
    begin_menu(list, MENU_WITH_ASIDE, heading_of(game));
    describe_score(game, &context->kept->scores.list, list);
    add_item(list, "Play again", "A new game.", DO_RESTART, 0);
    if (game->is_ended && game->keeping != KEEP_NOTHING)
        add_item(list, "Fly on after all", "Take the ending back. A game's best score counts.",
                 DO_UNDO_ENDING, 0);
    if (can_rewind(game))
        add_item(list, "Rewind", "Go back to before it went wrong. Rewound games rank apart.",
                 DO_UNDO_LAST_CRASH, 0);
    if (game->keeping != KEEP_NOTHING) {
        add_item(list, "Watch the replay", "Step through it, or take over.", DO_WATCH_OWN, 0);
        add_sharing(context, list);
    }
    add_item(list, "High scores", "", DO_OPEN, SCREEN_SCORES);
    add_item(list, "Title", "", DO_TITLE, 0);
    list->has_close_button = true;
}

static app_command answer(const screen_context *context, const screen_frame *frame, gesture made) {
    (void)frame;
    bool rewinds = action_pressed(context, made) == ACTION_REWIND;
    return rewinds && can_rewind(&context->doing->play.game) ? (app_command){DO_UNDO_LAST_CRASH, 0}
                                                             : NOTHING;
}

const screen_type OVER_SCREEN = {.build = build,
                                 .draw_aside = tally_draw,
                                 .answer = answer,
                                 .back = {DO_TITLE, 0},
                                 .comes_unasked = true};
