#include "app/screens/game_summary.h"

#include "app/screens/items.h"

const game_entry *selected_game(const catalogue *games) {
    int position = catalogue_selected_position(games);
    return position == NO_GAME ? NULL : catalogue_listed(games, position);
}

void write_duration(int32_t seconds, char *out, size_t capacity) {
    int minutes = (int)seconds / 60;
    if (minutes < 60)
        snprintf(out, capacity, "%d:%02d", minutes, (int)seconds % 60);
    else
        snprintf(out, capacity, "%d:%02d:%02d", minutes / 60, minutes % 60, (int)seconds % 60);
}

static const char *condition_of(const game_entry *entry) {
    switch (entry->state) {
    case GAME_NEWER: return "  from a newer Lander";
    case GAME_UNREADABLE: return "  cannot be read";
    case GAME_UNFINISHED: return entry->is_damaged ? "  unfinished, damaged" : "  unfinished";
    default: return entry->is_damaged ? "  damaged" : "";
    }
}

game_summary summarise_game(const catalogue *games, const game_entry *entry) {
    game_summary summary = {0};
    const char *name = catalogue_name(games, entry);
    bool is_replay = entry->state == GAME_UNFINISHED || entry->state == GAME_FINISHED;
    char date[DATE_SIZE];
    char length[16];
    catalogue_date(games, entry, date);
    write_duration(entry->seconds, length, sizeof length);
    if (entry->count > 0)
        SET_TEXT(summary.title, "%s%s", date, condition_of(entry));
    else
        SET_TEXT(summary.title, "%s  %.20s%s", date, name, condition_of(entry));
    SET_TEXT(summary.details, "%.120s", name);
    if (!is_replay || !entry->is_run)
        return summary;
    // What a damaged file comes to is no score that anyone made.
    if (entry->is_damaged)
        SET_TEXT(summary.figures, "%s", length);
    else
        SET_TEXT(summary.figures, "score %d    %s", (int)entry->score, length);
    SET_TEXT(summary.details, "%s, assist %s. %.120s", entry->is_1987 ? "1987" : "Free flight",
             lander_assist_name(entry->assist), name);
    return summary;
}
