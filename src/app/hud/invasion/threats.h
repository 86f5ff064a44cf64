// Pointers round the edge, to what matters in Invasion and cannot be seen.
#ifndef LANDER_APP_HUD_INVASION_THREATS_H
#define LANDER_APP_HUD_INVASION_THREATS_H

#include "app/hud/goal.h"
#include "app/hud/sight.h"

// Every attack has one. Those for raiders, villages and the blight are few, and give way.
void invasion_draw_pointers(const sight *view, const hud_subject *subject, flight_goal goal);

#endif
