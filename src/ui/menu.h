// How a menu is laid out and drawn. What is in each one is up to its screen.
#ifndef LANDER_UI_MENU_H
#define LANDER_UI_MENU_H

#include "ui/command.h"
#include "ui/paint.h"

enum {
    MAX_MENU_ROWS = 20,
    MENU_WINDOW = 2 * MAX_MENU_ROWS,
    MENU_NOTE_SIZE = 32,
    MENU_LABEL_SIZE = 128,
    MENU_TEXT_SIZE = 224,
    MENU_BODY_SIZE = 512
};

typedef struct {
    char label[MENU_LABEL_SIZE], value[MENU_TEXT_SIZE], hint[MENU_TEXT_SIZE];
    char note[MENU_NOTE_SIZE]; // a small second line under the label
    app_command forward;
    app_command backward;   // if it has one, its value has an arrow on each side
    bool is_heading;        // of those below it; the cursor passes over it
    int pips, most_pips;    // a rating, drawn after its value; a heading's fills the rule under it
    const char *rating;     // what is spoken for that, or NULL
    ink colour;             // of a heading or a rating; 0 for the usual
    ink cup;                // after a heading's value, or 0 for none
    bool keeps_value_whole; // where room is short, the label is cut instead
} menu_item;

typedef enum {
    MENU_TITLE,
    MENU_AT_SIDE,
    MENU_NARROW,
    MENU_MEDIUM,
    MENU_WIDE,
    MENU_WITH_ASIDE
} menu_style;

// Something drawn across `area` from its top. It returns its height, and unless `is_inked` only
// measures.
typedef float menu_strip(const ui_canvas *ui, box area, const void *subject, bool is_inked);

// A menu may have any number of items, but holds only a window of them, round its cursor.
typedef struct {
    menu_style style;
    char heading[MENU_LABEL_SIZE], body[MENU_BODY_SIZE];
    menu_strip *strip; // under the body, or NULL; a menu with an aside has none
    const void *strip_subject;
    bool has_close_button;
    bool has_notes;     // so its rows are taller
    bool may_be_paired; // its rows are short enough for two columns on a phone's side
    int count, first;
    menu_item window[MENU_WINDOW], outside;
} menu;

void menu_clear(menu *list, int cursor);

// Counts one more item, and gives it to be filled in.
menu_item *menu_add(menu *list);

// Whether the next item would fall in the window. If not, it is enough to count it.
bool menu_wants_next(const menu *list);

// An empty item for one that is outside the window.
const menu_item *menu_item_of(const menu *list, int index);

static inline bool menu_item_is_adjustable(const menu_item *item) {
    return item->backward.kind != DO_NOTHING;
}

typedef struct {
    box panel, close_button;
    box aside;         // for the screen to fill; in any other style, it marks the foot of the body
    box first_row;     // the others follow straight below, and then in further columns
    float gutter;      // between those
    int rows, columns; // so rows * columns items show at once
} menu_layout;

menu_layout menu_lay_out(const menu *list, const ui_canvas *ui);

// The place of one of the items on show, counted from the first of them.
box menu_row(const menu_layout *layout, int slot);

// `scroll` is the first item on show. Gives the item at a place, or -1.
int menu_index_at(const menu *list, const menu_layout *layout, int scroll, vec2 position);

// Whether a place in a row is over the left arrow of an adjustable item.
bool menu_is_backward_at(box row, vec2 position);

// A row of discs, of which the first `count` are filled, with its right end at `right`.
void draw_pips(const ui_canvas *ui, vec2 right, float size, int count, int most, ink colour);

// `colour` is opaque.
void draw_cup(const ui_canvas *ui, vec2 middle, float radius, ink colour);

// An arrowhead after the chosen item's label, which says that a tap will now start it.
void menu_draw_go_sign(const ui_canvas *ui, const menu_item *item, box row);

void menu_draw(const menu *list, const ui_canvas *ui, int cursor, int scroll);

#endif
