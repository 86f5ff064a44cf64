// A run of a challenge has just been opened, and may be raced or watched.
#include "app/screens/items.h"
#include "formats/challenge_write.h"

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    const watch_activity *watch = &context->doing->watch;
    simulation_status end = simulation_status_of(&watch->scout.now);
    char value[VALUE_SIZE] = "no win";
    begin_menu(list, MENU_NARROW, course_title(end.course));
    if (end.course && end.progress->outcome == OUTCOME_WON)
        challenge_write_result(value, end.course, end.progress);
    SET_TEXT(list->body, "%s\nThis run: %s, with assist %s.", end.course ? end.course->about : "",
             value, lander_assist_name(watch->line.tape.info.assist));
    add_race(list, DO_RACE, 0);
    add_item(list, "Watch it", "Its menu lets you race it later.", DO_BACK, 0);
    add_item(list, "Title", "", DO_TITLE, 0);
}

const screen_type INVITATION_SCREEN = {.build = build};
