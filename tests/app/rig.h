// An app on a disk in memory, and the means to play it as a person would.
#ifndef LANDER_TESTS_APP_RIG_H
#define LANDER_TESTS_APP_RIG_H

#include "disk.h"
#include "testing.h"

enum { FRAME = SECOND / 60, PAD = 7 };

app *rig_open(disk *on, uint64_t entropy);

// `host` may be changed before the app is made from it.
app_host rig_host(disk *on, uint64_t entropy);

void rig_close(app *game);

// Ends it with no chance to store anything more.
void rig_kill(app *game);

// Looking.
const play_session *session_of(app *game);
const player_settings *settings_of(app *game);
const player_store *store_of(app *game);
const simulation *simulation_of(app *game);
simulation_status status_of(app *game);
uint32_t checksum_of(app *game);
intent intent_of(app *game);
screen_frame *screen_of(app *game);
const menu *menu_of(app *game);
view_kind view_of(app *game);
const char *notice_of(app *game); // "" for none

// The item whose label starts with this, or NULL.
const menu_item *item_of(app *game, const char *label);

// The middle of the touch button for an action.
vec2 button_of(app *game, action what);

// Doing.
void key(app *game, control which, bool down);
void tap(app *game, control which);
void click(app *game, vec2 position);
void touch(app *game, int finger, bool down, vec2 position);
void pad_axis_to(app *game, pad_axis axis, float value);

// Moves the mouse and presses its buttons so that a ship with no assist gets this input.
void work_mouse(app *game, lander_input input);

void run_seconds(app *game, float seconds);
void run_ticks(app *game, uint32_t ticks);
void fly_for(app *game, float seconds);

// Holds Rewind until the game goes back, and then for so long. It asserts that the game does.
void hold_rewind(app *game, float seconds);

void draw_at(app *game, int width, int height);

// These work the menu by keyboard, and fail if no item's label starts with this.
void move_to(app *game, const char *label);
void choose(app *game, const char *label);
box row_of(app *game, const char *label);

// As `choose`, but from the title it first opens the row that holds the item.
void go_to(app *game, const char *label);

void play_builtin(app *game, int index);
void leave_for_title(app *game);

// Rolls the ship over on the pad until no life is left. Needs a game without an assist.
void lose_all_lives(app *game);

// A pilot flies the challenge in hand, which must have no assist. `effort` is as for raw_pace.
void race_to_the_end(app *game, float effort);

// A pilot meets the first step of the modern ship's course, unseen by the app.
void meet_first_step(app *game);

// A pilot wins the modern ship's course in hand.
void fly_course_by_keys(app *game);

// An expert plays Invasion by the keys.
void defend_for(app *game, int seconds);

// Plays a game without an assist to its end. Each shot costs a point, so that scores differ.
void finish_a_game(app *game, int shots);

// What a replay's text comes to. It asserts that every check holds, through the last tick.
typedef struct {
    play_terms terms;
    uint32_t ticks, checksum;
    int32_t score;
    bool is_finished;
} played_replay;

played_replay replay_run(const buffer *text);

// The replay of the game in hand, as stored.
buffer *stored_replay(app *game, disk *on);

int count_scores(disk *on);

#endif
