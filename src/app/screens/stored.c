// The screens of what is stored: games, high scores and backups.
#include <string.h>

#include "app/activities/game_request.h"
#include "app/screens/items.h"

// A stored game, in words.

typedef struct {
    char title[MENU_LABEL_SIZE];   // its date, and what is special about it
    char figures[MENU_LABEL_SIZE]; // its score and length
    char details[MENU_TEXT_SIZE];
} game_summary;

// NULL if it has gone.
static const game_entry *selected_game(const catalogue *games) {
    int position = catalogue_selected_position(games);
    return position == NO_GAME ? NULL : catalogue_listed(games, position);
}

static const char *condition_of(const game_entry *entry) {
    switch (entry->state) {
    case GAME_NEWER: return "  from a newer Lander";
    case GAME_UNREADABLE: return "  cannot be read";
    case GAME_UNFINISHED: return entry->is_damaged ? "  unfinished, damaged" : "  unfinished";
    default: return entry->is_damaged ? "  damaged" : "";
    }
}

static game_summary summarise_game(const catalogue *games, const game_entry *entry) {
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
    SET_TEXT(summary.title, "%s  %.*s%s", date,
             FIRST_LETTERS(24, entry->count > 0 || is_raced ? title : name),
             is_friends && !entry->is_damaged ? "  a friend's" : condition_of(entry));
    SET_TEXT(summary.details, "%s", name);
    if (!is_known)
        return summary;
    // What a damaged file comes to is no result that anyone made.
    SET_TEXT(summary.figures, "%s    %s",
             entry->is_damaged ? "" : catalogue_text(games, entry->result), length);
    SET_TEXT(summary.details, "%s, assist %s. %s", title, lander_assist_name(entry->assist), name);
    return summary;
}

// Every stored game.

