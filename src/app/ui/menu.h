// How a menu is laid out and drawn. What is in each one is up to screens.c.
#ifndef LANDER_APP_UI_MENU_H
#define LANDER_APP_UI_MENU_H

#include "app/controls/bindings.h"
#include "app/ui/paint.h"

enum { MAX_MENU_ITEMS = 24, MENU_BODY_SIZE = 512 };

typedef struct {
    char label[48], value[BOUND_NAMES_SIZE];
    const char *hint;
    int command, argument;
    bool is_adjustable; // its value has an arrow on each side
} menu_item;

typedef enum { MENU_TITLE, MENU_NARROW, MENU_MEDIUM, MENU_WIDE } menu_style;

typedef struct {
    menu_style style;
    char heading[48], body[MENU_BODY_SIZE];
    bool has_close_button;
    int count;
    menu_item items[MAX_MENU_ITEMS];
} menu;

typedef struct {
    box panel, close_button;
    box first_row; // the others follow straight below
    int rows;      // how many items show at once
} menu_layout;

menu_layout menu_lay_out(const menu *list, const sheet *on);

// `scroll` is the first item on show. Gives the item at a place, or -1.
int menu_item_at(const menu_layout *layout, int scroll, place at);

// -1 over the left arrow of an adjustable item, and otherwise 1.
int menu_direction_at(const menu_layout *layout, place at);

void menu_draw(const menu *list, const sheet *on, int cursor, int scroll);

#endif
