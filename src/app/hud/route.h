// A finished flight's route, on a map that is just large enough for it.
#ifndef LANDER_APP_HUD_ROUTE_H
#define LANDER_APP_HUD_ROUTE_H

#include "app/activities/session.h"
#include "app/hud/minimap.h"

// `area` is square. North is up.
void route_draw(minimap *map, const sheet *layer, box area, const logbook *log,
                const hud_subject *subject);

#endif
