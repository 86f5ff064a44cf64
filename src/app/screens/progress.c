#include "app/screens/progress.h"

#include "app/screens/items.h"
#include "formats/challenge_write.h"

const challenge_record *builtin_record(const screen_context *context, int builtin) {
    const record_list *records = &context->kept->records.list;
    uint32_t identity = context->doing->services.courses.builtins[builtin].identity;
    const challenge_record *fair = records_find(records, identity, false);
    return fair ? fair : records_find(records, identity, true);
}

medal builtin_medal(const screen_context *context, int builtin) {
    const challenge_record *record = builtin_record(context, builtin);
    return record ? record->prize : MEDAL_NONE;
}

bool is_lesson_passed(const screen_context *context, int builtin) {
    return (uint32_t)context->chosen->value[SETTING_LESSONS_PASSED] & BUILTINS[builtin].lesson_bit;
}

int next_lesson(const screen_context *context) {
    int builtin = 0;
    while (builtin < BUILTIN_LESSONS && is_lesson_passed(context, builtin))
        builtin++;
    return builtin;
}

void show_record(menu_item *item, const challenge_record *record) {
    char value[VALUE_SIZE];
    item->most_pips = MEDALS;
    if (!record)
        return;
    const char *remark = record->is_apart ? "rewound or slowed" : medal_name(record->prize);
    challenge_write_value(value, record->measure, record->value);
    SET_TEXT(item->value, "%s   %s", remark ? remark : "", value);
    item->pips = (int)record->prize;
}
