// The end of a game.
#include "app/screens/items.h"
#include "app/screens/tally.h"

// A score that has fallen, or has not risen, earns no praise whatever its place.
static void describe_score(const session *game, menu *list) {
    int32_t score = simulation_status_of(&game->line.now).score;
    int place = score > game->line.tape.info.start.score ? game->record.place : 0;
    if (place == 1)
        SET_TEXT(list->body, "You scored %d. That is the best yet!", (int)score);
    else if (place > 0)
        SET_TEXT(list->body, "You scored %d. That is number %d in the high scores.", (int)score,
                 place);
    else
        SET_TEXT(list->body, "You scored %d.", (int)score);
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
    describe_score(game, list);
    add_item(list, "Play again", "A new game.", DO_RESTART, 0);
    if (game->is_ended && game->keeping != KEEP_NOTHING)
        add_item(list, "Fly on after all", "Take the ending back. This score stays.",
                 DO_UNDO_ENDING, 0);
    if (can_rewind(game))
        add_item(list, "Rewind", "Go back to before it went wrong. This score stays.",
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
