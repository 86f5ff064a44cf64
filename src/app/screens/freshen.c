#include "app/screens/freshen.h"

void freshen(store *kept, screen_subject subject) {
    if (subject == SHOWS_SCORES)
        score_store_sync(&kept->scores);
    if (subject == SHOWS_RECORDS)
        record_store_sync(&kept->records);
    if (subject == SHOWS_LATEST_GAME || subject == SHOWS_GAMES)
        catalogue_refresh(&kept->games);
    if (subject == SHOWS_GAMES || subject == SHOWS_SELECTED_GAME)
        catalogue_look_at_all(&kept->games);
}

void freshen_games_on_show(catalogue *games, screen_stack *stack, uint32_t microseconds) {
    screen_subject subject = stack_top_type(stack)->subject;
    if (subject == SHOWS_LATEST_GAME)
        catalogue_await_busy(games, microseconds);
    else if (subject == SHOWS_GAMES)
        catalogue_run_listed(games, stack_top(stack)->scroll, MAX_MENU_ROWS);
    else if (subject == SHOWS_SELECTED_GAME && catalogue_selected_position(games) != NO_GAME)
        catalogue_run_listed(games, catalogue_selected_position(games), 1);
}
