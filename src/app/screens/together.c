// Two players: the games that they can choose, and how each takes a seat.
#include "app/hud/split.h"
#include "app/screens/items.h"
#include "formats/bell.h"
#include "modes/challenge/daily.h"

static void show_record_for_two(const screen_context *context, menu_item *item, uint32_t identity) {
    show_record(item,
                records_find(&context->store->records.list, identity_for_two(identity), false));
}

static void add_courses(const screen_context *context, menu *list, bool with_loads) {
    for (int i = BUILTIN_LESSONS + 1; i < BUILTIN_COUNT; i++) {
        const course_summary *course = &context->activities->services.courses.builtins[i];
        if (course->is_modern && course->has_loads == with_loads)
            show_record_for_two(context,
                                add_item(list, course->name, course->about, DO_PAIR_CHALLENGE, i),
                                course->identity);
    }
}

// Two sides of a shared game may differ in their dates and their courses.
void build_together(const screen_context *context, menu *list) {
    challenge course;
    begin_menu(list, MENU_MEDIUM, "Two players");
    add_heading(list, "Side by side");
    for (difficulty_level level = 0; level < DIFFICULTIES; level++) {
        menu_item *item = add_item(list, "", "You share the ships, the gains and the score.",
                                   DO_PAIR_INVASION, (int)level);
        SET_TEXT(item->label, "Invasion, on %s", difficulty_name(level));
    }
    int32_t today = record_store_today(&context->store->records);
    bool is_local = !is_shared(&context->activities->services);
    if (is_local && context->host->abilities & APP_CAN_EDIT)
        add_item(list, "Your courses", "Choose one, and then Fly it with a friend.", DO_OPEN,
                 SCREEN_COURSES);
    add_heading(list, "Races");
    if (is_local && today >= FIRST_MODERN_DAY) {
        challenge_daily(&course, today);
        show_record_for_two(context,
                            add_item(list, "Daily course", "Today's. It adds nothing to a streak.",
                                     DO_PAIR_DAILY, today),
                            challenge_identity(&course));
    }
    add_courses(context, list, false);
    add_heading(list, "Shared hauls");
    bell_load(&course);
    show_record_for_two(context,
                        add_item(list, course.name, "It takes both of you to lift it.",
                                 DO_PAIR_CHALLENGE, THE_BELL),
                        challenge_identity(&course));
    add_courses(context, list, true);
    if (!is_shared(&context->activities->services))
        add_back(list);
}

const screen_type TOGETHER_SCREEN = {.build = build_together, .content = SHOWS_RECORDS};

// It comes up whenever a game for two would go on with a seat empty. The presses that join never
// reach it.
static void build_joining(const screen_context *context, menu *list) {
    static const char *const INVITATIONS[MAX_SEATS] = {"Space, or a pad's button",
                                                       "Enter, or a pad's button"};
    const seating *seats = &context->activities->services.friend.seats;
    bool has_keys = !(context->host->abilities & APP_HAS_RETROPAD);
    begin_menu(list, MENU_MEDIUM, "Press to join");
    const challenge *course = play_course(&context->activities->play);
    if (has_keys)
        SET_TEXT(list->body,
                 "On one keyboard, Green steers with the arrows, climbs with Enter, sinks with "
                 "the right Shift and boosts with Slash.%s%s",
                 !course || course_has_loads(course) ? " The full stop lets go." : "",
                 course ? "" : " The comma launches a missile.");
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        menu_item *item = add_item(list, SEAT_NAMES[seat], "", DO_NOTHING, 0);
        if (seats->of[seat].by == JOINED_BY_NOTHING)
            SET_TEXT(item->value, "%s", has_keys ? INVITATIONS[seat] : "press a button");
        else
            SET_TEXT(item->value, "ready, with %s",
                     seats->of[seat].by == JOINED_BY_PAD ? "a pad" : "the keys");
    }
    list->has_close_button = true;
}

const screen_type JOINING_SCREEN = {.build = build_joining, .back = {DO_PAUSE, 0}};
