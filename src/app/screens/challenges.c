// The built-in challenges, in their groups, after the daily course.
#include "app/screens/items.h"
#include "app/screens/progress.h"

static void add_group_heading(const screen_context *context, menu *list, builtin_group group) {
    int count = 0;
    int medals = 0;
    for (int i = 0; i < BUILTIN_COUNT; i++) {
        count += BUILTINS[i].group == group;
        medals += BUILTINS[i].group == group ? (int)builtin_medal(context, i) : 0;
    }
    char tally[MENU_LABEL_SIZE];
    SET_TEXT(tally, "%d of %d medals", medals, count * MEDALS);
    add_heading(list, builtin_group_name(group), tally);
}

static bool starts_group(int builtin) {
    return BUILTINS[builtin].group != BUILTINS[builtin - 1].group;
}

static void add_daily(const screen_context *context, menu *list) {
    const record_store *records = &context->kept->records;
    menu_item *item =
        add_item(list, "Daily course", "A new one each day, and the same for everyone.", DO_OPEN,
                 SCREEN_DAILY);
    show_record(item, record_store_daily(records, record_store_today(records), false));
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    begin_menu(list, MENU_WIDE, "Challenges");
    add_daily(context, list);
    for (int i = BUILTIN_LESSONS; i < BUILTIN_COUNT; i++) {
        const course_summary *course = &context->doing->services.courses.builtins[i];
        if (starts_group(i))
            add_group_heading(context, list, BUILTINS[i].group);
        show_record(add_item(list, course->name, course->about, DO_CHALLENGE, i),
                    builtin_record(context, i));
    }
    add_back(list);
}

// It opens at the challenge in hand, or else at the first that has no medal.
static int32_t first_cursor(const screen_context *context) {
    int32_t in_hand = context->doing->current == ACTIVITY_PLAY ? context->doing->play.origin.builtin
                                                               : NOT_BUILT_IN;
    int32_t row = 0;
    for (int i = BUILTIN_LESSONS; i < BUILTIN_COUNT; i++) {
        row += 1 + starts_group(i);
        if (in_hand >= BUILTIN_LESSONS ? i == in_hand : builtin_medal(context, i) == MEDAL_NONE)
            return row;
    }
    return 0;
}

const screen_type CHALLENGES_SCREEN = {
    .build = build, .first_cursor = first_cursor, .subject = SHOWS_RECORDS};
