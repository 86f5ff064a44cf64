// The high scores, a table at a time. The argument is the index of one of the table's scores.
#include "app/screens/items.h"

// It opens at the table of the game in hand, or of the next one.
static int32_t first_argument(const screen_context *context) {
    int first;
    scores_table(&context->kept->scores.list, activities_assist(context->doing),
                 activities_speed(context->doing), &first);
    return first;
}

static void add_table_chooser(const score_list *scores, int first, int length, menu *list) {
    menu_item *item = add_item(list, "Assist and speed", "Each assist and speed has its own table.",
                               DO_SHOW_TABLE, (first + length) % scores->count);
    item->backward = (app_command){DO_SHOW_TABLE, (first + scores->count - 1) % scores->count};
    SET_TEXT(item->value, "%s, %d", lander_assist_name(scores->entries[first].assist),
             (int)scores->entries[first].speed);
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    const score_list *scores = &context->kept->scores.list;
    const score_entry *member =
        &scores->entries[clamp32(frame->argument, 0, max32(scores->count - 1, 0))];
    int first;
    int length = scores_table(scores, member->assist, member->speed, &first);
    begin_menu(list, MENU_MEDIUM, "High scores");
    if (length == 0)
        SET_TEXT(list->body, "None yet. Play a game to its end, and it will be here.");
    else
        add_table_chooser(scores, first, length, list);
    for (int i = 0; i < length; i++) {
        const score_entry *entry = &scores->entries[first + i];
        menu_item *item =
            add_item(list, "", "Choose a score to watch its replay.", DO_WATCH_SCORE, first + i);
        SET_TEXT(item->label, "%d.  %d", i + 1, (int)entry->score);
        SET_TEXT(item->value, "%s%s", entry->rewound ? "rewound    " : "", entry->date);
    }
    add_back(list);
}

const screen_type SCORES_SCREEN = {
    .build = build, .first_argument = first_argument, .subject = SHOWS_SCORES};
