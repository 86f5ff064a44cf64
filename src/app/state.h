// The inside of the app, shared by the files that make it up.
#ifndef LANDER_APP_STATE_H
#define LANDER_APP_STATE_H

#include "app/controls/touch.h"
#include "app/pilot/autopilot.h"
#include "app/play/lessons.h"
#include "app/play/pace.h"
#include "app/play/session.h"
#include "app/play/viewer.h"
#include "app/sound/mixer.h"
#include "app/ui/chart.h"
#include "app/ui/deck.h"

// Which game is on show.
typedef enum { STAGE_DEMO, STAGE_PLAY, STAGE_WATCH, STAGE_COUNT } stage_kind;

// What lies over it. All but the first two are menus.
typedef enum {
    SCREEN_FLYING,
    SCREEN_WATCHING,
    SCREEN_TITLE,
    SCREEN_PAUSE,
    SCREEN_OVER,
    SCREEN_PASSED,
    SCREEN_REPLAY,
    SCREEN_SCHOOL,
    SCREEN_SCORES,
    SCREEN_SETTINGS,
    SCREEN_CONTROLS,
    SCREEN_HELP,
    SCREEN_COUNT
} screen_kind;

enum { NOT_REBINDING = -1, LONGEST_AGE = 60 * SECOND, LONGEST_RUMBLE = SECOND / 2 };

// All that changes from frame to frame, apart from the games. Snapshots store it member by member.
typedef struct {
    int32_t stage, screen;
    int32_t age; // microseconds on this screen, up to LONGEST_AGE
    int32_t cursors[SCREEN_COUNT], scroll;
    int32_t table;     // which high scores are shown, as the index of one of them
    int32_t rebinding; // an action, or NOT_REBINDING
    int32_t repeating,
        repeat_wait;        // a control held in a menu, and the microseconds until it repeats
    int32_t starts_classic; // the view is classic whatever the setting, until it is switched
    int32_t has_flown;      // the opening advice has done its job
    int32_t is_rewinding;
    int32_t rumble; // microseconds left
    int32_t guessed_x, guessed_y,
        guessed_buttons; // the intent that the last picture looked ahead with
    lander_random seeds;
    lesson_progress lesson;
    pace time;
    controls hands;
    mixer sound;
} live_state;

typedef struct {
    world now;
    autopilot pilot;
    assist_memory assist;
} demonstration;

struct app {
    app_host host;
    live_state live;
    settings chosen;
    notices notices;
    archive archive;
    unsigned asks;
    uint32_t part_second;
    bool can_continue, is_newcomer;
    char status[128];

    demonstration demo;
    session game;
    viewer watch;
    buffer watched_text; // as it was opened, so that sharing it vouches for nothing new
    world scratch;

    picture *painter;
    const lander_shapes *shapes;
    struct glyph_cache *glyphs;
    chart map;
    int width, height; // of the last canvas

    touch_controls touch;
    uint64_t fingers_down;
    place pointer; // in pixels
    int finger;    // the one that works the menus, while `is_pressing`
    bool has_pointer, is_pressing, is_dragging;
    float drag_from;        // the y at which the list last scrolled, in units
    uint64_t stale_fingers; // a bit for each finger that came down on another screen
};

// flow.c: moving between stages and screens.
typedef enum { GAME_ORDINARY, GAME_1987 } game_kind;
void go_to_screen(app *self, screen_kind screen);
void go_back(app *self);
void go_to_title(app *self);
void start_game(app *self, game_kind kind);
void start_lesson(app *self, int number);
void continue_game(app *self);

void watch_stored(app *self, const char *name);
void watch_own_game(app *self);
void take_over(app *self);
void pause_game(app *self);
void change_setting(app *self, setting which, int direction);
void switch_view(app *self);
bool plays_as_in_1987(const app *self);
view_kind current_view(const app *self);
lander_assist current_assist(const app *self);

// advance.c: time.
void start_demo(app *self);
const world *world_on_show(const app *self);
intent current_intent(const app *self);
lander_moment current_moment(app *self);

// events.c
void repeat_held_control(app *self, uint32_t microseconds);

// draw.c: the layouts' view of the last canvas. It has no pixels.
sheet current_sheet(const app *self);

#endif
