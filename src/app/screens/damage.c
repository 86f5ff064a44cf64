// What can be done when a game to be continued does not match its own checksums.
#include "app/activities/errand.h"
#include "app/screens/game_summary.h"
#include "app/screens/items.h"

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    const catalogue *games = &context->kept->games;
    const game_entry *entry = selected_game(games);
    begin_menu(list, MENU_MEDIUM, "Damaged game");
    SET_TEXT(list->body,
             "%.120s has been changed or damaged, so it no longer plays as it was recorded. The "
             "file is left as it is.",
             games->selected);
    menu_item *item =
        add_item(list, "Go on from the last sound moment", "The game goes on in a new file.",
                 DO_USE_GAME, ERRAND_CONTINUE_SOUND_PART);
    if (entry && entry->is_run)
        write_duration(entry->sound_seconds, item->value, sizeof item->value);
    add_back(list);
}

const screen_type DAMAGE_SCREEN = {.build = build, .subject = SHOWS_SELECTED_GAME};
