// What can be done with one stored game.
#include "app/activities/errand.h"
#include "app/screens/game_summary.h"
#include "app/screens/items.h"

static void add_uses(const screen_context *context, const game_entry *entry, menu *list) {
    unsigned abilities = context->host->abilities;
    if (entry->is_challenge && !entry->is_own)
        add_race(list, DO_USE_GAME, ERRAND_RACE);
    if (entry->state == GAME_UNFINISHED)
        add_item(list, "Continue",
                 entry->is_own ? "Go on from where it stopped."
                               : "Take it over, in a new file. It earns no medal and no score.",
                 DO_USE_GAME, ERRAND_CONTINUE);
    add_item(list, "Watch", "Step through it, or take over.", DO_USE_GAME, ERRAND_WATCH);
    if (entry->is_challenge && entry->is_own)
        add_race(list, DO_USE_GAME, ERRAND_RACE);
    if (abilities & APP_CAN_SAVE)
        add_item(list, "Save replay", "Put a copy among your downloads.", DO_USE_GAME, ERRAND_SAVE);
    if (abilities & APP_CAN_LINK)
        add_item(list, "Share a link", "A link that carries this whole flight.", DO_USE_GAME,
                 ERRAND_LINK);
    add_item(list, "Delete", "You are asked first.", DO_OPEN, SCREEN_DELETION);
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    const game_entry *entry = selected_game(&context->kept->games);
    begin_menu(list, MENU_MEDIUM, "Game");
    if (entry) {
        game_summary summary = summarise_game(&context->kept->games, entry);
        SET_TEXT(list->body, "%s    %s\n%s", summary.title, summary.figures, summary.details);
        add_uses(context, entry, list);
    } else {
        SET_TEXT(list->body, "It is no longer there.");
    }
    add_back(list);
}

const screen_type GAME_SCREEN = {.build = build, .subject = SHOWS_SELECTED_GAME};
