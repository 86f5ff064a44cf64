// The screens of what is stored: games, high scores and backups.
#include <string.h>

#include "app/activities/game_request.h"
#include "app/screens/items.h"

// A stored game, in words.

typedef struct {
    char title[MENU_LABEL_SIZE]; // what was played, and what is special about it
    char when[GAME_TIME_SIZE];
    const char *result;
    char details[MENU_TEXT_SIZE]; // its length and its ship
} game_summary;

// NULL if it has gone.
static const game_entry *selected_game(const catalogue *games) {
    return catalogue_entry(games, catalogue_selected(games));
}

static const char *condition_of(const game_entry *entry) {
    switch (entry->state) {
    case GAME_NEWER: return ", from a newer Lander";
    case GAME_UNREADABLE: return ", cannot be read";
    case GAME_UNFINISHED: return entry->is_damaged ? ", unfinished, damaged" : ", unfinished";
    default: return entry->is_damaged ? ", damaged" : "";
    }
}

static game_summary summarise_game(const screen_context *context, const game_entry *entry) {
    const catalogue *games = &context->store->games;
    game_summary summary = {.result = ""};
    const char *name = catalogue_name(games, entry);
    bool is_replay = entry->state == GAME_UNFINISHED || entry->state == GAME_FINISHED;
    bool is_known = is_replay && entry->is_run;
    bool is_raced = strncmp(name, FRIEND_PREFIX, strlen(FRIEND_PREFIX)) == 0;
    bool is_named_by_us = entry->count > 0 || is_raced;
    bool is_friends = is_known && !entry->is_own && is_named_by_us;
    catalogue_time(games, entry, summary.when);
    SET_TEXT(summary.title, "%.*s%s",
             FIRST_LETTERS(24, is_named_by_us && is_replay ? game_title(context, entry) : name),
             is_friends && !entry->is_damaged ? ", a friend's" : condition_of(entry));
    if (!is_known)
        return summary;
    // What a damaged file comes to is no result that anyone made.
    summary.result = entry->is_damaged ? "" : entry->result;
    char length[16];
    write_duration(entry->seconds, length, sizeof length);
    if (entry->ship == SHIP_1987)
        SET_TEXT(summary.details, "It lasts %s, in the 1987 ship with assist %s.", length,
                 lander_assist_name(entry->assist));
    else
        SET_TEXT(summary.details, "It lasts %s%s.", length,
                 entry->seats > 1 ? ", with two players" : "");
    return summary;
}

static void add_game(const screen_context *context, const game_entry *entry, menu *list) {
    game_summary summary = summarise_game(context, entry);
    menu_item *item = add_item(list, summary.title, summary.details, DO_SELECT_GAME,
                               catalogue_index(&context->store->games, entry));
    SET_TEXT(item->note, "%s", summary.when);
    SET_TEXT(item->value, "%s", summary.result);
    item->pips = (int)entry->prize;
    item->colour = medal_ink(entry->prize);
    item->most_pips = entry->prize != MEDAL_NONE && !entry->is_damaged ? MEDALS : 0;
}

// Every stored game.

_Static_assert((int)GAME_TIME_SIZE <= (int)MENU_NOTE_SIZE, "a note must hold a time");

static void add_tries(const screen_context *context, game_row row, menu *list) {
    menu_item *item = add_item(list, "", "Your tries that did not reach the end.", DO_SHOW_TRIES,
                               (int32_t)row.entry->abandoned);
    SET_TEXT(item->label, "%.*s", FIRST_LETTERS(24, game_title(context, row.entry)));
    SET_TEXT(item->value, "%d tries", row.count);
    catalogue_time(&context->store->games, row.entry, item->note);
}

static void build_games(const screen_context *context, menu *list) {
    const catalogue *games = &context->store->games;
    begin_menu(list, MENU_WIDE, "Games");
    list->has_notes = true;
    SET_TEXT(list->body, catalogue_length(games) == 0
                             ? "There are none. Each game is stored here as you play it."
                             : "Long games to continue come first, then the rest from the newest.");
    for (int i = 0; i < catalogue_row_count(games); i++) {
        game_row row = catalogue_row(games, i);
        if (!menu_wants_next(list))
            list->count++;
        else if (row.count > 1)
            add_tries(context, row, list);
        else
            add_game(context, row.entry, list);
    }
    add_back(list);
}

// It opens at the game that is being watched.
static int32_t first_cursor_games(const screen_context *context) {
    const activity_set *activities = context->activities;
    if (activities->current != ACTIVITY_WATCH)
        return 0;
    return max32(catalogue_row_of(&context->store->games, activities->watch.name), 0);
}

const screen_type GAMES_SCREEN = {
    .build = build_games, .first_cursor = first_cursor_games, .content = SHOWS_GAMES};

// The tries that one of its rows folds. The argument is their course.

static void build_tries(const screen_context *context, menu *list) {
    const catalogue *games = &context->store->games;
    uint32_t course = (uint32_t)context->frame->argument;
    begin_menu(list, MENU_WIDE, "Tries");
    list->has_notes = true;
    for (int i = 0; i < catalogue_length(games) && course != 0; i++) {
        if (catalogue_fold(games, catalogue_listed(games, i)) != course)
            continue;
        if (menu_wants_next(list))
            add_game(context, catalogue_listed(games, i), list);
        else
            list->count++;
    }
    add_back(list);
}

