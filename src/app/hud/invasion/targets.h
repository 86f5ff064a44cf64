// Marks on what is in sight in Invasion: the lock, far raiders, points won, the gates' names, and
// where a hit came from.
#ifndef LANDER_APP_HUD_INVASION_TARGETS_H
#define LANDER_APP_HUD_INVASION_TARGETS_H

#include "app/hud/sight.h"

// Where it is drawn, between two ticks.
vec3 enemy_on_show(const hud_subject *subject, const enemy *foe);

void invasion_draw_targets(const sight *view, const hud_subject *subject);

#endif
