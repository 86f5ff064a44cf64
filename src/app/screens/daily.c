// Today's course, and those of the past year.
#include "app/screens/items.h"
#include "app/screens/progress.h"

enum { DAYS_LISTED = 366 };

static void add_day(const record_store *records, menu *list, int32_t day, int32_t ago) {
    static const char *const NEAR[] = {"Today, ", "Yesterday, "};
    char date[DATE_SIZE];
    date_write(date, day);
    const challenge_record *fair = record_store_daily(records, day, false);
    menu_item *item =
        add_item(list, "",
                 ago == 0 ? "Win it today to keep up your streak."
                          : "A past day earns its medals, but adds nothing to a streak.",
                 DO_DAILY, day);
    SET_TEXT(item->label, "%s%s", ago < 2 ? NEAR[ago] : "", date);
    show_record(item, fair ? fair : record_store_daily(records, day, true));
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    const record_store *records = &context->kept->records;
    int32_t today = record_store_today(records);
    int streak = record_store_streak(records);
    begin_menu(list, MENU_MEDIUM, "Daily course");
    SET_TEXT(list->body, "The same for everyone, and new at midnight UTC. Your streak is %d %s.",
             streak, streak == 1 ? "day" : "days");
    for (int32_t ago = 0; ago < DAYS_LISTED && ago <= today; ago++) {
        if (menu_wants_next(list))
            add_day(records, list, today - ago, ago);
        else
            list->count++;
    }
    add_back(list);
}

const screen_type DAILY_SCREEN = {.build = build, .subject = SHOWS_RECORDS};
