// The pieces that menus are built of.
#ifndef LANDER_APP_SCREENS_ITEMS_H
#define LANDER_APP_SCREENS_ITEMS_H

#include <stdio.h>

#include "app/screens/screen.h"
#include "base/utf8.h"
#include "formats/challenge_text.h"

// Prints into an array.
#define SET_TEXT(array, ...) utf8_print(array, sizeof(array), __VA_ARGS__)

void begin_menu(menu *list, menu_style style, const char *heading);
menu_item *add_item(menu *list, const char *label, const char *hint, app_command_kind kind,
                    int argument);

// Each of these adds nothing if the platform lacks the ability.
void add_request(const screen_context *context, menu *list, const char *label, const char *hint,
                 unsigned ability, unsigned ask);
void add_sharing(const screen_context *context, menu *list);

menu_item *add_heading(menu *list, const char *label);
void add_setting(const screen_context *context, menu *list, setting which);
menu_item *add_retry(const screen_context *context, menu *list);
void add_race(menu *list, app_command_kind kind, int argument);
void add_backup(const screen_context *context, menu *list);
void add_other_courses(const play_activity *play, menu *list);
void add_back(menu *list);
void add_settings(menu *list);
void add_help(menu *list);
void add_free_flight(menu *list);
void add_view(const screen_context *context, menu *list);

// Fingers cannot share a screen.
bool can_two_play(const screen_context *context);
void add_two_players(const screen_context *context, menu *list);

// What was played. A course of the player's own goes by its present name, once the game is run.
const char *game_title(const screen_context *context, const game_entry *entry);

// `index` is the game's in the catalogue. For NO_GAME it adds nothing.
void add_continue(const screen_context *context, menu *list, app_command_kind kind, int index);

// Its map, as large as fits. For NULL, a sketch holds the map's place.
void draw_course_aside(const ui_canvas *ui, box area, const challenge *course,
                       const game_view *hud);

// As "12:34", or "1:02:34".
void write_duration(int32_t seconds, char *out, size_t capacity);

bool is_action_available(const screen_context *context, action what);
const char *action_hint(const screen_context *context, action what);

// The one of three that suits the device in use.
const char *by_device(const screen_context *context, const char *keys, const char *pad,
                      const char *touch);

// The list of games for two, which is all the title that a shared app has.
void build_together(const screen_context *context, menu *list);

// How far a player has come, as the lists of challenges show it.

enum { FIRST_FLIGHT = BUILTIN_LESSONS };

// The best fair run, or else the best of the rest, or NULL.
const challenge_record *builtin_record(const screen_context *context, int builtin);

medal builtin_medal(const screen_context *context, int builtin);

// Gives an item the medals that are held among the built-in challenges from `first` up to `end`.
void write_medal_tally(const screen_context *context, int first, int end, menu_item *item);

bool is_lesson_passed(const screen_context *context, int builtin);

// The first lesson not passed, or BUILTIN_LESSONS.
int next_lesson(const screen_context *context);

// Gives an item a record's result and medal. `record` may be NULL.
void show_record(menu_item *item, const challenge_record *record);

// The figures beside a result.
enum { MOST_LINES = 7 };

typedef struct {
    int count;
    struct statistic {
        const char *label;
        char value[2 * VALUE_SIZE];
        bool is_bad;
    } lines[MOST_LINES];
} statistics;

#define ADD_LINE(list, name, ...)                                                                  \
    ((list)->lines[(list)->count].label = (name),                                                  \
     SET_TEXT((list)->lines[(list)->count].value, __VA_ARGS__), (list)->count++)

// What the screens tell of a mode. All but `goal` may be zero.
typedef struct {
    const char *goal; // for Help, as a pattern for wording_fill
    void (*add_pause_items)(menu *list);
    // At the end of a game, in place of "Play again", unless it returns false.
    bool (*add_restarts)(const screen_context *context, menu *list);
    menu_strip *draw_build; // what the ship has gained; its subject is the simulation
    void (*add_statistics)(statistics *list,
                           const play_session *session); // in place of the flight's
    const char *(*name_ending)(const simulation_status *end);
    void (*name_table)(game_setup setup, char *out, size_t capacity); // of high scores
    const char *no_assist;                                            // what such a table calls it
} mode_screens;

extern const mode_screens INVASION_SCREENS;
extern const mode_screens *const MODE_SCREENS[MODE_COUNT];

// How long a game has lasted.
void add_time(statistics *list, const play_session *session);

#endif
