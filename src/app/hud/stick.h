// A dial that shows the stick, and names the buttons that are down.
#ifndef LANDER_APP_HUD_STICK_H
#define LANDER_APP_HUD_STICK_H

#include "app/hud/subject.h"
#include "pilot/assist.h"
#include "ui/paint.h"

// `wish` is in the world's axes, and is shown as the picture faces.
void stick_draw(const sheet *layer, const hud_subject *subject, intent wish, lander_assist assist);

#endif
