#include "app/screens/game_summary.h"

#include <string.h>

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
    bool is_known = is_replay && entry->is_run;
    const char *title = is_known ? catalogue_text(games, entry->title) : "";
    bool is_raced = strncmp(name, FRIEND_PREFIX, strlen(FRIEND_PREFIX)) == 0;
    bool is_friends = is_known && !entry->is_own && entry->count + is_raced > 0;
    SET_TEXT(summary.title, "%s  %.24s%s", date, entry->count > 0 || is_raced ? title : name,
             is_friends && !entry->is_damaged ? "  a friend's" : condition_of(entry));
    SET_TEXT(summary.details, "%.120s", name);
    if (!is_known)
        return summary;
    // What a damaged file comes to is no result that anyone made.
    SET_TEXT(summary.figures, "%.40s    %s",
             entry->is_damaged ? "" : catalogue_text(games, entry->result), length);
    SET_TEXT(summary.details, "%.60s, assist %s. %.120s", title, lander_assist_name(entry->assist),
             name);
    return summary;
}
