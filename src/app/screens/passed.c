// The end of a lesson.
#include "app/screens/items.h"

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    int next = context->doing->play.state.lesson.number + 1;
    bool knows_enough = next == LESSON_COUNT || LESSONS[next].assist != LANDER_ASSIST_FULL;
    begin_menu(list, MENU_NARROW, "Lesson passed");
    if (knows_enough)
        SET_TEXT(list->body, "You know all that you need to play.%s",
                 next < LESSON_COUNT ? " The next lesson takes some help away." : "");
    if (next < LESSON_COUNT) {
        menu_item *item = add_item(list, "", LESSONS[next].summary, DO_LESSON, next);
        SET_TEXT(item->label, "Next: %s", LESSONS[next].name);
    }
    add_item(list, "Play", "Shoot the scenery, and land to refuel.", DO_PLAY, GAME_FREE_FLIGHT);
    add_item(list, "Title", "", DO_TITLE, 0);
}

const screen_type PASSED_SCREEN = {.build = build, .back = {DO_TITLE, 0}, .comes_unasked = true};
