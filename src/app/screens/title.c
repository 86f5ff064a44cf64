// The front door.
#include "app/screens/items.h"
#include "app/screens/progress.h"

enum { GAMES_OF_A_NEWCOMER = 5 };

// Until the basics are passed, or the player has plainly done without them.
static void add_next_lesson(const screen_context *context, menu *list) {
    const course_summary *lessons = context->doing->services.courses.builtins;
    int next = next_lesson(context);
    if (next == BUILTIN_LESSONS || lessons[next].assist != LANDER_ASSIST_FULL ||
        catalogue_length(&context->kept->games) >= GAMES_OF_A_NEWCOMER)
        return;
    menu_item *item = add_item(list, "Learn to fly", "New here? Five lessons of half a minute.",
                               DO_CHALLENGE, next);
    if (next > 0)
        SET_TEXT(item->hint, "Next is lesson %d: %s.", next + 1, lessons[next].name);
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    const catalogue *games = &context->kept->games;
    bool has_games = games->entries.size > 0;
    bool is_new = !has_games && context->chosen->value[SETTING_LESSONS_PASSED] == 0;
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

const screen_type TITLE_SCREEN = {.build = build, .subject = SHOWS_LATEST_GAME};
