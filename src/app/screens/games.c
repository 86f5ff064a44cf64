// Every stored game.
#include "app/screens/game_summary.h"
#include "app/screens/items.h"

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    const catalogue *games = &context->kept->games;
    begin_menu(list, MENU_WIDE, "Games");
    SET_TEXT(list->body, catalogue_length(games) == 0
                             ? "There are none. Each game is stored here as you play it."
                             : "Unfinished games come first, and then the rest from the newest.");
    for (int i = 0; i < catalogue_length(games); i++) {
        if (!menu_wants_next(list)) {
            list->count++;
            continue;
        }
        const game_entry *entry = catalogue_listed(games, i);
        game_summary summary = summarise_game(games, entry);
        menu_item *item = add_item(list, summary.title, summary.details, DO_SELECT_GAME,
                                   catalogue_index(games, entry));
        SET_TEXT(item->value, "%s", summary.figures);
    }
    add_back(list);
}

const screen_type GAMES_SCREEN = {.build = build, .subject = SHOWS_GAMES};
