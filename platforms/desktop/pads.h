// SDL's gamepads, and the joysticks whose layout it does not know, as the app's events.
#ifndef LANDER_DESKTOP_PADS_H
#define LANDER_DESKTOP_PADS_H

#include <SDL.h>

#include "app/app.h"

void pads_start(void);

// Ignores events that are not a pad's.
void pads_forward(app *lander, const SDL_Event *event);

// For a moment, so call it with each picture. `strength` is from 0 to 1.
void pads_rumble(int device, float strength);

#endif