const screen_type TRIES_SCREEN = {.build = build_tries, .content = SHOWS_GAMES};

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
        game_summary summary = summarise_game(context, entry);
        SET_TEXT(list->body, "%s    %s    %s\n%s\n%s", summary.title, summary.result, summary.when,
                 summary.details, context->store->games.selected);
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
    game_summary summary = entry ? summarise_game(context, entry) : (game_summary){.result = ""};
    begin_menu(list, MENU_MEDIUM, "Delete this game?");
    SET_TEXT(list->body, "%s    %s    %s\nIt cannot be brought back.%s", summary.title,
             summary.result, summary.when, warning(context->store));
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
             "Its file has been changed or damaged, so it no longer plays as it was recorded. %s "
             "is left as it is.",
             games->selected);
    menu_item *item =
        add_item(list, "Go on from the last good moment", "The game goes on in a new file.",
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
    SET_TEXT(list->body, "This is a long game, so it takes a moment.\n ");
    add_item(list, "Stop", "The game stays as it is.", DO_BACK, 0);
}

// On the blank line that ends the body.
static void draw_loading(const screen_context *context, const ui_canvas *ui, box area,
                         const game_view *hud) {
    (void)hud;
    draw_bar(ui, (box){area.x, area.y - 12, area.width, 4}, (float)context->frame->argument / 100,
             INK_ACCENT);
}

const screen_type LOADING_SCREEN = {
    .build = build_loading, .draw_aside = draw_loading, .comes_unasked = true};

// The high scores, a table at a time, and under them the best run of each course. The argument is
// the index of one of the table's scores.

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

// Its row names the assist, under a line that names the game. The modern ship has no assists, so
// there the row names the game.
static void name_table(score_table table, menu_item *row, menu *list) {
    const char *assists[] = {[LANDER_ASSIST_OFF] = MODE_SCREENS[table.setup.mode]->no_assist,
                             [LANDER_ASSIST_STEADY] = "Steady assist",
                             [LANDER_ASSIST_FULL] = "Full assist"};
    bool is_modern = table.setup.ship == SHIP_MODERN;
    char game[MENU_LABEL_SIZE / 2];
    char speed[32] = "";
    name_game(table.setup, game, sizeof game);
    if (table.terms.speed != LANDER_TICKS_PER_SECOND)
        SET_TEXT(speed, ", %s to %d%%",
                 table.terms.speed < LANDER_TICKS_PER_SECOND ? "slowed" : "sped up",
                 (int)table.terms.speed * 100 / LANDER_TICKS_PER_SECOND);
    SET_TEXT(row->label, "%s%s%s", is_modern ? game : assists[table.terms.assist], speed,
             table.terms.rewound ? ", rewound" : "");
    SET_TEXT(list->body, "%s", is_modern ? "" : game);
}

static void add_table_chooser(const score_list *scores, int first, int length, menu *list) {
    int number = 0;
    int count = 0;
    for (int i = 0, start; i < scores->count;
         i += scores_table(scores, scores->entries[i].table, &start)) {
        count++;
        number += i <= first;
    }
    if (count == 1) {
        name_table(scores->entries[first].table, add_heading(list, ""), list);
        return;
    }
    menu_item *item = add_item(
        list, "", "Each game, assist and speed has its own table, and rewound games rank apart.",
        DO_SHOW_TABLE, (first + length) % scores->count);
    item->backward = (app_command){DO_SHOW_TABLE, (first + scores->count - 1) % scores->count};
    name_table(scores->entries[first].table, item, list);
    SET_TEXT(item->value, "%d of %d", number, count);
}

// The heading goes before the first record that there is, and is then used up.
static void add_record(const screen_context *context, menu *list, const char **heading,
                       const char *name, const challenge_record *record) {
    if (!record)
        return;
    if (*heading)
        add_heading(list, *heading);
    *heading = NULL;
    show_record(add_item(list, name, "Choose a course to watch your best run.", DO_WATCH_RECORD,
                         (int)(record - records_nth(&context->store->records.list, 0))),
                record);
}

static void add_records(const screen_context *context, menu *list, const char *heading, int first,
                        int end) {
    for (int i = first; i < end; i++)
        add_record(context, list, &heading, context->activities->services.courses.builtins[i].name,
                   builtin_record(context, i));
}

static void add_daily_records(const screen_context *context, menu *list) {
    const record_store *records = &context->store->records;
    const char *heading = "This week's daily courses";
    for (int32_t ago = 0; ago < DAYS_IN_WEEK; ago++) {
        int32_t day = record_store_today(records) - ago;
        char date[DATE_SIZE];
        date_write(date, day);
        add_record(context, list, &heading, date, record_store_daily(records, day, false));
    }
}

static void build_scores(const screen_context *context, menu *list) {
    const score_list *scores = &context->store->scores.list;
    const score_entry *member =
        &scores->entries[clamp32(context->frame->argument, 0, max32(scores->count - 1, 0))];
    int first;
    int length = scores_table(scores, member->table, &first);
    begin_menu(list, MENU_WIDE, "High scores");
    if (length > 0)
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
    add_records(context, list, "Courses", BUILTIN_LESSONS, BUILTIN_1987);
    add_daily_records(context, list);
    add_records(context, list, "Courses of the 1987 ship", BUILTIN_1987, BUILTIN_COUNT);
    if (list->count == 0)
        SET_TEXT(list->body,
                 "Finish a course, Invasion or free flight, and your best is kept here.");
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
                             : "One file holds all your games, courses, scores, records, progress "
                               "and settings. It opens on the desktop and in any browser.");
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
