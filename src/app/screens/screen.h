// What a screen is. It looks at the app, changes nothing, and answers the player with a command.
#ifndef LANDER_APP_SCREENS_SCREEN_H
#define LANDER_APP_SCREENS_SCREEN_H

#include "app/activities/activities.h"
#include "app/editor/editor.h"
#include "app/hud/chart.h"
#include "app/input/input.h"
#include "app/input/wording.h"
#include "store/backup.h"
#include "ui/menu.h"

// Every screen. A new one is a row here, and a file that defines its screen_type.

#define SCREEN_LIST(ROW)                                                                           \
    ROW(TITLE)                                                                                     \
    ROW(FLYING)                                                                                    \
    ROW(WATCHING)                                                                                  \
    ROW(PAUSE)                                                                                     \
    ROW(LOOKING)                                                                                   \
    ROW(OVER)                                                                                      \
    ROW(RESULT)                                                                                    \
    ROW(CHALLENGES)                                                                                \
    ROW(SHIP_1987)                                                                                 \
    ROW(COURSES_1987)                                                                              \
    ROW(INSIDE)                                                                                    \
    ROW(INVASION)                                                                                  \
    ROW(ENEMIES)                                                                                   \
    ROW(TOGETHER)                                                                                  \
    ROW(JOINING)                                                                                   \
    ROW(DAILY)                                                                                     \
    ROW(EARLIER_DAYS)                                                                              \
    ROW(PASSED)                                                                                    \
    ROW(INVITATION)                                                                                \
    ROW(REPLAY)                                                                                    \
    ROW(SCHOOL)                                                                                    \
    ROW(STORED)                                                                                    \
    ROW(SCORES)                                                                                    \
    ROW(GAMES)                                                                                     \
    ROW(TRIES)                                                                                     \
    ROW(GAME)                                                                                      \
    ROW(DELETION)                                                                                  \
    ROW(DAMAGE)                                                                                    \
    ROW(LOADING)                                                                                   \
    ROW(BACKUP)                                                                                    \
    ROW(QUITTING)                                                                                  \
    ROW(SETTINGS)                                                                                  \
    ROW(MODEL)                                                                                     \
    ROW(CONTROLS)                                                                                  \
    ROW(BINDING)                                                                                   \
    ROW(HELP)                                                                                      \
    ROW(COURSES)                                                                                   \
    ROW(WORLDS)                                                                                    \
    ROW(ORIGINALS)                                                                                 \
    ROW(COURSE)                                                                                    \
    ROW(DISCARDING)                                                                                \
    ROW(EDITING)                                                                                   \
    ROW(EDITOR_MENU)                                                                               \
    ROW(ADDING)                                                                                    \
    ROW(THING)                                                                                     \
    ROW(NAMING)                                                                                    \
    ROW(TRIAL)                                                                                     \
    ROW(TRIAL_END)

#define SCREEN_ID(name) SCREEN_##name,
typedef enum { SCREEN_LIST(SCREEN_ID) SCREEN_COUNT } screen_id;

// No snapshot holds the editor, whose screens stand together.
static inline bool screen_is_editors(screen_id id) {
    return id >= SCREEN_COURSES && id <= SCREEN_TRIAL_END;
}

static const app_command NOTHING = {DO_NOTHING, 0};

// A finger's drag of a list, which glides on once the finger is lifted.
typedef struct {
    int32_t scroll;     // when the finger came down
    float rows, before; // by which the list has moved since, now and a frame ago
    float speed;        // in rows a second
} menu_swipe;

// One screen on the stack.
typedef struct {
    screen_id id;
    int32_t argument; // its own to use
    int32_t cursor, scroll;
    menu_swipe swipe;
    int32_t age, quiet; // microseconds since it came to the top, and since a stray press
    app_command anchor; // of the item at the cursor, which follows it if the menu changes
} screen_frame;

// What screens may look at.
typedef struct {
    const screen_frame *frame; // the top one
    const app_host *host;
    const player_settings *settings;
    const player_store *store;
    const backup_job *backup;
    const activity_set *activities;
    const course_editor *editor;
    const input_devices *input;
    wording words;
    ui_canvas layout; // it has no pixels
} screen_context;

// ACTION_NONE unless the gesture is a press of a control that is bound.
static inline action action_pressed(const screen_context *context, input_gesture gesture) {
    return gesture.kind == GESTURE_PRESS
               ? bindings_action(context->settings->bound, gesture.pressed)
               : ACTION_NONE;
}

// What must be brought up to date for a screen.
typedef enum {
    SHOWS_NOTHING_STORED,
    SHOWS_SCORES,
    SHOWS_RECORDS,
    SHOWS_COURSES,
    SHOWS_LATEST_GAME,
    SHOWS_LATEST_INVASION,
    SHOWS_GAMES,
    SHOWS_SELECTED_GAME
} screen_content;

typedef struct {
    // A menu is built afresh whenever it is needed, so it cannot fall out of date.
    void (*build)(const screen_context *context, menu *list);

    // Any other screen has these two. `draw` returns the part of the canvas at whose foot a notice
    // would hide nothing.
    box (*draw)(const screen_context *context, const ui_canvas *ui, const game_view *hud);
    void (*describe)(const screen_context *context, char *out, size_t capacity);

    // The rest are optional. `answer` is asked before the menu, and gives DO_NOTHING to pass.
    app_command (*answer)(const screen_context *context, input_gesture gesture);
    void (*draw_aside)(const screen_context *context, const ui_canvas *ui, box area,
                       const game_view *hud);
    // The row to which a click at a place in the aside leads, or 0.
    int32_t (*row_in_aside)(const screen_context *context, box area, vec2 position);
    void (*draw_behind)(const screen_context *context, const ui_canvas *ui, box panel);
    // Beside a menu, in the room that its panel leaves.
    void (*draw_page)(const screen_context *context, const ui_canvas *ui);
    int (*portrait)(const screen_context *context); // a kind of enemy, or 0
    int32_t (*first_cursor)(const screen_context *context);
    int32_t (*first_argument)(const screen_context *context);
    int32_t (*chime_time)(const screen_context *context); // the age at which it chimes, or 0
    // How a gesture moves the camera or, for GESTURE_NONE, how what is held moves it in a second.
    camera_orbit (*orbit)(const screen_context *context, input_gesture gesture);
    app_command back; // in place of DO_BACK
    bool shows_model; // the player's, in place of the world
    bool takes_pinch, takes_text;
    bool previews_rows; // so a finger's first tap on one only selects it
    bool comes_unasked; // while the player may still be pressing things
    bool ends_by_pause; // the control that pauses also goes back
    int32_t patience;   // microseconds until it goes back by itself
    screen_content content;
} screen_type;

#define SCREEN_DECLARATION(name) extern const screen_type name##_SCREEN;
SCREEN_LIST(SCREEN_DECLARATION)

#endif
