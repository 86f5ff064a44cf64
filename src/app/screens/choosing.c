// The screens from which a game is chosen: the title, and the lists of challenges and lessons.
#include "app/screens/items.h"
#include "modes/challenge/daily.h"

// The front door.

enum { GAMES_OF_A_NEWCOMER = 5 };

// Until the basics are passed, or the player has plainly done without them.
static void add_next_lesson(const screen_context *context, menu *list) {
    const course_summary *lessons = context->activities->services.courses.builtins;
    int next = next_lesson(context);
    if (next == BUILTIN_LESSONS || lessons[next].assist != LANDER_ASSIST_FULL ||
        catalogue_length(&context->store->games) >= GAMES_OF_A_NEWCOMER)
        return;
    menu_item *item = add_item(list, "Learn to fly", "New here? Five lessons of half a minute.",
                               DO_CHALLENGE, next);
    if (next > 0)
        SET_TEXT(item->hint, "Next is lesson %d: %s.", next + 1, lessons[next].name);
}

static void build_title(const screen_context *context, menu *list) {
    const catalogue *games = &context->store->games;
    bool has_games = games->entries.size > 0;
    bool is_new = !has_games && context->settings->value[SETTING_LESSONS_PASSED] == 0;
    if (is_shared(&context->activities->services)) {
        build_together(context, list);
        return;
    }
    begin_menu(list, MENU_TITLE, "Title");
    if (games->latest != NO_GAME)
        add_item(list, "Continue", "Go on from where you stopped.", DO_CONTINUE, 0);
    add_next_lesson(context, list);
    add_item(list, "Play", "Free flight: shoot the scenery, and land to refuel.", DO_PLAY,
             GAME_FREE_FLIGHT);
    add_item(list, "Invasion", "The campaign: defend four islands from the blight.", DO_OPEN,
             SCREEN_INVASION);
    add_item(list, "Challenges", "Races, landings and a daily course, with medals and ghosts.",
             DO_OPEN, SCREEN_CHALLENGES);
    if (context->input->controls.last_device != DEVICE_TOUCH)
        add_item(list, "Two players", "Race, haul or fight on a split screen.", DO_OPEN,
                 SCREEN_TOGETHER);
    add_item(list, "1987", "The original: mouse, no help, and hard.", DO_PLAY, GAME_1987);
    if (!is_new)
        add_item(list, "Flight school", "Short lessons, from easy to hard.", DO_OPEN,
                 SCREEN_SCHOOL);
    if (has_games)
        add_item(list, "Games", "Every game that you have played.", DO_OPEN, SCREEN_GAMES);
    add_item(list, "High scores", "Each one has its replay to watch.", DO_OPEN, SCREEN_SCORES);
    add_settings_and_help(list);
    add_request(context, list, "Open a file",
                "A replay, a challenge, a backup, or shapes to fly with.", APP_CAN_OPEN,
                APP_ASK_OPEN);
    if (context->host->abilities & APP_CAN_QUIT)
        add_item(list, "Quit", "", DO_QUIT, 0);
}

const screen_type TITLE_SCREEN = {.build = build_title, .content = SHOWS_LATEST_GAME};

// The built-in challenges, in their groups, after the daily course.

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
    const record_store *records = &context->store->records;
    menu_item *item =
        add_item(list, "Daily course", "A new one each day, and the same for everyone.", DO_OPEN,
                 SCREEN_DAILY);
    show_record(item, record_store_daily(records, record_store_today(records), false));
}

static void build_challenges(const screen_context *context, menu *list) {
    begin_menu(list, MENU_WITH_ASIDE, "Challenges");
    add_daily(context, list);
    if (context->host->abilities & APP_CAN_EDIT)
        add_item(list, "Your courses", "Make one by flying it, or race a friend's.", DO_OPEN,
                 SCREEN_COURSES);
    for (int i = BUILTIN_LESSONS; i < BUILTIN_COUNT; i++) {
        const course_summary *course = &context->activities->services.courses.builtins[i];
        if (starts_group(i))
            add_group_heading(context, list, BUILTINS[i].group);
        show_record(add_item(list, course->name, course->about, DO_CHALLENGE, i),
                    builtin_record(context, i));
    }
    add_back(list);
}

// It opens at the challenge in hand, or else at the first that has no medal.
static int32_t first_cursor_challenges(const screen_context *context) {
    int32_t in_hand = context->activities->current == ACTIVITY_PLAY
                          ? context->activities->play.origin.builtin
                          : NOT_BUILT_IN;
    int32_t row = context->host->abilities & APP_CAN_EDIT ? 1 : 0;
    for (int i = BUILTIN_LESSONS; i < BUILTIN_COUNT; i++) {
        row += 1 + starts_group(i);
        if (in_hand >= BUILTIN_LESSONS ? i == in_hand : builtin_medal(context, i) == MEDAL_NONE)
            return row;
    }
    return 0;
}

