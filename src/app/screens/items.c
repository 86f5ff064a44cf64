#include "app/screens/items.h"

#include <string.h>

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

menu_item *add_heading(menu *list, const char *label) {
    menu_item *item = add_item(list, label, "", DO_NOTHING, 0);
    item->is_heading = true;
    return item;
}

void add_setting(const screen_context *context, menu *list, setting which) {
    const setting_traits *traits = &SETTINGS[which];
    bool waits = traits->is_for_next_game && context->activities->current == ACTIVITY_PLAY;
    const char *hint =
        waits ? "A game keeps what it began with. This is for the next one." : traits->hint;
    menu_item *item = add_item(list, traits->label, hint, DO_STEP_UP, (int)which);
    item->backward = (app_command){DO_STEP_DOWN, (int32_t)which};
    int32_t value = context->settings->value[which];
    if (which == SETTING_SPEED)
        SET_TEXT(item->value, "%d%%", (int)value * 100 / LANDER_TICKS_PER_SECOND);
    else if (which == SETTING_DISTANCE)
        SET_TEXT(item->value, "%d tiles", (int)value);
    else
        setting_write(which, value, item->value);
}

menu_item *add_retry(const screen_context *context, menu *list) {
    menu_item *item = add_item(list, "Try again", "", DO_RETRY, 0);
    if (play_seats(&context->activities->play) == 1)
        wording_fill(&context->words, "{retry} does this at any time.", item->hint,
                     sizeof item->hint);
    return item;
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
    const challenge *course = play_course(play);
    bool is_1987s = course && course->ship == SHIP_1987 && play->origin.builtin != NOT_BUILT_IN;
    if (play_seats(play) > 1)
        add_item(list, "Two players", "", DO_OPEN, SCREEN_TOGETHER);
    else
        add_item(list, "Challenges", "", DO_OPEN,
                 is_1987s ? SCREEN_COURSES_1987 : SCREEN_CHALLENGES);
}

bool can_two_play(const screen_context *context) {
    return context->input->controls.last_device != DEVICE_TOUCH;
}

void add_two_players(const screen_context *context, menu *list) {
    if (can_two_play(context))
        add_item(list, "Two players", "Race, haul or fight on a split screen.", DO_OPEN,
                 SCREEN_TOGETHER);
}

void add_free_flight(menu *list) {
    add_item(list, "Free flight", "Shoot the scenery, and land to refuel, with the assist's help.",
             DO_PLAY, GAME_FREE_FLIGHT);
}

// A copy has the identity of its original, so a name that some such course still has is kept.
const char *game_title(const screen_context *context, const game_entry *entry) {
    const course_summary *builtins = context->activities->services.courses.builtins;
    const course_store *courses = &context->store->courses;
    const char *title = entry->title;
    for (int i = 0; i < BUILTIN_COUNT; i++)
        if (builtins[i].identity == entry->course && strcmp(builtins[i].name, entry->title) == 0)
            return entry->title;
    for (int i = 0; i < course_store_count(courses) && entry->course != 0; i++) {
        const stored_course *course = course_store_nth(courses, i);
        const char *name = course->name[0] ? course->name : UNNAMED_COURSE;
        if (course->identity == entry->course && strcmp(name, entry->title) == 0)
            return entry->title;
        if (course->identity == entry->course && course->is_own)
            title = name;
    }
    return title;
}

void add_continue(const screen_context *context, menu *list, app_command_kind kind, int index) {
    const game_entry *entry = catalogue_entry(&context->store->games, index);
    char when[GAME_TIME_SIZE];
    if (!entry)
        return;
    catalogue_time(&context->store->games, entry, when);
    bool is_pair = kind == DO_CONTINUE_INVASION && entry->seats > 1;
    menu_item *item = add_item(list, is_pair ? "Continue for two" : "Continue", "", kind, is_pair);
    const char *title = game_title(context, entry);
    SET_TEXT(item->value, "%s", kind == DO_CONTINUE ? title : entry->result);
    SET_TEXT(item->hint, "%s, as you left it: %s.", title, when);
}

static void draw_blank_map(const ui_canvas *ui, box map) {
    static const vec2 GATES[] = {{0.3F, 0.78F}, {0.62F, 0.6F}, {0.4F, 0.4F}, {0.68F, 0.22F}};
    vec2 before = {0};
    paint_box(ui, map, 0, ink_faded(INK_TRACK, 0.4F));
    for (size_t i = 0; i < sizeof GATES / sizeof *GATES; i++) {
        vec2 gate = {map.x + map.width * GATES[i].x, map.y + map.height * GATES[i].y};
        if (i > 0)
            paint_line(ui, before, gate, 1, INK_TRACK);
        paint_ring(ui, gate, map.width / 24, 1.5F, INK_QUIET);
        before = gate;
    }
}

void draw_course_aside(const ui_canvas *ui, box area, const challenge *course,
                       const game_view *hud) {
    if (course)
        course_map_draw(ui, area, course, hud->map);
    else
        draw_blank_map(ui, area);
}

void add_back(menu *list) {
    list->has_close_button = true;
    add_item(list, "Back", "", DO_BACK, 0);
}

void add_settings(menu *list) {
    add_item(list, "Settings", "Sound, picture and controls, and help with them.", DO_OPEN,
             SCREEN_SETTINGS);
}

void add_help(menu *list) {
    add_item(list, "Help", "The goal, and the controls.", DO_OPEN, SCREEN_HELP);
}

// The modern ship has only one.
void add_view(const screen_context *context, menu *list) {
    if (simulation_status_of(activities_simulation(context->activities)).craft)
        return;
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

void write_medal_tally(const screen_context *context, int first, int end, menu_item *item) {
    int medals = 0;
    for (int i = first; i < end; i++)
        medals += (int)builtin_medal(context, i);
    SET_TEXT(item->value, "%d of %d medals", medals, (end - first) * MEDALS);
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
    challenge_write_value(value, record->measure, record->value);
    SET_TEXT(item->value, "%s%s", value, record->is_apart ? ", no medal" : "");
    if (record->prize == MEDAL_NONE)
        return;
    item->pips = (int)record->prize;
    item->rating = medal_name(record->prize);
    item->colour = medal_ink(record->prize);
}

void add_time(statistics *list, const play_session *session) {
    char length[VALUE_SIZE];
    write_duration((int32_t)session->timeline.tick / session->timeline.replay.terms.speed, length,
                   sizeof length);
    ADD_LINE(list, "Time", "%s", length);
}
