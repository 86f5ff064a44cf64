// Instructions that name the controls as they are bound now, on the device in use.
#ifndef LANDER_APP_CONTROLS_WORDING_H
#define LANDER_APP_CONTROLS_WORDING_H

#include "app/controls/controls.h"

// Copies `pattern`, putting controls in place of an action's key in braces, as in "Hold {thrust}".
// {steer} stands for the four directions together.
void wording_fill(char *out, size_t capacity, const char *pattern, const controls *hands,
                  const settings *chosen, lander_assist assist);

#endif
