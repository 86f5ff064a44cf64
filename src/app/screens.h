// What each menu holds, and what choosing an item does.
#ifndef LANDER_APP_SCREENS_H
#define LANDER_APP_SCREENS_H

#include "app/state.h"
#include "app/ui/menu.h"

// Builds the present screen's menu. It is never kept, so it cannot fall out of date.
void screen_menu(const app *self, menu *list);

// `direction` is 1 or -1 for an adjustable item.
void screen_choose(app *self, const menu_item *item, int direction);

#endif
