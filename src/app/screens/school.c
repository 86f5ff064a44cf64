// The list of lessons, which take the help away step by step.
#include "app/screens/items.h"
#include "app/screens/progress.h"

static const char *const HEADINGS[] = {[LANDER_ASSIST_FULL] = "With the full assist",
                                       [LANDER_ASSIST_STEADY] = "With the steady assist",
                                       [LANDER_ASSIST_OFF] = "With no assist"};

static bool has_heading(const course_summary *lessons, int index) {
    return index == 0 || lessons[index].assist != lessons[index - 1].assist;
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    const course_summary *lessons = context->doing->services.courses.builtins;
    begin_menu(list, MENU_MEDIUM, "Flight school");
    for (int i = 0; i < BUILTIN_LESSONS; i++) {
        if (has_heading(lessons, i))
            add_heading(list, HEADINGS[lessons[i].assist], "");
        menu_item *item = add_item(list, "", lessons[i].about, DO_CHALLENGE, i);
        SET_TEXT(item->label, "%d.  %.40s", i + 1, lessons[i].name);
        if (is_lesson_passed(context, i))
            SET_TEXT(item->value, "passed");
    }
    add_back(list);
}

// The row of the first lesson that is not passed.
static int32_t first_cursor(const screen_context *context) {
    const course_summary *lessons = context->doing->services.courses.builtins;
    int next = next_lesson(context) % BUILTIN_LESSONS;
    int headings = 0;
    for (int i = 0; i <= next; i++)
        headings += has_heading(lessons, i);
    return next + headings;
}

const screen_type SCHOOL_SCREEN = {.build = build, .first_cursor = first_cursor};
