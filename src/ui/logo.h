// The game's name, in which a ship takes off as the A.
#ifndef LANDER_UI_LOGO_H
#define LANDER_UI_LOGO_H

#include "ui/paint.h"

// It is about 170 units wide, and reaches from 24 above `middle` to 36 below.
void logo_draw(const sheet *layer, vec2 middle);

#endif
