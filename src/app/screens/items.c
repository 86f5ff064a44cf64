#include "app/screens/items.h"

void begin_menu(menu *list, menu_style style, const char *heading) {
    list->style = style;
    SET_TEXT(list->heading, "%s", heading);
}

menu_item *add_item(menu *list, const char *label, const char *hint, app_command_kind kind,
                    int argument) {
    menu_item *item = menu_add(list);
    item->forward = (app_command){kind, argument};
    SET_TEXT(item->label, "%s", label);
    SET_TEXT(item->hint, "%s", hint);
    return item;
}

void add_request(const screen_context *context, menu *list, const char *label, const char *hint,
                 unsigned ability, unsigned ask) {
    if (context->host->abilities & ability)
        add_item(list, label, hint, DO_ASK, (int)ask);
}

void add_sharing(const screen_context *context, menu *list) {
    add_request(context, list, "Save replay", "Put this flight among your downloads, as a file.",
                APP_CAN_SAVE, APP_ASK_SAVE);
    add_request(context, list, "Share a link", "A link that carries this whole flight.",
                APP_CAN_LINK, APP_ASK_LINK);
}

void add_heading(menu *list, const char *label, const char *value) {
    menu_item *item = add_item(list, label, "", DO_NOTHING, 0);
    item->is_heading = true;
    SET_TEXT(item->value, "%s", value);
}

void add_setting(const screen_context *context, menu *list, setting which) {
    const setting_traits *traits = &SETTINGS[which];
    bool waits = traits->is_for_next_game && context->activities->current == ACTIVITY_PLAY;
    const char *hint =
        waits ? "A game keeps what it began with. This is for the next one." : traits->hint;
    menu_item *item = add_item(list, traits->label, hint, DO_STEP_UP, (int)which);
    item->backward = (app_command){DO_STEP_DOWN, (int32_t)which};
    setting_write(which, context->settings->value[which], item->value);
}

void add_retry(const screen_context *context, menu *list) {
    menu_item *item = add_item(list, "Try again", "", DO_RETRY, 0);
    wording_fill(&context->words, "{retry} does this at any time.", item->hint, sizeof item->hint);
}

void add_race(menu *list, app_command_kind kind, int argument) {
    add_item(list, "Race this", "Fly the same challenge, with this run as your ghost.", kind,
             argument);
}

void add_backup(const screen_context *context, menu *list) {
    if (context->host->abilities & APP_CAN_BACK_UP)
        add_item(list, "Backup", "Put everything in one file, or bring it back from one.", DO_OPEN,
                 SCREEN_BACKUP);
}

void write_duration(int32_t seconds, char *out, size_t capacity) {
    int minutes = (int)seconds / 60;
    if (minutes < 60)
        snprintf(out, capacity, "%d:%02d", minutes, (int)seconds % 60);
    else
        snprintf(out, capacity, "%d:%02d:%02d", minutes / 60, minutes % 60, (int)seconds % 60);
}

void add_other_courses(const play_activity *play, menu *list) {
    if (play_seats(play) > 1)
        add_item(list, "Two players", "", DO_OPEN, SCREEN_TOGETHER);
    else
        add_item(list, "Challenges", "", DO_OPEN, SCREEN_CHALLENGES);
}

void add_back(menu *list) {
    list->has_close_button = true;
    add_item(list, "Back", "", DO_BACK, 0);
}

void add_settings_and_help(menu *list) {
    add_item(list, "Settings", "Assist, speed, sound, controls and backup.", DO_OPEN,
             SCREEN_SETTINGS);
    add_item(list, "Help", "The goal, and the controls.", DO_OPEN, SCREEN_HELP);
}

void add_view(const screen_context *context, menu *list) {
    menu_item *item = add_item(list, "View", SETTINGS[SETTING_VIEW].hint, DO_SWITCH_VIEW, 1);
    item->backward = (app_command){DO_SWITCH_VIEW, -1};
    setting_write(SETTING_VIEW, (int32_t)activities_view(context->activities), item->value);
}

bool is_action_available(const screen_context *context, action what) {
    return (context->host->abilities & ACTIONS[what].needs) == ACTIONS[what].needs;
}

const char *action_hint(const screen_context *context, action what) {
    const char *general = ACTIONS[what].hint;
    const char *at_desk = ACTIONS[what].desk_hint;
    return by_device(context, at_desk ? at_desk : general, general, general);
}

const char *by_device(const screen_context *context, const char *keys, const char *pad,
                      const char *touch) {
    device_kind device = wording_device(&context->words);
    if (device == DEVICE_TOUCH)
        return touch;
    return device == DEVICE_PAD ? pad : keys;
}

// How far a player has come, as the lists of challenges show it.

const challenge_record *builtin_record(const screen_context *context, int builtin) {
    const record_list *records = &context->store->records.list;
    uint32_t identity = context->activities->services.courses.builtins[builtin].identity;
    const challenge_record *fair = records_find(records, identity, false);
    return fair ? fair : records_find(records, identity, true);
}

medal builtin_medal(const screen_context *context, int builtin) {
    const challenge_record *record = builtin_record(context, builtin);
    return record ? record->prize : MEDAL_NONE;
}

bool is_lesson_passed(const screen_context *context, int builtin) {
    return (uint32_t)context->settings->value[SETTING_LESSONS_PASSED] &
           BUILTINS[builtin].lesson_bit;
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

void add_time(statistics *list, const play_session *session) {
    char length[VALUE_SIZE];
    write_duration((int32_t)session->timeline.tick / session->timeline.replay.terms.speed, length,
                   sizeof length);
    ADD_LINE(list, "Time", "%s", length);
}
