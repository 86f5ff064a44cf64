// SDL's keyboard, as the app's events.
#ifndef LANDER_DESKTOP_KEYBOARD_H
#define LANDER_DESKTOP_KEYBOARD_H

#include "window.h"

// Alt+Enter is the window's, and the app does not hear of it.
void keyboard_forward(app *lander, window *shown, const SDL_KeyboardEvent *key);

// For app_host's `key_name`.
bool keyboard_key_name(void *unused, int usage, char name[APP_KEY_NAME_SIZE]);

#endif
