// The title, and its two rows that gather others: the ship of 1987, and what is stored.
#include "app/screens/cups.h"
#include "app/screens/items.h"

enum { MOST_TITLE_ROWS = 8 };

static void add_course(const screen_context *context, menu *list, const char *lead, int builtin,
                       const char *hint) {
    const course_summary *course = &context->activities->services.courses.builtins[builtin];
    menu_item *item = add_item(list, "", hint, DO_CHALLENGE, builtin);
    SET_TEXT(item->label, "%s%s", lead, course->name);
}

// The first course that has no medal, and after them all the day's own.
static void add_next_course(const screen_context *context, menu *list) {
    const record_store *records = &context->store->records;
    int32_t today = record_store_today(records);
    int next = FIRST_FLIGHT + 1;
    while (next < BUILTIN_1987 && builtin_medal(context, next) != MEDAL_NONE)
        next++;
    if (next < BUILTIN_1987)
        add_course(context, list, "Next: ", next, "The first course in which you have no medal.");
    else if (!record_store_daily(records, today, false))
        add_item(list, "Today's course", "A new one each day, and the same for everyone.", DO_DAILY,
                 today);
}

static void add_next_steps(const screen_context *context, menu *list) {
    add_continue(context, list, DO_CONTINUE, context->store->games.latest);
    if (!builtin_record(context, FIRST_FLIGHT))
        add_course(context, list, "", FIRST_FLIGHT, "Learn the modern ship in a minute.");
    if (list->count == 0)
        add_next_course(context, list);
}

// Two players and the editor are at the head of Challenges too, so they can give way here.
static void build_title(const screen_context *context, menu *list) {
    unsigned abilities = context->host->abilities;
    if (is_shared(&context->activities->services)) {
        build_together(context, list);
        return;
    }
    begin_menu(list, MENU_TITLE, "Title");
    add_next_steps(context, list);
    menu_item *challenges =
        add_item(list, "Challenges",
                 abilities & APP_CAN_EDIT ? "Race, haul, fly the daily course, or make your own."
                                          : "Race, haul, or fly the daily course.",
                 DO_OPEN, SCREEN_CHALLENGES);
    if (cups_won(context) > 0)
        SET_TEXT(challenges->value, "%d of %d cups", cups_won(context),
                 GROUP_PASS - GROUP_FIRST_FLIGHT);
    add_item(list, "Invasion", "The campaign: defend four islands from the blight.", DO_OPEN,
             SCREEN_INVASION);
    int rows_below = abilities & APP_CAN_QUIT ? 4 : 3;
    if (list->count + rows_below < MOST_TITLE_ROWS)
        add_two_players(context, list);
    if (list->count + rows_below < MOST_TITLE_ROWS && abilities & APP_CAN_EDIT)
        add_item(list, "Make a course", "Lay one out by flying it, and send it to a friend.",
                 DO_OPEN, SCREEN_COURSES);
    add_item(list, "The 1987 ship", "The original game, free flight, challenges and lessons.",
             DO_OPEN, SCREEN_SHIP_1987);
    add_item(list, "Games and scores",
             abilities & APP_CAN_BACK_UP ? "Your replays and high scores, and a backup of them."
                                         : "Your replays and high scores.",
             DO_OPEN, SCREEN_STORED);
    add_settings(list);
    if (abilities & APP_CAN_QUIT)
        add_item(list, "Quit", "", DO_QUIT, 0);
}

const screen_type TITLE_SCREEN = {.build = build_title, .content = SHOWS_LATEST_GAME};

// All that the ship of 1987 flies.

static void add_original(menu *list) {
    add_item(list, "The original", "The game as it was: a mouse, no help, and hard.", DO_PLAY,
             GAME_1987);
}

static void add_school(const screen_context *context, menu *list) {
    int passed = 0;
    for (int i = 0; i < BUILTIN_LESSONS; i++)
        passed += is_lesson_passed(context, i);
    menu_item *school =
        add_item(list, "Flight school", "Start here: short lessons, from easy to hard.", DO_OPEN,
                 SCREEN_SCHOOL);
    SET_TEXT(school->value, "%d of %d passed", passed, BUILTIN_LESSONS);
}

// A thumb can hardly fly the original, so for one it changes places with the school.
static void build_ship_1987(const screen_context *context, menu *list) {
    bool is_by_touch = context->input->controls.last_device == DEVICE_TOUCH;
    begin_menu(list, MENU_MEDIUM, "The 1987 ship");
    list->may_be_paired = true;
    SET_TEXT(list->body, "It has one engine, and tilts to steer. Only the pad is safe to touch.");
    if (is_by_touch)
        add_school(context, list);
    else
        add_original(list);
    add_free_flight(list);
    write_medal_tally(context, BUILTIN_1987, BUILTIN_COUNT,
                      add_item(list, "Challenges", "Races and landings, with medals and ghosts.",
                               DO_OPEN, SCREEN_COURSES_1987));
    if (is_by_touch)
        add_original(list);
    else
        add_school(context, list);
    bool can_inspect = context->host->abilities & APP_CAN_INSPECT;
    add_item(list, "Look inside", "See how each pixel of the 1987 picture is painted.",
             can_inspect ? DO_ASK : DO_OPEN, can_inspect ? APP_ASK_INSPECT_EXAMPLE : SCREEN_INSIDE);
    add_back(list);
}

const screen_type SHIP_1987_SCREEN = {.build = build_ship_1987, .content = SHOWS_RECORDS};

// For a platform that has no inspector of its own.
static void build_inside(const screen_context *context, menu *list) {
    (void)context;
    begin_menu(list, MENU_MEDIUM, "Look inside");
    SET_TEXT(
        list->body,
        "The inspector takes a frame of 1987 apart, pixel by pixel. It runs in a browser: start "
        "the game with \"scripts/play --web\", and choose this row there.\nIn a terminal, "
        "\"lander explain FILE --tick N\" does the same for any replay of this ship.");
    add_back(list);
}

const screen_type INSIDE_SCREEN = {.build = build_inside};

// All that is stored, and the ways in and out.

static void build_stored(const screen_context *context, menu *list) {
    begin_menu(list, MENU_MEDIUM, "Games and scores");
    list->may_be_paired = true;
    add_item(list, "Games", "Every game that you have played, to continue, watch or share.",
             DO_OPEN, SCREEN_GAMES);
    add_item(list, "High scores", "Your best games, and your best run of each course.", DO_OPEN,
             SCREEN_SCORES);
    add_backup(context, list);
    add_request(context, list, "Open a file",
                "A replay, a challenge, a backup, or shapes to fly with.", APP_CAN_OPEN,
                APP_ASK_OPEN);
    add_back(list);
}

// The games are run while it is on show, so that their list opens with its results in it.
const screen_type STORED_SCREEN = {.build = build_stored, .content = SHOWS_GAMES};
