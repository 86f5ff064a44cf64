// The high scores, a table at a time. The argument is the index of one of the table's scores.
#include "app/screens/items.h"
#include "formats/invasion_text.h"

// It opens at the table of the game in hand, or of the next one.
static int32_t first_argument(const screen_context *context) {
    int first;
    scores_table(&context->kept->scores.list, activities_table(context->doing), &first);
    return first;
}

static void name_game(score_table table, char *out, size_t capacity) {
    if (table.is_invasion)
        snprintf(out, capacity, "Invasion, on %s%s", difficulty_name(table.level),
                 table.starts_late ? ", from a later island" : "");
    else
        snprintf(out, capacity, "Free flight");
}

static void name_table(score_table table, char *out, size_t capacity) {
    static const char *const ASSISTS[] = {[LANDER_ASSIST_OFF] = "As in 1987",
                                          [LANDER_ASSIST_STEADY] = "Steady assist",
                                          [LANDER_ASSIST_FULL] = "Full assist"};
    char speed[32] = "";
    if (table.speed != LANDER_TICKS_PER_SECOND)
        SET_TEXT(speed, ", %s to %d%%",
                 table.speed < LANDER_TICKS_PER_SECOND ? "slowed" : "sped up",
                 (int)table.speed * 100 / LANDER_TICKS_PER_SECOND);
    bool is_raw_invasion = table.is_invasion && table.assist == LANDER_ASSIST_OFF;
    snprintf(out, capacity, "%s%s%s", is_raw_invasion ? "No assist" : ASSISTS[table.assist], speed,
             table.rewound ? ", rewound" : "");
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
    name_game(scores->entries[first].table, list->body, sizeof list->body);
    name_table(scores->entries[first].table, item->label, sizeof item->label);
    SET_TEXT(item->value, "%d of %d", number, count);
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    const score_list *scores = &context->kept->scores.list;
    const score_entry *member =
        &scores->entries[clamp32(frame->argument, 0, max32(scores->count - 1, 0))];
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
        if (entry->table.is_invasion)
            SET_TEXT(item->value, "wave %d    %s", (int)entry->wave, entry->date);
        else
            SET_TEXT(item->value, "%s", entry->date);
    }
    add_back(list);
}

const screen_type SCORES_SCREEN = {
    .build = build, .first_argument = first_argument, .subject = SHOWS_SCORES};
