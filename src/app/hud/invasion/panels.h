// Invasion's three plates along the top: the ship and its arms, the score, and the island.
#ifndef LANDER_APP_HUD_INVASION_PANELS_H
#define LANDER_APP_HUD_INVASION_PANELS_H

#include "app/hud/subject.h"
#include "ui/paint.h"

static const float RADAR_FOOT = 106;

// Returns the foot of the one in the middle.
float invasion_draw_panels(const sheet *layer, const hud_subject *subject);

#endif
