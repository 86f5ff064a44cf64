// The list of lessons, which take the help away step by step.
#include "app/screens/items.h"
#include "app/screens/progress.h"

static const char *const HEADINGS[] = {[LANDER_ASSIST_FULL] = "With the full assist",
                                       [LANDER_ASSIST_STEADY] = "With the steady assist",
                                       [LANDER_ASSIST_OFF] = "With no assist"};

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    const course_summary *lessons = context->doing->services.courses.builtins;
    begin_menu(list, MENU_MEDIUM, "Flight school");
    for (int i = 0; i < BUILTIN_LESSONS; i++) {
        if (i == 0 || lessons[i].assist != lessons[i - 1].assist)
            add_heading(list, HEADINGS[lessons[i].assist], "");
        menu_item *item = add_item(list, "", lessons[i].about, DO_CHALLENGE, i);
        SET_TEXT(item->label, "%d.  %.40s", i + 1, lessons[i].name);
        if (is_lesson_passed(context, i))
            SET_TEXT(item->value, "passed");
    }
    add_back(list);
}

// The row of the first lesson that is not passed. Each assist has a heading above it.
static int32_t first_cursor(const screen_context *context) {
    const course_summary *lessons = context->doing->services.courses.builtins;
    int next = next_lesson(context) % BUILTIN_LESSONS;
    return next + 1 + (LANDER_ASSIST_FULL - (int)lessons[next].assist);
}

const screen_type SCHOOL_SCREEN = {.build = build, .first_cursor = first_cursor};
