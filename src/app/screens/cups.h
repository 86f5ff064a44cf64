// Each group of courses has a cup: the least medal that is held in any of them, up to gold. It
// follows from the records, so nothing is stored for it.
#ifndef LANDER_APP_SCREENS_CUPS_H
#define LANDER_APP_SCREENS_CUPS_H

#include "app/screens/screen.h"

typedef struct {
    builtin_group group;
    int first, count; // of its built-in challenges
    medal held;
    int towards_next; // how many of them have a higher medal than that
} cup;

// That of the group which holds a built-in challenge.
cup cup_of(const screen_context *context, int builtin);

// The same, if the player had `prize` in that challenge.
cup cup_with(const screen_context *context, int builtin, medal prize);

// The lessons and the first flight have none.
static inline bool has_cup(int builtin) {
    return builtin > BUILTIN_LESSONS;
}

const char *cup_name(builtin_group group);
ink cup_group_ink(builtin_group group);

// How many the modern ship's courses have brought.
int cups_won(const screen_context *context);

// The cups of the challenges from `first` up to `end` take a row or a column of an area.
typedef struct {
    int first, end;
    bool is_row;
    box first_place, rest; // of the area
} cup_shelf;

cup_shelf cups_lay_out(box area, int first, int end);

// The first challenge of the cup at a place, or NOT_BUILT_IN.
int cups_builtin_at(const cup_shelf *shelf, vec2 position);

// That of the challenge `chosen`, if any, is lit.
void cups_draw_shelf(const screen_context *context, const ui_canvas *ui, const cup_shelf *shelf,
                     int chosen);

#endif
