// The lists of challenges, daily courses and lessons.
#include "app/screens/cups.h"
#include "app/screens/items.h"
#include "modes/challenge/daily.h"

// Each ship's built-in challenges, in their groups.

static bool starts_group(int builtin) {
    return has_cup(builtin) && BUILTINS[builtin].group != BUILTINS[builtin - 1].group;
}

// Each group has its own colour, its cup, and a bar of the way to the next.
static void add_group_heading(const screen_context *context, menu *list, int first) {
    cup own = cup_of(context, first);
    menu_item *heading = add_heading(list, first < BUILTIN_1987 ? builtin_group_name(own.group)
                                                                : cup_name(own.group));
    heading->colour = cup_group_ink(own.group);
    heading->cup = cup_ink(own.held);
    heading->pips = heading->most_pips = own.count;
    SET_TEXT(heading->value, "gold cup");
    if (own.held == MEDAL_GOLD)
        return;
    heading->pips = own.towards_next;
    SET_TEXT(heading->value, "%d more for %s", own.count - own.towards_next,
             medal_name(own.held + 1));
}

static void add_builtins(const screen_context *context, menu *list, int first, int end) {
    for (int i = first; i < end; i++) {
        const course_summary *course = &context->activities->services.courses.builtins[i];
        if (starts_group(i))
            add_group_heading(context, list, i);
        show_record(add_item(list, course->name, course->about, DO_CHALLENGE, i),
                    builtin_record(context, i));
    }
}

static int32_t row_of(const screen_context *context, int builtin) {
    bool is_1987s = builtin >= BUILTIN_1987;
    int32_t row =
        is_1987s ? -1 : ((context->host->abilities & APP_CAN_EDIT) != 0) + can_two_play(context);
    for (int i = is_1987s ? BUILTIN_1987 : BUILTIN_LESSONS; i <= builtin; i++)
        row += 1 + starts_group(i);
    return row;
}

// That of the challenge in hand, or else of the first that has no medal, or else the top one.
static int32_t row_to_fly(const screen_context *context, int first, int end) {
    int32_t in_hand = context->activities->current == ACTIVITY_PLAY
                          ? context->activities->play.origin.builtin
                          : NOT_BUILT_IN;
    bool is_listed = in_hand >= first && in_hand < end;
    for (int i = first; i < end; i++)
        if (is_listed ? i == in_hand : builtin_medal(context, i) == MEDAL_NONE)
            return row_of(context, i);
    return 0;
}

static void add_daily(const screen_context *context, menu *list) {
    const record_store *records = &context->store->records;
    menu_item *item =
        add_item(list, "Daily course", "A new one each day, and the same for everyone.", DO_OPEN,
                 SCREEN_DAILY);
    show_record(item, record_store_daily(records, record_store_today(records), false));
}

static void build_challenges(const screen_context *context, menu *list) {
    begin_menu(list, MENU_WITH_ASIDE, "Challenges");
    add_daily(context, list);
    if (context->host->abilities & APP_CAN_EDIT) {
        menu_item *item =
            add_item(list, "Your courses", "Make one by flying it, or race a friend's.", DO_OPEN,
                     SCREEN_COURSES);
        if (course_store_count(&context->store->courses) == 0)
            SET_TEXT(item->value, "make one");
    }
    add_two_players(context, list);
    add_builtins(context, list, BUILTIN_LESSONS, BUILTIN_1987);
    add_back(list);
}

// The daily course has the top row.
static int32_t first_cursor_challenges(const screen_context *context) {
    const activity_set *activities = context->activities;
    if (activities->current == ACTIVITY_PLAY && activities->play.origin.day != NOT_DAILY)
        return 0;
    return row_to_fly(context, BUILTIN_LESSONS, BUILTIN_1987);
}

static void build_courses_1987(const screen_context *context, menu *list) {
    begin_menu(list, MENU_WITH_ASIDE, "Challenges, 1987 ship");
    add_builtins(context, list, BUILTIN_1987, BUILTIN_COUNT);
    add_back(list);
}

static int32_t first_cursor_1987(const screen_context *context) {
    return row_to_fly(context, BUILTIN_1987, BUILTIN_COUNT);
}

