// The list of lessons.
#include "app/screens/items.h"

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    begin_menu(list, MENU_MEDIUM, "Flight school");
    for (int i = 0; i < LESSON_COUNT; i++) {
        menu_item *item = add_item(list, "", LESSONS[i].summary, DO_LESSON, i);
        SET_TEXT(item->label, "%d.  %s", i + 1, LESSONS[i].name);
        if (context->chosen->value[SETTING_LESSONS_PASSED] >> i & 1)
            SET_TEXT(item->value, "passed");
    }
    add_back(list);
}

const screen_type SCHOOL_SCREEN = {.build = build};
