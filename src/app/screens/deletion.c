// The question before a stored game is deleted.
#include "app/screens/game_summary.h"
#include "app/screens/items.h"

static bool holds_record(const store *kept) {
    const record_list *records = &kept->records.list;
    for (int i = 0; i < records_count(records); i++)
        if (slice_match(slice_of(kept->games.selected), records_nth(records, i)->replay))
            return true;
    return false;
}

static const char *warning(const store *kept) {
    if (holds_record(kept))
        return " It is your best run: its time and medal stay, but its ghost goes.";
    return scores_name_replay(&kept->scores.list, kept->games.selected)
               ? " Its high score stays, with no replay."
               : "";
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    const game_entry *entry = selected_game(&context->kept->games);
    game_summary summary = entry ? summarise_game(&context->kept->games, entry) : (game_summary){0};
    begin_menu(list, MENU_MEDIUM, "Delete this game?");
    SET_TEXT(list->body, "%s    %s\nIt cannot be brought back.%s", summary.title, summary.figures,
             warning(context->kept));
    add_item(list, "Keep it", "", DO_BACK, 0);
    add_item(list, "Delete it", "", DO_DELETE_GAME, 0);
}

const screen_type DELETION_SCREEN = {.build = build, .subject = SHOWS_SELECTED_GAME};
