// Working the menus and the replay's deck, by keys, pad, mouse and finger. These controls are
// fixed, so that no rebinding can lock a player out.
#ifndef LANDER_APP_NAVIGATION_H
#define LANDER_APP_NAVIGATION_H

#include "app/screens.h"

// Each returns false if the control means nothing there.
bool menu_press(app *self, control pressed);
bool deck_press(app *self, control pressed);

// Whether holding a control presses it again and again.
bool control_repeats(control which);

// The pointer and the finger are at `self->pointer`.
void pointer_moved(app *self);
void pointer_clicked(app *self);
void finger_event(app *self, app_event event);
void wheel_turned(app *self, int notches);

// Builds the menu, and brings its cursor and its scrolling into range.
menu_layout menu_prepare(app *self, menu *list);

#endif
