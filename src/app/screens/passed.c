// The end of a lesson.
#include "app/screens/items.h"

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    const course_summary *lessons = context->doing->services.courses.builtins;
    int next = clamp32(context->doing->play.origin.builtin + 1, 1, BUILTIN_LESSONS);
    bool is_last = next == BUILTIN_LESSONS;
    bool has_basics = is_last || (lessons[next - 1].assist == LANDER_ASSIST_FULL &&
                                  lessons[next].assist != LANDER_ASSIST_FULL);
    begin_menu(list, MENU_NARROW, "Lesson passed");
    if (has_basics)
        SET_TEXT(list->body, "%s",
                 is_last
                     ? "You can fly the raw ship. That is what the ace medals take."
                     : "You know all that you need to play. The next lesson takes some help away.");
    if (!is_last) {
        menu_item *item = add_item(list, "", lessons[next].about, DO_CHALLENGE, next);
        SET_TEXT(item->label, "Next: %.40s", lessons[next].name);
    }
    add_item(list, "Challenges", "Short courses, with medals and ghosts.", DO_OPEN,
             SCREEN_CHALLENGES);
    add_item(list, "Invasion", "Defend the islands.", DO_OPEN, SCREEN_INVASION);
    add_item(list, "Play", "Shoot the scenery, and land to refuel.", DO_PLAY, GAME_FREE_FLIGHT);
    add_item(list, "Title", "", DO_TITLE, 0);
}

const screen_type PASSED_SCREEN = {.build = build, .back = {DO_TITLE, 0}, .comes_unasked = true};
