// SDL's keyboard, mouse, touch screen and gamepads, as the app's events.
#ifndef LANDER_DESKTOP_INPUT_H
#define LANDER_DESKTOP_INPUT_H

#include <SDL.h>

#include "app/app.h"
#include "window.h"

// For app_host's `key_name`.
bool keyboard_key_name(void *unused, int usage, char name[APP_KEY_NAME_SIZE]);

void input_start(void);

// Ignores events that are not input.
void input_forward(app *lander, window *game_window, const SDL_Event *event);

// Captures or frees the mouse, and shakes the pad.
void input_obey(const window *game_window, app_requests asked);

#endif