// False if the command chooses none.
static bool load_course(const screen_context *context, app_command chosen, challenge *course) {
    if (chosen.kind == DO_CHALLENGE)
        builtin_load(&BUILTINS[chosen.argument], course);
    else if (chosen.kind == DO_DAILY)
        challenge_daily(course, chosen.argument);
    else if (chosen.kind == DO_OPEN && chosen.argument == SCREEN_DAILY)
        challenge_daily(course, record_store_today(&context->store->records));
    else
        return false;
    return true;
}

static void draw_course_at_cursor(const screen_context *context, const ui_canvas *ui, box area,
                                  const game_view *hud) {
    challenge course;
    draw_course_aside(ui, area,
                      load_course(context, context->frame->anchor, &course) ? &course : NULL, hud);
}

static cup_shelf shelf_in(const screen_context *context, box area) {
    bool is_1987s = context->frame->id == SCREEN_COURSES_1987;
    return cups_lay_out(area, is_1987s ? BUILTIN_1987 : FIRST_FLIGHT + 1,
                        is_1987s ? BUILTIN_COUNT : BUILTIN_1987);
}

static int32_t row_of_cup_at(const screen_context *context, box area, vec2 position) {
    cup_shelf shelf = shelf_in(context, area);
    int builtin = cups_builtin_at(&shelf, position);
    return builtin == NOT_BUILT_IN ? 0 : row_of(context, builtin);
}

static void draw_course_and_cups(const screen_context *context, const ui_canvas *ui, box area,
                                 const game_view *hud) {
    app_command chosen = context->frame->anchor;
    cup_shelf shelf = shelf_in(context, area);
    cups_draw_shelf(context, ui, &shelf,
                    chosen.kind == DO_CHALLENGE ? chosen.argument : NOT_BUILT_IN);
    draw_course_at_cursor(context, ui, shelf.rest, hud);
}

const screen_type CHALLENGES_SCREEN = {.build = build_challenges,
                                       .draw_aside = draw_course_and_cups,
                                       .row_in_aside = row_of_cup_at,
                                       .previews_rows = true,
                                       .first_cursor = first_cursor_challenges,
                                       .content = SHOWS_RECORDS};

const screen_type COURSES_1987_SCREEN = {.build = build_courses_1987,
                                         .draw_aside = draw_course_and_cups,
                                         .row_in_aside = row_of_cup_at,
                                         .previews_rows = true,
                                         .first_cursor = first_cursor_1987,
                                         .content = SHOWS_RECORDS};

// The daily courses of the last seven days, and behind them those of the past year.

enum { DAYS_LISTED = 366 };

static void add_day(const record_store *records, menu *list, int32_t day, int32_t ago) {
    static const char *const NEAR[] = {"Today", "Yesterday"};
    static const char *const WEEKDAYS[DAYS_IN_WEEK] = {"Thursday", "Friday",  "Saturday", "Sunday",
                                                       "Monday",   "Tuesday", "Wednesday"};
    char date[DATE_SIZE];
    date_write(date, day);
    const challenge_record *fair = record_store_daily(records, day, false);
    const char *name = ago < 2 ? NEAR[ago] : WEEKDAYS[day % DAYS_IN_WEEK];
    menu_item *item = add_item(list, ago < DAYS_IN_WEEK ? name : date, "", DO_DAILY, day);
    SET_TEXT(item->hint, "%s. %s", date,
             ago > 0 ? "A past day earns its medals, but adds nothing to a streak."
             : fair  ? "It is won, and counts in your streak."
                     : "Win it today, and it adds to your streak.");
    show_record(item, fair ? fair : record_store_daily(records, day, true));
}

static void build_daily(const screen_context *context, menu *list) {
    const record_store *records = &context->store->records;
    int32_t today = record_store_today(records);
    int streak = record_store_streak(records);
    begin_menu(list, MENU_WITH_ASIDE, "Daily course");
    SET_TEXT(list->body,
             streak > 0 ? "The same for everyone, and new at midnight UTC. Your streak is %d %s."
                        : "The same for everyone, and new at midnight UTC.",
             streak, streak == 1 ? "day" : "days");
    for (int32_t ago = 0; ago < DAYS_IN_WEEK && ago <= today; ago++)
        add_day(records, list, today - ago, ago);
    add_item(list, "Earlier days", "Each course of the past year.", DO_OPEN, SCREEN_EARLIER_DAYS);
    add_back(list);
}