static void build_games(const screen_context *context, menu *list) {
    const catalogue *games = &context->store->games;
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

const screen_type GAMES_SCREEN = {.build = build_games, .content = SHOWS_GAMES};

// What can be done with one stored game.

static void add_uses(const screen_context *context, const game_entry *entry, menu *list) {
    unsigned abilities = context->host->abilities;
    if (entry->is_challenge && !entry->is_own)
        add_race(list, DO_USE_GAME, REQUEST_RACE);
    if (entry->state == GAME_UNFINISHED)
        add_item(list, "Continue",
                 entry->is_own ? "Go on from where it stopped."
                               : "Take it over, in a new file. It earns no medal and no score.",
                 DO_USE_GAME, REQUEST_CONTINUE);
    add_item(list, "Watch", "Step through it, or take over.", DO_USE_GAME, REQUEST_WATCH);
    if (entry->is_challenge && entry->is_own)
        add_race(list, DO_USE_GAME, REQUEST_RACE);
    if (abilities & APP_CAN_SAVE)
        add_item(list, "Save replay", "Put a copy among your downloads.", DO_USE_GAME,
                 REQUEST_SAVE);
    if (abilities & APP_CAN_LINK)
        add_item(list, "Share a link", "A link that carries this whole flight.", DO_USE_GAME,
                 REQUEST_LINK);
    add_item(list, "Delete", "You are asked first.", DO_OPEN, SCREEN_DELETION);
}

static void build_game(const screen_context *context, menu *list) {
    const game_entry *entry = selected_game(&context->store->games);
    begin_menu(list, MENU_MEDIUM, "Game");
    if (entry) {
        game_summary summary = summarise_game(&context->store->games, entry);
        SET_TEXT(list->body, "%s    %s\n%s", summary.title, summary.figures, summary.details);
        add_uses(context, entry, list);
    } else {
        SET_TEXT(list->body, "It is no longer there.");
    }
    add_back(list);
}

const screen_type GAME_SCREEN = {.build = build_game, .content = SHOWS_SELECTED_GAME};

// The question before a stored game is deleted.

static bool holds_record(const player_store *store) {
    const record_list *records = &store->records.list;
    for (int i = 0; i < records_count(records); i++)
        if (slice_match(slice_of(store->games.selected), records_nth(records, i)->replay))
            return true;
    return false;
}

static const char *warning(const player_store *store) {
    if (holds_record(store))
        return " It is your best run: its time and medal stay, but its ghost goes.";
    return scores_name_replay(&store->scores.list, store->games.selected)
               ? " Its high score stays, with no replay."
               : "";
}

static void build_deletion(const screen_context *context, menu *list) {
    const game_entry *entry = selected_game(&context->store->games);
    game_summary summary =
        entry ? summarise_game(&context->store->games, entry) : (game_summary){0};
    begin_menu(list, MENU_MEDIUM, "Delete this game?");
    SET_TEXT(list->body, "%s    %s\nIt cannot be brought back.%s", summary.title, summary.figures,
             warning(context->store));
    add_item(list, "Keep it", "", DO_BACK, 0);
    add_item(list, "Delete it", "", DO_DELETE_GAME, 0);
}

const screen_type DELETION_SCREEN = {.build = build_deletion, .content = SHOWS_SELECTED_GAME};

// What can be done when a game to be continued does not match its own checksums.

static void build_damage(const screen_context *context, menu *list) {
    const catalogue *games = &context->store->games;
    const game_entry *entry = selected_game(games);
    begin_menu(list, MENU_MEDIUM, "Damaged game");
    SET_TEXT(list->body,
             "%s has been changed or damaged, so it no longer plays as it was recorded. The "
             "file is left as it is.",
             games->selected);
    menu_item *item =
        add_item(list, "Go on from the last sound moment", "The game goes on in a new file.",
                 DO_USE_GAME, REQUEST_CONTINUE_SOUND_PART);
    if (entry && entry->is_run)
        write_duration(entry->sound_seconds, item->value, sizeof item->value);
    add_back(list);
}

const screen_type DAMAGE_SCREEN = {.build = build_damage, .content = SHOWS_SELECTED_GAME};

// A long game is being read and run. The argument is how much of it has been, in hundredths.

// The status line follows the heading, so that goes by steps which a screen reader can keep up
// with.
static void build_loading(const screen_context *context, menu *list) {
    enum { STEPS = 10 };
    int steps = clamp32(context->frame->argument, 0, 100) * STEPS / 100;
    begin_menu(list, MENU_MEDIUM, "");
    SET_TEXT(list->heading, "Loading %d%%", steps * 100 / STEPS);
    SET_TEXT(list->body, "This is a long game, so it takes a moment.");
    menu_item *item = add_item(list, "Stop", "The game stays as it is.", DO_BACK, 0);
    item->pips = steps;
    item->most_pips = STEPS;
}

const screen_type LOADING_SCREEN = {.build = build_loading, .comes_unasked = true};

// The high scores, a table at a time. The argument is the index of one of the table's scores.

// It opens at the table of the game in hand, or of the next one.
static int32_t first_argument(const screen_context *context) {
    int first;
    scores_table(&context->store->scores.list, activities_table(context->activities), &first);
    return first;
}

static void name_game(game_setup setup, char *out, size_t capacity) {
    if (MODE_SCREENS[setup.mode]->name_table)
        MODE_SCREENS[setup.mode]->name_table(setup, out, capacity);
    else
        snprintf(out, capacity, "Free flight");
}

static void name_table(score_table table, char *out, size_t capacity) {
    const char *assists[] = {[LANDER_ASSIST_OFF] = MODE_SCREENS[table.setup.mode]->no_assist,
                             [LANDER_ASSIST_STEADY] = "Steady assist",
                             [LANDER_ASSIST_FULL] = "Full assist"};
    if (table.setup.ship == SHIP_MODERN)
        assists[LANDER_ASSIST_OFF] = "Modern ship";
    char speed[32] = "";
    if (table.terms.speed != LANDER_TICKS_PER_SECOND)
        SET_TEXT(speed, ", %s to %d%%",
                 table.terms.speed < LANDER_TICKS_PER_SECOND ? "slowed" : "sped up",
                 (int)table.terms.speed * 100 / LANDER_TICKS_PER_SECOND);

    snprintf(out, capacity, "%s%s%s", assists[table.terms.assist], speed,
             table.terms.rewound ? ", rewound" : "");
}

static void add_table_chooser(const score_list *scores, int first, int length, menu *list) {
    int number = 0;
    int count = 0;
    for (int i = 0, start; i < scores->count;
         i += scores_table(scores, scores->entries[i].table, &start)) {
        count++;
        number += i <= first;
    }
    menu_item *item = add_item(
        list, "", "Each game, assist and speed has its own table, and rewound games rank apart.",
        DO_SHOW_TABLE, (first + length) % scores->count);
    item->backward = (app_command){DO_SHOW_TABLE, (first + scores->count - 1) % scores->count};
    name_game(scores->entries[first].table.setup, list->body, sizeof list->body);
    name_table(scores->entries[first].table, item->label, sizeof item->label);
    SET_TEXT(item->value, "%d of %d", number, count);
}

static void build_scores(const screen_context *context, menu *list) {
    const score_list *scores = &context->store->scores.list;
    const score_entry *member =
        &scores->entries[clamp32(context->frame->argument, 0, max32(scores->count - 1, 0))];
    int first;
    int length = scores_table(scores, member->table, &first);
    begin_menu(list, MENU_WIDE, "High scores");
    if (length == 0)
        SET_TEXT(list->body, "None yet. Play a game to its end, and it will be here.");
    else
        add_table_chooser(scores, first, length, list);
    for (int i = 0; i < length; i++) {
        const score_entry *entry = &scores->entries[first + i];
        menu_item *item =
            add_item(list, "", "Choose a score to watch its replay.", DO_WATCH_SCORE, first + i);
        SET_TEXT(item->label, "%d.  %d", i + 1, (int)entry->score);
        if (entry->wave > 0)
            SET_TEXT(item->value, "wave %d    %s", (int)entry->wave, entry->date);
        else
            SET_TEXT(item->value, "%s", entry->date);
    }
    add_back(list);
}

const screen_type SCORES_SCREEN = {
    .build = build_scores, .first_argument = first_argument, .content = SHOWS_SCORES};

// Making a backup or restoring one, and the question before unsaved things are lost.

static void build_backup(const screen_context *context, menu *list) {
    const backup_job *job = context->backup;
    begin_menu(list, MENU_MEDIUM, "Backup");
    if (job->stage != BACKUP_IDLE) {
        SET_TEXT(list->body, "%s game %zu of %zu...",
                 job->stage == BACKUP_MAKING ? "Copying" : "Restoring", job->done, job->total);
        add_item(list, "Stop", "", DO_BACK, 0);
        return;
    }
    SET_TEXT(list->body, "%s",
             job->outcome[0] ? job->outcome
                             : "One file holds all your games, scores, records, progress and "
                               "settings. It opens on the desktop and in any browser.");
    add_item(list, "Make a backup", "It goes among your downloads.", DO_BACK_UP, 0);
    add_request(context, list, "Restore a backup", "It adds to what is here, and replaces nothing.",
                APP_CAN_OPEN, APP_ASK_OPEN);
    add_request(context, list, "Restore the latest backup",
                "From your downloads. For any other, drop it on this window. Nothing is replaced.",
                APP_CAN_FIND_BACKUP, APP_ASK_LATEST_BACKUP);
    add_back(list);
}

const screen_type BACKUP_SCREEN = {.build = build_backup};

static void build_quitting(const screen_context *context, menu *list) {
    bool is_unsaved = store_is_unsaved(context->store);
    begin_menu(list, MENU_MEDIUM, is_unsaved ? "Quit without saving?" : "Quit?");
    SET_TEXT(list->body, "%s",
             is_unsaved ? "Not all that you have done could be saved. If you quit now, the rest is "
                          "lost, unless it is in a backup."
                        : "Everything is saved now.");
    add_item(list, "Keep Lander open", "It tries to save every two seconds.", DO_BACK, 0);
    add_backup(context, list);
    add_item(list, is_unsaved ? "Quit anyway" : "Quit", "", DO_ASK, APP_ASK_QUIT);
}

const screen_type QUITTING_SCREEN = {.build = build_quitting};