static void draw_course_at_cursor(const screen_context *context, const ui_canvas *ui, box area,
                                  const game_view *hud) {
    (void)hud;
    challenge course;
    app_command chosen = context->frame->anchor;
    if (chosen.kind == DO_CHALLENGE)
        builtin_load(&BUILTINS[chosen.argument], &course);
    else if (chosen.kind == DO_OPEN && chosen.argument == SCREEN_DAILY)
        challenge_daily(&course, record_store_today(&context->store->records));
    else
        return;
    float side = fminf(area.width, area.height);
    course_map_draw(
        ui, (box){area.x + (area.width - side) / 2, area.y + (area.height - side) / 2, side, side},
        &course);
}

const screen_type CHALLENGES_SCREEN = {.build = build_challenges,
                                       .draw_aside = draw_course_at_cursor,
                                       .first_cursor = first_cursor_challenges,
                                       .content = SHOWS_RECORDS};

// Today's course, and those of the past year.

enum { DAYS_LISTED = 366 };

static void add_day(const record_store *records, menu *list, int32_t day, int32_t ago) {
    static const char *const NEAR[] = {"Today, ", "Yesterday, "};
    char date[DATE_SIZE];
    date_write(date, day);
    const challenge_record *fair = record_store_daily(records, day, false);
    menu_item *item =
        add_item(list, "",
                 ago == 0 ? "Win it today to keep up your streak."
                          : "A past day earns its medals, but adds nothing to a streak.",
                 DO_DAILY, day);
    SET_TEXT(item->label, "%s%s", ago < 2 ? NEAR[ago] : "", date);
    show_record(item, fair ? fair : record_store_daily(records, day, true));
}

static void build_daily(const screen_context *context, menu *list) {
    const record_store *records = &context->store->records;
    int32_t today = record_store_today(records);
    int streak = record_store_streak(records);
    begin_menu(list, MENU_MEDIUM, "Daily course");
    SET_TEXT(list->body, "The same for everyone, and new at midnight UTC. Your streak is %d %s.",
             streak, streak == 1 ? "day" : "days");
    for (int32_t ago = 0; ago < DAYS_LISTED && ago <= today; ago++) {
        if (menu_wants_next(list))
            add_day(records, list, today - ago, ago);
        else
            list->count++;
    }
    add_back(list);
}

const screen_type DAILY_SCREEN = {.build = build_daily, .content = SHOWS_RECORDS};

// The list of lessons, which take the help away step by step.

static const char *const HEADINGS[] = {[LANDER_ASSIST_FULL] = "With the full assist",
                                       [LANDER_ASSIST_STEADY] = "With the steady assist",
                                       [LANDER_ASSIST_OFF] = "With no assist"};

static bool has_heading(const course_summary *lessons, int index) {
    return index == 0 || lessons[index].assist != lessons[index - 1].assist;
}

static void build_school(const screen_context *context, menu *list) {
    const course_summary *lessons = context->activities->services.courses.builtins;
    begin_menu(list, MENU_MEDIUM, "Flight school");
    for (int i = 0; i < BUILTIN_LESSONS; i++) {
        if (has_heading(lessons, i))
            add_heading(list, HEADINGS[lessons[i].assist], "");
        menu_item *item = add_item(list, "", lessons[i].about, DO_CHALLENGE, i);
        SET_TEXT(item->label, "%d.  %s", i + 1, lessons[i].name);
        if (is_lesson_passed(context, i))
            SET_TEXT(item->value, "passed");
    }
    add_back(list);
}

// The row of the first lesson that is not passed.
static int32_t first_cursor_school(const screen_context *context) {
    const course_summary *lessons = context->activities->services.courses.builtins;
    int next = next_lesson(context) % BUILTIN_LESSONS;
    int headings = 0;
    for (int i = 0; i <= next; i++)
        headings += has_heading(lessons, i);
    return next + headings;
}

const screen_type SCHOOL_SCREEN = {.build = build_school, .first_cursor = first_cursor_school};

// What the other screens tell of each mode.

static const mode_screens ORIGINAL_SCREENS = {
    .goal = "Shoot trees and buildings for points. Steer with {steer}. Land on the grey pad to "
            "refuel: all "
            "other ground is fatal. Above 800 points rocks fall, and later gravity grows.",
    .no_assist = "As in 1987",
};

static const mode_screens CHALLENGE_SCREENS = {
    .goal = "Follow the prompts and the arrow: fly through each bright ring, shoot what is marked "
            "in red, "
            "and land where it is green. Steer with {steer}. Only the pad is safe to touch.",
};

static const mode_screens MODERN_SCREENS = {
    .goal = "Turn and lean with {steer}. Climb with {thrust}, and sink with {hover}. Fly low and "
            "fast to earn boost, and spend it with {boost}. Pass slowly over a load to hook it.",
};

const mode_screens *const MODE_SCREENS[MODE_COUNT] = {
    [MODE_ORIGINAL] = &ORIGINAL_SCREENS,
    [MODE_CHALLENGE] = &CHALLENGE_SCREENS,
    [MODE_INVASION] = &INVASION_SCREENS,
    [MODE_MODERN] = &MODERN_SCREENS,
};
