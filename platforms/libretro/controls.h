// The RetroPad and the mouse, as the app's events.
#ifndef LANDER_LIBRETRO_CONTROLS_H
#define LANDER_LIBRETRO_CONTROLS_H

#include <libretro.h>

#include "app/app.h"

enum { CONTROLS_MOUSE_BUTTONS = MOUSE_RIGHT + 1 };

// What the app was last told. Zero it to begin.
typedef struct {
    bool buttons[PAD_BUTTON_COUNT], mouse_buttons[CONTROLS_MOUSE_BUTTONS];
    float axes[PAD_AXIS_COUNT];
    int16_t pointer_x, pointer_y;
    // Until this is set the app is told everything, as it trusts only an axis that it has seen at
    // rest. Clear it after loading a state, which has its own idea of what is held.
    bool is_known;
} controls;

void controls_describe(retro_environment_t environment);

// Tells the app what has changed. `canvas` gives the pointer its scale.
void controls_read(controls *held, retro_input_state_t input, app *lander, lander_canvas canvas,
                   bool is_mouse_captured);

#endif