const screen_type DAILY_SCREEN = {.build = build_daily,
                                  .draw_aside = draw_course_at_cursor,
                                  .previews_rows = true,
                                  .content = SHOWS_RECORDS};

static void build_earlier_days(const screen_context *context, menu *list) {
    const record_store *records = &context->store->records;
    int32_t today = record_store_today(records);
    begin_menu(list, MENU_WITH_ASIDE, "Earlier days");
    for (int32_t ago = DAYS_IN_WEEK; ago < DAYS_LISTED && ago <= today; ago++) {
        if (menu_wants_next(list))
            add_day(records, list, today - ago, ago);
        else
            list->count++;
    }
    add_back(list);
}

const screen_type EARLIER_DAYS_SCREEN = {.build = build_earlier_days,
                                         .draw_aside = draw_course_at_cursor,
                                         .previews_rows = true,
                                         .content = SHOWS_RECORDS};

// The list of lessons, which take the help away step by step.

static const char *const HEADINGS[] = {[LANDER_ASSIST_FULL] = "With the full assist",
                                       [LANDER_ASSIST_STEADY] = "With the steady assist",
                                       [LANDER_ASSIST_OFF] = "With no assist"};

static bool has_heading(const course_summary *lessons, int index) {
    return index == 0 || lessons[index].assist != lessons[index - 1].assist;
}

static void build_school(const screen_context *context, menu *list) {
    const course_summary *lessons = context->activities->services.courses.builtins;
    begin_menu(list, MENU_MEDIUM, "Flight school");
    list->may_be_paired = true;
    for (int i = 0; i < BUILTIN_LESSONS; i++) {
        if (has_heading(lessons, i))
            add_heading(list, HEADINGS[lessons[i].assist]);
        menu_item *item = add_item(list, "", lessons[i].about, DO_CHALLENGE, i);
        SET_TEXT(item->label, "%d.  %s", i + 1, lessons[i].name);
        if (is_lesson_passed(context, i))
            SET_TEXT(item->value, "passed");
    }
    add_back(list);
}

// The row of the first lesson that is not passed.
static int32_t first_cursor_school(const screen_context *context) {
    const course_summary *lessons = context->activities->services.courses.builtins;
    int next = next_lesson(context) % BUILTIN_LESSONS;
    int headings = 0;
    for (int i = 0; i <= next; i++)
        headings += has_heading(lessons, i);
    return next + headings;
}

const screen_type SCHOOL_SCREEN = {.build = build_school, .first_cursor = first_cursor_school};

// What the other screens tell of each mode.

static const mode_screens ORIGINAL_SCREENS = {
    .goal = "Shoot trees and buildings for points. Steer with {steer}. Land on the grey pad to "
            "refuel: all "
            "other ground is fatal. Above 800 points rocks fall, and later gravity grows.",
    .no_assist = "As in 1987",
};

static const mode_screens CHALLENGE_SCREENS = {
    .goal = "Follow the prompts and the arrow: fly through each bright ring, shoot what is marked "
            "in red, "
            "and land where it is green. Steer with {steer}. Only the pad is safe to touch.",
};

static const mode_screens MODERN_SCREENS = {
    .goal = "Turn and lean with {steer}. Hold {thrust} to rise, and {hover} to sink. Fly low and "
            "fast to earn boost, and spend it with {boost}. Pass slowly over a load to hook it.",
};

const mode_screens *const MODE_SCREENS[MODE_COUNT] = {
    [MODE_ORIGINAL] = &ORIGINAL_SCREENS,
    [MODE_CHALLENGE] = &CHALLENGE_SCREENS,
    [MODE_INVASION] = &INVASION_SCREENS,
    [MODE_MODERN] = &MODERN_SCREENS,
};
