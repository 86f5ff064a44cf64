// The screens, of which the top one has the player's attention. At the bottom is the activity's
// own.
#ifndef LANDER_APP_SCREENS_STACK_H
#define LANDER_APP_SCREENS_STACK_H

#include "app/screens/screen.h"

enum { MAX_SCREEN_DEPTH = 6, LONGEST_AGE = 600 * SECOND };

typedef struct {
    int32_t depth;
    screen_frame frames[MAX_SCREEN_DEPTH];
} screen_trail;

typedef struct {
    screen_trail trail;
    menu list; // the top screen's, as last built
} screen_stack;

const screen_type *screen_type_of(screen_id id);

// A name that snapshots can hold.
const char *screen_name(screen_id id);

// SCREEN_COUNT if there is none.
screen_id screen_named(const char *name);

screen_id screen_of_activity(activity_kind activity);

screen_frame *stack_top(screen_stack *stack);
const screen_type *stack_top_type(screen_stack *stack);

// Leaves only the activity's own screen.
void stack_reset(screen_stack *stack, activity_kind activity);

void stack_push(screen_stack *stack, const screen_context *context, screen_id id);
void stack_pop(screen_stack *stack);

// Builds the top screen's menu into `stack->list`, and brings its cursor and scrolling into range.
menu_layout stack_prepare(screen_stack *stack, const screen_context *context);

// Menus make their own small sounds.
app_command stack_answer(screen_stack *stack, const screen_context *context, input_gesture gesture,
                         mixer *sound);
app_command stack_advance(screen_stack *stack, const screen_context *context, int32_t microseconds);

// Returns the part of the canvas at whose foot a notice would hide nothing that can be chosen.
box stack_draw(screen_stack *stack, const screen_context *context, const ui_canvas *ui,
               const game_view *hud);

// As app_status does.
void stack_describe(screen_stack *stack, const screen_context *context, char *out, size_t capacity);

// For when a screen comes to the top, since other copies of the game may have added to the store.
void refresh_store(player_store *store, screen_content content);

// For each frame: learns a little more of the games that the top screen shows.
void refresh_games_on_show(player_store *store, screen_stack *stack, uint32_t microseconds);

#endif
